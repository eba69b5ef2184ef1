package verify_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func finding(start, end int, replacement string, rule style.RuleID) format.Finding {
	return format.Finding{Rule: rule, Edit: format.Edit{
		Start: format.Position{Offset: start}, End: format.Position{Offset: end}, Replacement: replacement,
	}}
}

// The public API must run the verifier, and must return its error and no output.
func TestApplyRejectsUnsafeFindings(t *testing.T) {
	const src = "A: 'one'\nB: [x, z]\n"
	unquote := finding(3, 8, "one", style.PlainString)
	for _, c := range []struct {
		name, src string
		findings  []format.Finding
		want      string
	}{
		{"a changed value", src, []format.Finding{finding(16, 17, "w", "")}, "2:8: the output differs"},
		{"a lost quote", src, []format.Finding{finding(3, 8, "'one", "")}, "it does not parse"},
		{"overlapping edits", src, []format.Finding{finding(4, 7, "one", ""), unquote}, "bytes 4 to 7 overlaps"},
		{"an edit past the end", src, []format.Finding{finding(0, 99, "", "")}, "bytes 0 to 99 overlaps a"},
		{"a lost BOM", "\uFEFF" + src, []format.Finding{finding(0, 3, "", style.PlainString)}, "outside the text"},
	} {
		t.Run(c.name, func(t *testing.T) {
			template, _ := formattest.MustCheck(t, []byte(c.src), style.Style{})
			out, err := template.Apply(c.findings)
			_, ok := errors.AsType[*format.VerifyError](err)
			if out != nil || !ok || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %q, %v, want %q", out, err, c.want)
			}
		})
	}
}
