package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// TextIn returns the text of the scalar or key v, and records which of its characters are written as escapes, such as
// \u00e9, in the file f. Code that writes the text again needs that to keep the escapes.
func (v Value) TextIn(f *syntax.File) scalar.Text {
	if v.part == functionKey {
		return scalar.Text{Value: v.Scalar().Text}
	}
	text := scalar.ReadText(f.Slice(v.Span), v.Value)
	before, after, _ := strings.Cut(v.Value, ".")
	switch v.part {
	case resource:
		return text.Slice(0, len(before))
	case attribute:
		return text.Slice(len(v.Value)-len(after), len(v.Value))
	}
	return text
}
