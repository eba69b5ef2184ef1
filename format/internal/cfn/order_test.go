package cfn_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func TestConventionalOrder(t *testing.T) {
	const none = ""
	firstKey := func(template cfn.Template, n *syntax.Node) string {
		if order := template.ConventionalOrder(n); order != nil {
			return order[0]
		}
		return none
	}
	checkNodes(t, firstKey, []nodeCase[string]{
		{"a template", "→{Resources: {}}", "AWSTemplateFormatVersion"},
		{"a resource", "Resources: {A: →{B: b}}", "Type"},
		{"a parameter", "Resources: {}\nParameters: {A: →{B: b}}", "Description"},
		{"an output", "Resources: {}\nOutputs: {A: →{B: b}}", "Condition"},
		{"a fragment", "→{Outputs: {}}", none},
		{"a section", "Resources: →{A: {}}", none},
		{"an entry of another section", "Resources: {}\nMappings: {A: →{B: b}}", none},
		{"a nested Resources key", "Resources: {A: {Resources: {B: →{C: c}}}}", none},
		{"a list", "Resources: {A: →[b]}", none},
		{"an item of a list", "Resources: [→{B: b}]", none},
		{"a tagged resource", "Resources: {A: →!Other {B: b}}", none},
		{"a tagged section", "Resources: !Other {A: →{B: b}}", none},
		{"merged resources", "Resources: {<<: →{B: b}}", none},
		{"an anchor", "Resources: {A: →{B: [&b b]}}", none},
		{"a repeated key", "Resources: {A: →{B: b, B: c}}", none},
		{"a merge key", "Resources: {A: →{<<: {}}}", none},
		{"a function key", "Resources: {A: →{Fn::Transform: {}}}", none},
		{"a tagged key", "Resources: {A: →{!Ref B: b}}", none},
		{"a list as a key", "Resources: {A: →{[B]: b}}", none},
	})
}
