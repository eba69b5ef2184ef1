package format

import "github.com/cfnfmt/cfnfmt/format/internal/cfn/detect"

// A Notation is the language that a template is written in: YAML or JSON.
type Notation uint8

// The answers of [Detect].
const (
	NotATemplate Notation = iota
	YAML
	JSON
)

// Detect reports whether src looks like a CloudFormation template, and in which notation. It looks for top-level keys
// and resource types without parsing. So a template with a syntax error is still recognized, and a fragment of a
// template is not.
func Detect(src []byte) Notation {
	text := detect.WithoutPadding(Decode(src))
	switch {
	case detect.IsYAMLTemplate(text):
		return YAML
	case detect.IsJSONTemplate(text):
		return JSON
	}
	return NotATemplate
}

// DeclaresResources reports whether src declares a CloudFormation resource once its aliases, << keys and escapes
// are resolved. It parses src, so it recognizes templates that [Detect] misses, and reports false for a broken one.
func DeclaresResources(src []byte) bool {
	r, err := readMeaning(string(src))
	return err == nil && detect.DeclaresResources(r)
}
