package cfn

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// A Use is what a node is to the template.
type Use uint8

// The uses.
const (
	Data     Use = iota // an ordinary value
	Key                 // a mapping key
	Argument            // an argument of an intrinsic function
	Name                // an argument that names something in the template
	Foreign             // has a tag that is no intrinsic function
)

// A Zone is the part of a template that a node is in, at any depth.
type Zone uint8

// The zones.
const (
	Elsewhere Zone = iota
	InParameters
	InConditions
	InData          // Mappings and the template's Metadata
	InForeign       // at or under a tag that is no intrinsic function
	InProperties    // of a resource
	InSSMProperties // of an AWS::SSM resource, where {{ }} is the service's own
)

// IsProperties reports whether z is the properties of any resource.
func (z Zone) IsProperties() bool { return z == InProperties || z == InSSMProperties }

// A Role is what is known of a node from its place.
type Role struct {
	Use  Use
	Zone Zone
	Type schema.Kind
	// IsConverted says that the service converts a scalar here to Type before anything reads it.
	IsConverted bool
	// IsCompared says that the node is an operand of Equals, and that only the
	// service reads it. The service compares strings; transforms do not.
	IsCompared bool
	// IsVersion marks the version date of the template or of a policy, which the service takes quoted or plain.
	IsVersion bool
	// IsCondition says that the node is an item of And, Or or Not, where Condition is a function.
	IsCondition bool
	// IsFunctionList marks a function's operand that is a list, and the lists that are reached from it through lists alone.
	IsFunctionList bool
	// AllowsSub says that the service alone reads the node, under Resources or Outputs, and takes a Sub for a Join there.
	AllowsSub bool
	// InFragment says that the document has no Resources.
	InFragment bool
	// HasTransform says that the template has a Transform.
	HasTransform bool
}

// IsPlaceholder reports whether another program fills in value here.
func (r *Role) IsPlaceholder(value string) bool {
	return scalar.IsPlaceholder(value, r.Zone == InSSMProperties)
}

// ComparesLiteral reports whether value is a number or boolean that Equals takes alike, quoted or plain.
func (r *Role) ComparesLiteral(value string) bool {
	return r.IsCompared && scalar.LiteralOf(value) != scalar.NoLiteral
}

// BooleanOf returns true or false for a plain word that deploys as that here.
func (r *Role) BooleanOf(word string) (literal string, ok bool) {
	literal, isYesNo := scalar.ReadBoolean(word)
	isDeclared := r.IsConverted && r.Type == schema.Boolean
	return literal, literal != "" && r.Use != Key && (!isYesNo || isDeclared)
}

// ConvertsLiteral reports whether value is a number or boolean that deploys alike here, quoted or plain.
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
