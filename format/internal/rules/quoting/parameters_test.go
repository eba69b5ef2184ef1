package quoting_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

const twoParameters = `Parameters:
  Public:
    Type: String
    Default: "true"
    AllowedValues: ["true", "false"]
  Size: {Type: String, Default: "1"}
Conditions:
  IsPublic: !Equals [!Ref "Public", "true"]
`

func TestAParameterIsRetypedWholeOrNotAtAll(t *testing.T) {
	const quoted = twoParameters
	unquoted := strings.NewReplacer(`"true"`, "true", `"false"`, "false").Replace(quoted)
	mixed := strings.Replace(unquoted, "true", `"true"`, 1)
	ignored := strings.Replace(quoted, `"false"]`, `"false"]  # cfnfmt: ignore`, 1)
	unquoteSize := strings.NewReplacer(`"1"`, "1").Replace
	canonical, declared := style.Canonical(), style.Style{Literals: style.LiteralsDeclared, Equals: style.EqualsQuoted}
	lines := func(first, last int) []format.LineRange { return []format.LineRange{{First: first, Last: last}} }
	for _, c := range []struct {
		name, src string
		style     style.Style
		lines     []format.LineRange
		want      string
	}{
		{"only the default is selected", quoted, canonical, lines(4, 4), quoted},
		{"the condition is not selected", quoted, canonical, lines(4, 6), unquoteSize(quoted)},
		{"all values are selected", quoted, canonical, append(lines(4, 5), lines(8, 8)...), unquoted},
		{"the other values are already unquoted", mixed, canonical, lines(4, 4), unquoted},
		{"only the condition is selected for quoting", unquoted, declared, lines(8, 8), unquoted},
		{"all values are selected for quoting", unquoted, declared, lines(1, 8), quoted},
		{"a directive covers some values", ignored, canonical, lines(1, 8), unquoteSize(ignored)},
	} {
		t.Run(c.name, func(t *testing.T) {
			template, _ := formattest.MustCheck(t, []byte(c.src), c.style)
			findings, err := template.CheckLines(c.style, c.lines)
			if got := formattest.MustApply(t, template, findings); err != nil || string(got) != c.want {
				t.Errorf("got %v and:\n%s", err, got)
			}
		})
	}
}
