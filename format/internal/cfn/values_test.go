package cfn_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func TestParameterOf(t *testing.T) {
	checkNodes(t, cfn.Template.ParameterOf, []nodeCase[string]{
		{"a default", "Parameters: {P: {Default: →a}}", "P"},
		{"an allowed value", "Parameters: {P: {AllowedValues: [a, →b]}}", "P"},
		{"another field", "Parameters: {P: {Description: →a}}", ""},
		{"another section", "Mappings: {P: {Default: →a}}", ""},
		{"a short Equals", "C: !Equals [!Ref P, →a]", "P"},
		{"a long Equals", "C: {Fn::Equals: [→a, {Ref: P}]}", "P"},
		{"an Equals with no Ref", "C: !Equals [{B: P}, →a]", ""},
		{"a Ref beside another key", "C: !Equals [{Ref: P, B: b}, →a]", ""},
		{"an Equals with three operands", "C: !Equals [!Ref P, →a, b]", ""},
		{"another function", "C: !Split [→a, !Ref P]", ""},
	})
}

func TestMayBeFunction(t *testing.T) {
	checkNodes(t, func(_ cfn.Template, n *syntax.Node) bool { return cfn.MayBeFunction(n) }, []nodeCase[bool]{
		{"Ref beside another key", "→{A: a, Ref: b}", true},
		{"Condition", "→{Condition: a}", true},
		{"a macro's function", "→{Fn::Other: a}", true},
		{"data", "→{A: Ref}", false},
	})
}
