package cfn

import (
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/schema"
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

// A Role is what is known of a node from its place.
type Role struct {
	Use  Use
	Type schema.Kind
	// Converted says that the service converts a scalar here to Type before anything reads it.
	Converted bool
}

// Converts reports whether value is a number or boolean that deploys alike here, quoted or plain.
func (r Role) Converts(value string) bool {
	if !r.Converted || r.Type == schema.Untyped {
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
