package cfn

import (
	"strings"
	"time"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isVersion reports whether value, under key, is the date that names the version of the template or of a policy.
func isVersion(key, value *syntax.Node, besideStatement bool) bool {
	switch {
	case value.Kind != syntax.Scalar || value.Tagged:
		return false
	case key.Text() == "AWSTemplateFormatVersion":
		return value.Parent.Parent == nil && isDate(value.Value)
	}
	return besideStatement && key.Text() == "Version" && (value.Value == "2012-10-17" || value.Value == "2008-10-17")
}

func isDate(value string) bool {
	_, err := time.Parse(time.DateOnly, value)
	return err == nil
}

// ParameterOf returns the name of the parameter whose value the scalar n must
// match: as its Default, in its AllowedValues, or beside a Ref to it in Equals.
// It returns "" for any other node.
func (t Template) ParameterOf(n *syntax.Node) string {
	field := n
	if n.IsItem() {
		field = n.Parent
	}
	switch key := t.KeyOf(field); {
	case t.Role(n).Zone == InParameters && (key == "Default" || key == "AllowedValues"):
		return t.KeyOf(field.Parent)
	case len(field.Content) == 2 && (field.Tag == "!Equals" || key == "Fn::Equals"):
		return referenced(field.Content[0]) + referenced(field.Content[1])
	}
	return ""
}

// referenced returns the name that n is a Ref to, or "".
func referenced(n *syntax.Node) string {
	if n.Tag == "!Ref" {
		return n.Text()
	}
	if name, count := n.Lookup("Ref"); count == 1 && len(n.Content) == 2 {
		return name.Text()
	}
	return ""
}

// MayBeFunction reports whether a mapping has a key that the service or a macro may take for a function.
func MayBeFunction(mapping *syntax.Node) bool {
	for key := range mapping.Pairs() {
		if name := key.Text(); name == "Ref" || name == "Condition" || strings.HasPrefix(name, "Fn::") {
			return true
		}
	}
	return false
}
