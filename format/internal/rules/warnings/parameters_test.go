package warnings_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestGroup(t *testing.T) {
	const src = `Parameters:
  Sure: {Type: String, Default: Yes, AllowedValues: [YES]}
  Single: {Type: String, Default: Off}
  Sure: {Type: String}
Conditions:
  A: !Equals [!Ref Sure, yes]
  B: !Equals [!Ref Undeclared, No]
  C: !Equals [!Ref Undeclared, NO]
`
	sure := []string{`yes-no: Yes → "Yes"`, `yes-no: YES → "YES"`, `yes-no: yes → "yes"`}
	for _, c := range []struct {
		name, word string
		want       []string
	}{
		{"the default", "Yes", sure},
		{"an allowed value", "YES", sure},
		{"an operand of Equals", "yes", sure},
		{"a parameter with one warning", "Off", nil},
		{"a name that is not a parameter", "No", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			start := strings.Index(src, c.word)
			group := warnings.Group(mustRead(t, src), style.Style{}, text.Span{Start: start, End: start + len(c.word)})
			if got := describe(src, group); !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
			for _, warning := range group {
				if strings.Count(warning.Message, "all 3 such values of the parameter Sure together") != 1 {
					t.Errorf("the message does not give the advice exactly once: %s", warning.Message)
				}
			}
		})
	}
}
