package format

import "github.com/cfnfmt/cfnfmt/format/internal/cfn/detect"

// A Notation is the language that a template is written in: YAML or JSON.
type Notation uint8

// The values that [Detect] returns.
const (
	NotATemplate Notation = iota
	YAML
	JSON
)

// Detect returns YAML or JSON if src looks like a CloudFormation template in that notation, and NotATemplate otherwise.
// Detect recognizes even a template that has a syntax error, because it only searches the text for top-level keys and
// resource types. It does not recognize a part of a template, such as one resource without the Resources key.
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

// DeclaresResources reports whether src declares a CloudFormation resource. Unlike [Detect], it parses src, so it also
// finds resources that are written with aliases, merge keys (<<) or escapes. It reports false if src does not parse.
func DeclaresResources(src []byte) bool {
	r, err := readMeaning(string(src))
	return err == nil && detect.DeclaresResources(r)
}
