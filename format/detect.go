package format

import "github.com/cfnfmt/cfnfmt/format/internal/cfn/detect"

// A Notation is the language that a template is written in: YAML or JSON.
type Notation uint8

// The notations, and what [Detect] returns for any other file.
const (
	NotATemplate Notation = iota
	YAML
	JSON
)

// Detect returns YAML or JSON if src looks like a CloudFormation template in that notation, and NotATemplate otherwise.
// It recognizes even a template that has a syntax error, but not a part of a template, such as one resource without the
// Resources key.
func Detect(src []byte) Notation {
	text := detect.WithoutPadding(Decode(src))
	switch {
	case detect.IsYAMLTemplate(text):
		return YAML
	case detect.IsJSONTemplate(text):
		return JSON
	case !detect.MayHideResources(text):
		return NotATemplate
	}
	switch r, err := readMeaning(string(src)); {
	case err != nil || !detect.DeclaresResources(r):
		return NotATemplate
	case r.JSON:
		return JSON
	}
	return YAML
}
