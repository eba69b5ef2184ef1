package meaning_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

func TestTextInKeepsEscapes(t *testing.T) {
	r, v := read(t, `- !GetAtt "\u00e9ü.ü\xe9"`)
	entry := v.WrittenEntries()[0]
	for _, c := range []struct {
		name  string
		value meaning.Value
		want  string
	}{
		{"the key", entry.Key, "Fn::GetAtt"},
		{"the operand", v.Operand(), `\u00e9ü.ü\xe9`},
		{"the resource", entry.Value.Items()[0], `\u00e9ü`},
		{"the attribute", entry.Value.Items()[1], `ü\xe9`},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got strings.Builder
			c.value.TextIn(r.File).Visit(
				func(s string) { got.WriteString(s) },
				func(e scalar.Escape) { got.WriteString(e.Spelling) },
			)
			if got.String() != c.want {
				t.Errorf("got %s, want %s", &got, c.want)
			}
		})
	}
}
