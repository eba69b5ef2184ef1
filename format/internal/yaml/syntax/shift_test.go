package syntax

import (
	"reflect"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestShiftedEqualsANewParse(t *testing.T) {
	for _, c := range []struct {
		name                            string
		before, old, replacement, after string // the edit replaces old, which lies between before and after
		rule                            style.RuleID
	}{
		{"quotes added", "A: [", "a", `"a"`, ", !T b]\nC:\n", style.QuoteSymbols},
		{"type changed", "A: ", "'1'", "1", "\nB: b\n", style.PlainLiteral},
		{"value changed", "A: ", "True", "true", "\nB: b\n", style.LowercaseBoolean},
		{"blank line added after a block scalar", "A: |\n  a\n", "", "\n", "B: b\n", ""},
		{"blank line removed after an empty value", "A:\n", "\n", "", "B:\n- b\n", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			src := c.before + c.old + c.after
			f := mustParse(t, src)
			span := text.Span{Start: len(c.before), End: len(c.before) + len(c.old)}
			got := f.Shifted([]edit.Edit{{Span: span, Replacement: c.replacement, Rule: c.rule}})
			want := mustParse(t, c.before+c.replacement+c.after)
			if got.Body != want.Body || !reflect.DeepEqual(got.Roots, want.Roots) {
				t.Errorf("got  %+v\nwant %+v", got.Nodes, want.Nodes)
			}
			if !reflect.DeepEqual(f.Roots, mustParse(t, src).Roots) {
				t.Error("the original tree changed")
			}
		})
	}
}
