package format_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestWrongEditsAreRefused(t *testing.T) {
	const src = "\uFEFFA: \"yes\"\nB: 'one' # note\nC: [x, z]\nD: '20'\nE: !Ref 012\nF: &f f\nG: '*'\nH: |\n  h\nI:\nJ: '1:30'\n"
	template, _ := mustCheck(t, []byte(src), style.Style{})
	edit := func(old, replacement string, rule style.RuleID) format.Finding {
		at := strings.Index(src, old)
		return format.Finding{Rule: rule, Edit: format.Edit{
			Start: format.Position{Offset: at}, End: format.Position{Offset: at + len(old)}, Replacement: replacement,
		}}
	}
	right := []format.Finding{edit("'20'", "20", style.PlainLiteral), edit("'one'", "one", style.PlainString)}
	if out := mustApply(t, template, right); !strings.Contains(string(out), "B: one # note\nC: [x, z]\nD: 20\n") {
		t.Fatalf("right edits gave %q", out)
	}
	if _, err := template.Apply([]format.Finding{edit("z]", "w]", style.PlainString)}); err == nil || !strings.HasPrefix(err.Error(), "3:8: ") {
		t.Errorf("got %v, want the place of the changed value", err)
	}
	for name, wrong := range map[string]format.Finding{
		"a changed value":            edit("'one'", "two", style.PlainString),
		"a string made a boolean":    edit(`"yes"`, "yes", style.PlainString),
		"a false claim of literal":   edit(`"yes"`, "yes", style.PlainLiteral),
		"a string made a number":     edit("'20'", "20", style.PlainString),
		"a string made base 60":      edit("'1:30'", "1:30", style.PlainString),
		"a tagged number quoted":     edit("012", `"012"`, style.IntrinsicQuote),
		"a null made a string":       edit("I:", `I: ""`, style.QuotedString),
		"a lost entry":               edit("D: '20'\n", "", style.PlainString),
		"a lost item":                edit(", z", "", style.PlainString),
		"a lost comment":             edit(" # note", "", style.PlainString),
		"a lost tag":                 edit("!Ref ", "", style.PlainString),
		"a lost anchor":              edit("&f ", "", style.PlainString),
		"a lost BOM":                 edit("\uFEFF", "", style.PlainString),
		"changed spacing":            edit("[x, z]", "[x,z]", style.PlainString),
		"a new document":             edit("'1:30'\n", "'1:30'\n---\n", style.PlainString),
		"a wildcard made bare":       edit("'*'", "*", style.PlainString),
		"a respelled block":          edit("|\n  h", `"h\n"`, style.QuotedString),
		"broken syntax":              edit("'one'", "'one", style.PlainString),
		"an edit outside the file":   {Edit: format.Edit{End: format.Position{Offset: len(src) + 1}}},
		"an edit over the right one": edit("one", "one", style.PlainString),
	} {
		findings := []format.Finding{wrong}
		if name == "an edit over the right one" {
			findings = append(findings, right...)
		}
		var refused *format.VerifyError
		if out, err := template.Apply(findings); out != nil || !errors.As(err, &refused) {
			t.Errorf("%s: got %q, %v", name, out, err)
		}
	}
}
