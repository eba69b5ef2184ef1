package pass_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAShiftedTreeIsTheParsedOne(t *testing.T) {
	t.Parallel()
	for _, c := range formattest.GoldenCases(t) {
		if c.Read(t, ".error") == nil {
			formattest.CheckShifted(t, c.Read(t, ".yaml"), formattest.ParseStyle(t, c.Read(t, ".style")))
		}
	}
	for g, src := range formattest.GeneratedTemplates() {
		formattest.CheckShifted(t, src, g.Style())
	}
}

func TestAShiftedTreeIsTheParsedOneInTheCorpus(t *testing.T) {
	t.Parallel()
	for name, src := range formattest.FilesUnder(t, "CFNFMT_CORPUS") {
		if _, err := syntax.Parse(string(src)); err != nil {
			continue
		}
		for i, s := range append(formattest.EveryStyleValue(), style.Preset2027()) {
			if formattest.IsSampled(40, name, i) {
				formattest.CheckShifted(t, src, s)
			}
		}
	}
}

func start(t *testing.T, src string, limit scope.Limit) *pass.File {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return pass.Start(cfn.Read(f), style.Style{}, limit)
}

func TestWarningsIn(t *testing.T) {
	f := start(t, "[01, 02]", scope.Limit{})
	for _, c := range []struct {
		name string
		span text.Span
		want []string
	}{
		{"the whole file", text.Span{End: 8}, []string{"01", "02"}},
		{"the first byte of a warning", text.Span{Start: 5, End: 6}, []string{"02"}},
		{"from inside one warning up to the next", text.Span{Start: 2, End: 5}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got []string
			for _, warning := range f.WarningsIn(c.span) {
				got = append(got, f.Slice(warning.Span))
			}
			if has := f.HasWarningIn(c.span); !slices.Equal(got, c.want) || has != (c.want != nil) {
				t.Errorf("WarningsIn gives %q and HasWarningIn %v", got, has)
			}
		})
	}
}

func TestAfterMovesTheLimitAndKeepsTheInput(t *testing.T) {
	input := start(t, "A: a\n", scope.LimitTo([]text.Span{{Start: 3, End: 4}}))
	next, err := input.After(pass.Pass{}, []edit.Edit{{Replacement: "B: b\n"}})
	if err != nil {
		t.Fatal(err)
	}
	if next.Body != "B: b\nA: a\n" || next.Input != input.File {
		t.Errorf("got %q with the input %q", next.Body, next.Input.Body)
	}
	if next.Scope.TouchesLimit(text.Span{End: 8}) || !next.Scope.IsWithinLimit(text.Span{Start: 8, End: 9}) {
		t.Errorf("the limit did not move with the value of A: %+v", next.Scope)
	}
}

// A pass that keeps the tree causes no parse, so the parser's own size check would not catch this.
func TestAfterRejectsOutputThatIsTooLarge(t *testing.T) {
	huge := edit.Edit{Span: text.Span{End: 1}, Replacement: strings.Repeat("a", syntax.MaxSize+1)}
	_, err := start(t, "a", scope.Limit{}).After(pass.Pass{KeepsTree: true}, []edit.Edit{huge})
	if !errors.Is(err, syntax.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
}
