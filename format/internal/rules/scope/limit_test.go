package scope_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

func TestLimit(t *testing.T) {
	limit := scope.LimitTo([]text.Span{span(8, 9), span(4, 6), span(2, 4)})
	for _, c := range []struct {
		name              string
		limit             scope.Limit
		span              text.Span
		touches, isWithin bool
	}{
		{"the zero limit", scope.Limit{}, span(0, 10), true, true},
		{"a limit without spans", scope.LimitTo(nil), span(0, 10), false, false},
		{"across spans that touch", limit, span(2, 6), true, true},
		{"across a gap", limit, span(5, 9), true, false},
		{"exactly the gap", limit, span(6, 8), false, false},
		{"past the last span", limit, span(8, 10), true, false},
		{"empty at the start", limit, span(2, 2), false, true},
		{"empty at the end", limit, span(6, 6), false, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := linesOf(t, "abcdefghij", c.limit)
			touches, isWithin := s.TouchesLimit(c.span), s.IsWithinLimit(c.span)
			if touches != c.touches || isWithin != c.isWithin {
				t.Errorf("TouchesLimit is %v and IsWithinLimit is %v", touches, isWithin)
			}
		})
	}
}

func TestLimitAfterAnEdit(t *testing.T) {
	limit := scope.LimitTo([]text.Span{span(3, 6)}) // abc«def»ghi
	for _, c := range []struct {
		name     string
		limit    scope.Limit
		replaced text.Span
		want     string
	}{
		{"before the limit", limit, span(0, 1), "XYZbc«def»ghi"},
		{"across its start", limit, span(2, 4), "ab«XYZef»ghi"},
		{"inside it", limit, span(4, 5), "abc«dXYZf»ghi"},
		{"across its end", limit, span(5, 7), "abc«deXYZ»hi"},
		{"just after it", limit, span(6, 7), "abc«def»XYZhi"},
		{"with the zero limit", scope.Limit{}, span(0, 1), "«XYZbcdefghi»"},
	} {
		t.Run(c.name, func(t *testing.T) {
			edits := []edit.Edit{{Span: c.replaced, Replacement: "XYZ"}}
			edited := edit.Splice("abcdefghi", edits)
			s := linesOf(t, edited, c.limit.After(edits))
			if got := mark(edited, func(i int) bool { return s.TouchesLimit(span(i, i+1)) }); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
