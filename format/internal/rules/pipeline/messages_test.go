package pipeline

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestCompleteFunctionMessages(t *testing.T) {
	const original = "the pass's own message"
	longest := strings.Repeat("x", maxReplacementInMessage)
	for _, c := range []struct {
		name                        string
		rule                        style.RuleID
		replaced, replacement, want string
	}{
		{"on the same line", style.FunctionForm, " {Ref: A}", " !Ref A", "write !Ref A"},
		{"moved up", style.FunctionForm, "\n  Ref: A", " !Ref A", "write !Ref A on the line above"},
		{"moved down", style.FunctionForm, " !Ref A", "\n  Ref: A", "write Ref: A on the next line"},
		{"below before and after", style.FunctionForm, "\n  Ref: A", "\n  !Ref A", "write !Ref A"},
		{"a Join", style.JoinAsSub, "!Join ['', [a, b]]", "ab", "write ab"},
		{"the longest replacement", style.JoinAsSub, "a", longest, "write " + longest},
		{"a longer replacement", style.JoinAsSub, "a", longest + "x", original},
		{"several lines", style.FunctionForm, "Fn::If:\n- a", "!If\n- a", original},
		{"another rule", style.PlainString, "'a'", "a", original},
	} {
		t.Run(c.name, func(t *testing.T) {
			whole := text.Span{End: len(c.replaced)}
			edits := []edit.Edit{{Span: whole, Rule: c.rule, Replacement: c.replacement, Message: original}}
			if completeFunctionMessages(c.replaced, edits); edits[0].Message != c.want {
				t.Errorf("got %q, want %q", edits[0].Message, c.want)
			}
		})
	}
}
