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

// A Zone is the part of a template that a node is in, at any depth.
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

// IsProperties reports whether z is the properties of any resource.
func (z Zone) IsProperties() bool { return z == InProperties || z == InSSMProperties }

// A Role describes what a node's position in the template implies about the node.
type Role struct {
	Use  Use
	Zone Zone
	// Type is the scalar type that is expected at this position, or Untyped if no type is known.
	Type schema.Kind
	// IsConverted is true if CloudFormation converts a scalar here to Type before anything else reads it. It is false
	// where a macro, SAM or a custom resource may see the scalar as it is written.
	IsConverted bool
	// IsCompared is true for an operand of Equals that only CloudFormation reads. CloudFormation compares the operands
	// as strings, so 1 equals "1". A transform may compare their types too.
	IsCompared bool
	// IsVersion is true for the date in AWSTemplateFormatVersion or in an IAM policy's Version. CloudFormation accepts
	// that date with or without quotes.
	IsVersion bool
	// IsCondition is true for an item of And, Or or Not. Only there is {Condition: x} an intrinsic function.
	IsCondition bool
	// IsFunctionList is true for a list that is a function's operand, and for the lists nested directly in it. In
	// !Join [a, [b, c]] it is true for both lists.
	IsFunctionList bool
	// AllowsSub is true if a Sub may replace a Join here: the node is under Resources or Outputs, only CloudFormation
	// reads it, and CloudFormation accepts a function at this position.
	AllowsSub bool
	// InFragment is true if the document has no Resources section, so that it may be a snippet for AWS::Include.
	InFragment bool
	// HasTransform is true if the template has, or through a << key may have, a Transform section.
	HasTransform bool
}

// IsPlaceholder reports whether value contains a placeholder, such as {{ name }}, that a preprocessor replaces before
// deployment. In the properties of an SSM resource, {{ }} does not count.
func (r *Role) IsPlaceholder(value string) bool {
	return scalar.IsPlaceholder(value, r.Zone == InSSMProperties)
}

// ComparesLiteral reports whether the node is an operand of Equals, and value is a number or boolean that compares the
// same with or without quotes.
func (r *Role) ComparesLiteral(value string) bool {
	return r.IsCompared && scalar.LiteralOf(value) != scalar.NoLiteral
}

// BooleanOf returns "true" or "false" for an unquoted word that deploys as that boolean at this position. True and TRUE
// count anywhere but in a key. Words such as yes and off count only where CloudFormation declares a boolean, because
// YAML 1.2 parsers read them as strings.
func (r *Role) BooleanOf(word string) (literal string, ok bool) {
	literal, isYesNo := scalar.ReadBoolean(word)
	isDeclared := r.IsConverted && r.Type == schema.Boolean
	return literal, literal != "" && r.Use != Key && (!isYesNo || isDeclared)
}

// ConvertsLiteral reports whether value is a number or boolean that deploys the same with or without quotes, because
// CloudFormation converts it to the type declared for this position.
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
