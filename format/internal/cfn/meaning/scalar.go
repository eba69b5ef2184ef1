package meaning

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// Scalar returns the type and value of a scalar. Under a function's tag, it is text.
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
		// PyYAML resolves what follows a lone !, even in quotes.
		if tag := v.OwnTag(); tag == "" && v.IsUnquoted() || tag == "!" || typeTags[tag] != scalar.String {
			return scalar.Resolve(text)
		}
	}
	return scalar.Value{Type: scalar.String, Text: text}
}

var typeTags = map[string]scalar.Type{"!!null": scalar.Null, "!!bool": scalar.Bool, "!!int": scalar.Int, "!!float": scalar.Float}

// hasTypeTag reports whether the tag of v is one of YAML's own, and only names the type that v can have in JSON.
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

// Name returns the text of a key, which is its name in JSON. It reports false for a key that is no scalar.
func (v Value) Name() (string, bool) {
	if v.part == functionKey {
		return v.Scalar().Text, true
	}
	return v.Value, v.Shape() == Scalar
}

// IsRetyped reports whether one scalar is a number or boolean, the other is its
// text, and the service reads the two alike in a place with the given role.
//
//	DelaySeconds: "20"   ↔   DelaySeconds: 20
func IsRetyped(a, b scalar.Value, role *cfn.Role) bool {
	hasOneString := (a.Type == scalar.String) != (b.Type == scalar.String)
	return hasOneString && a.Text == b.Text && (role.ConvertsLiteral(a.Text) || role.ComparesLiteral(a.Text))
}
