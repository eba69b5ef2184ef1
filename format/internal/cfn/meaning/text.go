package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// TextIn returns the text of v, which is a scalar or a key in the file f. The result also records which characters the
// file writes as escapes, such as \u00e9, so that code that rewrites the text can keep the escapes.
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
