package cfn_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// callAt returns the name and the operand of the function that n calls, in either form.
func callAt(n *syntax.Node) (name string, operand *syntax.Node) {
	if name := cfn.FunctionOfTag(n.Tag); name != "" {
		return name, n
	}
	if name := cfn.FunctionOfMapping(n); name != "" {
		return name, n.Content[1]
	}
	return "", nil
}

func TestFunctionsAreRecognizedInBothForms(t *testing.T) {
	checkNodes(t, func(_ cfn.Template, n *syntax.Node) string {
		if name, _ := callAt(n); name != "" {
			return cfn.LongFormKey(name)
		}
		return ""
	}, []nodeCase[string]{
		{"a short Sub", "→!Sub a", "Fn::Sub"},
		{"a long Sub", "→{Fn::Sub: a}", "Fn::Sub"},
		{"Ref", "→{Ref: a}", "Ref"},
		{"Condition", "→{Condition: a}", "Condition"},
		{"an unknown tag", "→!Other a", ""},
		{"an unknown function", "→{Fn::Other: a}", ""},
		{"ForEach", "→{Fn::ForEach::A: []}", ""},
		{"two keys", "→{Ref: a, B: b}", ""},
		{"an anchored key", "→{&k Ref: a}", ""},
		{"a list", "→[Ref, a]", ""},
	})
}

func TestAllowedForms(t *testing.T) {
	type forms struct{ long, short bool }
	both, longOnly, neither := forms{true, true}, forms{long: true}, forms{}
	const resources = "Resources:\n  A: "
	const sam = "Transform: AWS::Serverless-2016-10-31\n"
	checkNodes(t, func(template cfn.Template, n *syntax.Node) forms {
		name, operand := callAt(n)
		return forms{template.MayUseLongForm(n, name, operand), template.MayUseShortForm(n, name, operand)}
	}, []nodeCase[forms]{
		{"a long Ref", resources + "→{Ref: a}", both},
		{"a short Ref", resources + "→!Ref a", both},
		{"a whole document", "→{Ref: a}", neither},
		{"a key", resources + "{→!Ref a: b}", neither},
		{"inside a key", resources + "{[→!Ref a]: b}", neither},
		{"under another tool's tag", resources + "!Other [→{Ref: a}]", neither},
		{"a merged mapping", resources + "{<<: →{Ref: a}}", neither},
		{"an item of a merge", resources + "{<<: [→{Ref: a}]}", neither},
		{"Condition in Not", resources + "!Not [→{Condition: a}]", both},
		{"Condition elsewhere", resources + "→{Condition: a}", neither},
		{"in a fragment", "A: →{Ref: a}", longOnly},
		{"in Parameters", "Resources: {}\nParameters: →{Ref: a}", longOnly},
		{"in Mappings", "Resources: {}\nMappings: →{Ref: a}", longOnly},
		{"a function whose tag is dropped", resources + "→{Fn::Length: [a]}", longOnly},

		{"an anchored call", resources + "→&x {Ref: a}", neither},
		{"an anchored operand", resources + "→{Ref: &x a}", neither},
		{"an anchor inside the operand", resources + "→{Fn::Not: [&x a]}", longOnly},
		{"an alias as the operand", "X: &x a\n" + resources + "→{Ref: *x}", neither},
		{"an alias inside the operand", "X: &x a\n" + resources + "→{Fn::Not: [*x]}", longOnly},
		{"a function as the operand", resources + "→{Fn::Base64: {Ref: a}}", both},
		{"data as the operand", resources + "→{Fn::Base64: {B: b}}", longOnly},
		{"Condition as the operand", resources + "→{Fn::Base64: {Condition: b}}", longOnly},
		{"a number as the operand", resources + "→{Fn::Base64: 1}", neither},
		{"a quoted number as the operand", resources + "→{Fn::Base64: '1'}", both},
		{"a block scalar", resources + "\n    →Fn::Sub: |\n      a\n", both},
		{"an indentation indicator", resources + "\n    →Fn::Sub: |2\n       a\n", longOnly},

		{"a dotted GetAtt", resources + "→{Fn::GetAtt: A.B}", both},
		{"a dotted GetAtt with SAM", sam + resources + "→{Fn::GetAtt: A.B}", longOnly},
		{"a GetAtt list with SAM", sam + resources + "→{Fn::GetAtt: [A, B]}", both},
		{"a GetAtt with no dot", resources + "→{Fn::GetAtt: A}", longOnly},
		{"a short function in GetAtt", resources + "→{Fn::GetAtt: [A, !Ref B]}", longOnly},
		{"a long function in GetAtt", resources + "→{Fn::GetAtt: [A, {Ref: B}]}", longOnly},
	})
}

func TestSplitAttribute(t *testing.T) {
	checkNodes(t, func(_ cfn.Template, n *syntax.Node) string {
		if resource, attribute, ok := cfn.SplitAttribute(n); ok {
			return resource + " " + attribute
		}
		return ""
	}, []nodeCase[string]{
		{"a string", "→A.B.C", "A B.C"},
		{"a list", "→[A, 'B.C']", "A B.C"},
		{"no dot", "→A", ""},
		{"a variable in the string", "→${a.b}", ""},
		{"a variable in the list", "→[A, '${b}']", ""},
		{"a dot in the resource", "→[A.B, C]", ""},
		{"three items", "→[A, B, C]", ""},
		{"a mapping", "→{A: B}", ""},
		{"a number", "→[A, 1]", ""},
		{"a nested list", "→[A, [B]]", ""},
		{"a function", "→[A, !Ref B]", ""},
	})
}
