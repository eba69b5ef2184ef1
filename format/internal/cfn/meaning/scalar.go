package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// Scalar returns the JSON type and value of a scalar. The operand of a short-form function is always a string, even in
// "!Ref 123".
func (v Value) Scalar() scalar.Value {
	text := v.Value
	switch v.part {
	case functionKey:
		text = cfn.LongFormKey(cfn.FunctionOfTag(v.Tag))
	case resource:
		text, _, _ = strings.Cut(text, ".")
	case attribute:
		_, text, _ = strings.Cut(text, ".")
	case whole:
		// The text decides the type of an unquoted scalar, and of a scalar with a tag such as !!int. After a lone !,
		// PyYAML also infers the type from the text, even if the text is quoted.
		if tag := v.OwnTag(); tag == "" && v.IsUnquoted() || tag == "!" || typeTags[tag] != scalar.String {
			return scalar.Resolve(text)
		}
	}
	return scalar.Value{Type: scalar.String, Text: text}
}

// typeTags maps YAML's tags for scalars other than strings to their types. Any other tag gives the zero Type, which is
// scalar.String.
var typeTags = map[string]scalar.Type{
	"!!null": scalar.Null, "!!bool": scalar.Bool, "!!int": scalar.Int, "!!float": scalar.Float,
}

// hasTypeTag reports whether v has one of YAML's standard tags, such as !!str or !!map, and the tag fits the value.
// Such a tag only selects a JSON type, so the value can be written in JSON without it.
func (v Value) hasTypeTag() bool {
	switch tag := v.OwnTag(); {
	case tag == "!":
		return true
	case v.Kind == syntax.Mapping:
		return tag == "!!map"
	case v.Kind == syntax.Sequence:
		return tag == "!!seq"
	case typeTags[tag] != scalar.String:
		return typeTags[tag] == scalar.Resolve(v.Value).Type
	default:
		return tag == "!!str" || tag == "!!timestamp"
	}
}

// Name returns the name that the key v has in a JSON object. It reports false if the key is not a scalar.
func (v Value) Name() (string, bool) {
	if v.part == functionKey {
		return v.Scalar().Text, true
	}
	return v.Value, v.Shape() == Scalar
}

// IsRetyped reports whether a and b are the same number or boolean, once as a string and once not, at a position where
// CloudFormation treats the two alike. role describes the position.
//
//	DelaySeconds: "20"   ↔   DelaySeconds: 20
func IsRetyped(a, b scalar.Value, role *cfn.Role) bool {
	hasOneString := (a.Type == scalar.String) != (b.Type == scalar.String)
	return hasOneString && a.Text == b.Text && (role.ConvertsLiteral(a.Text) || role.ComparesLiteral(a.Text))
}
