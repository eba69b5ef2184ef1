package cfn

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// A Use says what purpose a node serves in the template.
type Use uint8

// The purposes that a node can serve.
const (
	Data     Use = iota // an ordinary value
	Key                 // a mapping key
	Argument            // an argument of an intrinsic function
	Name                // a function argument that names something in the template, such as the logical id in a Ref
	Foreign             // a node whose tag is not an intrinsic function, such as !Rain::Embed
)

// A Zone names a part of a template, such as the Parameters section. Every node inside that part has the zone, however
// deeply the node is nested.
type Zone uint8

// The parts of a template that some rule treats specially.
const (
	Elsewhere       Zone = iota // in none of the zones below
	InParameters                // in the Parameters section
	InConditions                // in the Conditions section
	InData                      // in the top-level Mappings or Metadata section, which contain free-form data
	InForeign                   // at or under a tag that is not an intrinsic function
	InProperties                // in a resource's Properties
	InSSMProperties             // in the Properties of an AWS::SSM resource, where {{ }} is SSM's own syntax
)

// IsProperties reports whether z is inside the Properties of a resource of any type.
func (z Zone) IsProperties() bool { return z == InProperties || z == InSSMProperties }

// A Role describes how CloudFormation treats a node, judging by the node's position in the template.
type Role struct {
	Use  Use
	Zone Zone
	// Type is the scalar type that is expected at this position, or Untyped if no type is known.
	Type schema.Kind
	// IsConverted is true if CloudFormation converts a scalar at this position to the expected Type before anything
	// else reads the scalar. It is false where a macro, SAM or a custom resource might see the unconverted scalar.
	IsConverted bool
	// IsCompared is true for either of the two values that an Equals compares. CloudFormation compares them as strings,
	// so 1 equals "1". The field is false if a transform might read the value, because a transform might tell 1 from
	// "1".
	IsCompared bool
	// IsVersion is true for the date in AWSTemplateFormatVersion or in an IAM policy's Version. CloudFormation accepts
	// that date with or without quotes.
	IsVersion bool
	// IsCondition is true for an item of And, Or or Not. {Condition: x} is an intrinsic function only in such an item.
	IsCondition bool
	// IsSubText is true for the text of a Sub, in which CloudFormation itself replaces variables such as ${Stage}.
	IsSubText bool
	// IsFunctionList is true for a function's list of arguments, and for the lists nested directly in that list. For
	// example, it is true for both lists in !Join [a, [b, c]]. It is false for a list under Fn::ToJsonString, which is
	// only data.
	IsFunctionList bool
	// AllowsSub is true if a Join at this position may be rewritten as a Sub. That is so under Resources or Outputs,
	// wherever a function is accepted. It is false if a macro or another tool might read the node.
	AllowsSub bool
	// InFragment is true if the document has no Resources section. Such a document might be a snippet for AWS::Include.
	InFragment bool
	// HasTransform is true if the template has a Transform section, or has a top-level << merge key that might supply
	// that section.
	HasTransform bool
}

// IsPlaceholder reports whether the given value contains a placeholder, such as {{ name }}, that a preprocessor
// replaces before deployment. In the properties of an SSM resource, {{ }} is SSM's own syntax and not a placeholder.
func (r *Role) IsPlaceholder(value string) bool {
	return scalar.IsPlaceholder(value, r.Zone == InSSMProperties)
}

// ComparesLiteral reports whether the given value is a number or boolean that an Equals compares. Quotes make no
// difference there: !Equals [!Ref A, 1] and !Equals [!Ref A, "1"] give the same result.
func (r *Role) ComparesLiteral(value string) bool {
	return r.IsCompared && scalar.LiteralOf(value) != scalar.NoLiteral
}

// BooleanOf returns "true" or "false" if the given unquoted word deploys as a boolean at this position. Words such as
// True and FALSE are booleans everywhere except in a key. Words such as yes and off are strings to a YAML 1.2 parser,
// so BooleanOf accepts them only where CloudFormation expects a boolean.
func (r *Role) BooleanOf(word string) (literal string, ok bool) {
	literal, isYesNo := scalar.ReadBoolean(word)
	isDeclared := r.IsConverted && r.Type == schema.Boolean
	return literal, literal != "" && r.Use != Key && (!isYesNo || isDeclared)
}

// ConvertsLiteral reports whether the given value is a number or boolean that deploys the same with or without quotes.
// That is so where CloudFormation converts the value to a declared type, as in DelaySeconds: "20".
func (r *Role) ConvertsLiteral(value string) bool {
	if !r.IsConverted || r.Type == schema.Untyped {
		return false
	}
	literal := scalar.LiteralOf(value)
	switch r.Type {
	case schema.Boolean:
		return literal == scalar.Boolean
	case schema.Integer:
		return literal == scalar.Integer
	case schema.Number:
		return literal == scalar.Integer || literal == scalar.Decimal
	}
	return literal != scalar.NoLiteral
}
