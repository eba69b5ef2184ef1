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
		// Infer the type from the text if the scalar is unquoted, or has a tag such as !!int. Do the same if the tag is
		// a lone !, because PyYAML then infers the type even from quoted text.
		if tag := v.OwnTag(); tag == "" && v.IsUnquoted() || tag == "!" || typeTags[tag] != scalar.String {
			return scalar.Resolve(text)
		}
	}
	return scalar.Value{Type: scalar.String, Text: text}
}

// typeTags maps YAML's standard scalar tags, such as !!int, to their types. It lists only the non-string types. Looking
// up any other tag gives the zero Type, which is scalar.String.
var typeTags = map[string]scalar.Type{
	"!!null": scalar.Null, "!!bool": scalar.Bool, "!!int": scalar.Int, "!!float": scalar.Float,
}

// hasTypeTag reports whether v has a standard YAML tag that matches its content. Such a tag does nothing but select a
// JSON type, so the value can be written in JSON without the tag. The result is true for "!!int 1" and "!!map {}", but
// false for "!!int abc".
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

// Name returns the mapping key v as a string, since every key in JSON is a string. It reports false if v is not a
// scalar.
func (v Value) Name() (string, bool) {
	if v.part == functionKey {
		return v.Scalar().Text, true
	}
	return v.Value, v.Shape() == Scalar
}

// IsRetyped reports whether a and b are the same number or boolean, once with quotes and once without, at a position
// where CloudFormation accepts both. role describes that position.
//
//	DelaySeconds: "20"   ↔   DelaySeconds: 20
func IsRetyped(a, b scalar.Value, role *cfn.Role) bool {
	hasOneString := (a.Type == scalar.String) != (b.Type == scalar.String)
	return hasOneString && a.Text == b.Text && (role.ConvertsLiteral(a.Text) || role.ComparesLiteral(a.Text))
}

// IsMisread reports whether v is unquoted text that the AWS CLI loads as a string, but that CloudFormation mistakes for
// a number. The deployed text then differs from the written text. Users have reported this for values such as
// 012345678901 and 1234e56.
func (v Value) IsMisread() bool {
	_, changes := v.NumberReading()
	return changes && v.Scalar().Type == scalar.String
}

// IsMisreadAsKey reports whether CloudFormation reads the mapping key v as something other than its text. For example,
// it reads the unquoted key on as true, and 1.10 as 1.1.
func (v Value) IsMisreadAsKey() bool {
	_, changes := v.NumberReading()
	return changes || v.part == whole && v.Scalar().Text != v.Value
}

// NumberReading reports whether v is an unquoted number whose text changes when CloudFormation reads it. If so, it also
// returns a phrase for messages that says how the text is read, such as "the number 3.1" for 3.10.
func (v Value) NumberReading() (reading string, changes bool) {
	if !v.IsWhole() || v.Tagged || !v.IsUnquoted() {
		return "", false
	}
	if reading, hasLeadingZero := scalar.DescribeLeadingZero(v.Value); hasLeadingZero {
		return reading, true
	}
	return scalar.DescribeLossyNumber(v.Value)
}
