package cfn

import (
	"strings"
	"time"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isVersion reports whether an entry is the template's AWSTemplateFormatVersion date or the Version date of an IAM
// policy. hasStatement says that the same mapping has a Statement key, which is how a policy is recognized.
func isVersion(key, value *syntax.Node, hasStatement bool) bool {
	switch {
	case value.Kind != syntax.Scalar || value.Tagged:
		return false
	case key.Text() == "AWSTemplateFormatVersion":
		return value.Parent.Parent == nil && isDate(value.Value)
	}
	return hasStatement && key.Text() == "Version" && (value.Value == "2012-10-17" || value.Value == "2008-10-17")
}

func isDate(value string) bool {
	_, err := time.Parse(time.DateOnly, value)
	return err == nil
}

// ParameterOf returns the name of a parameter if the scalar n is one of that parameter's possible values, and otherwise
// "". The possible values are the Default, the AllowedValues, and anything that Equals compares with the parameter. For
// example, in !Equals [!Ref Stage, prod] the scalar prod gives "Stage".
func (t Template) ParameterOf(n *syntax.Node) string {
	field := n
	if n.IsItem() {
		field = n.Parent
	}
	switch key := t.KeyOf(field); {
	case t.Role(n).Zone == InParameters && (key == "Default" || key == "AllowedValues"):
		return t.KeyOf(field.Parent)
	case len(field.Content) == 2 && (field.Tag == "!Equals" || key == "Fn::Equals"):
		// Return the name in the Ref that n is compared with, if there is one. The Ref can be either item of the list.
		// refTarget returns "" for n itself, so concatenating the results for both items leaves just that name.
		return refTarget(field.Content[0]) + refTarget(field.Content[1])
	}
	return ""
}

// refTarget returns X if n is !Ref X or {Ref: X}, and "" for any other node.
func refTarget(n *syntax.Node) string {
	if n.Tag == "!Ref" {
		return n.Text()
	}
	if name, count := n.Lookup("Ref"); count == 1 && len(n.Content) == 2 {
		return name.Text()
	}
	return ""
}

// MayBeFunction reports whether CloudFormation or a macro might read the mapping as a function call. That is so if any
// key is Ref or Condition, or starts with "Fn::".
func MayBeFunction(mapping *syntax.Node) bool {
	for key := range mapping.Pairs() {
		if name := key.Text(); name == "Ref" || name == "Condition" || strings.HasPrefix(name, "Fn::") {
			return true
		}
	}
	return false
}
