// Package style describes a formatting policy for CloudFormation templates as
// data: the choices that a team makes, and the rules that enforce them.
package style

// A Style is a team's policy. The zero value is the default policy.
type Style struct {
	Quote      Quote
	Strings    Strings
	Keys       Keys
	Intrinsics Intrinsics
	Names      Names
	Literals   Literals
	Escapes    Escapes
	Equals     Equals
	Booleans   Booleans
	Versions   Versions
	Symbols    Symbols

	// Indent takes one of its constants, and not a number of spaces: Indent(2) is IndentFour.
	Indent     Indent
	Lists      Lists
	Spacing    Spacing
	BlankLines BlankLines
	Comments   Comments

	Functions Functions
	Flow      Flow

	// These fields are left out of JSON at their defaults, so that a style which a program has stored keeps its encoding.
	Width  Width  `json:",omitzero"`
	Order  Order  `json:",omitzero"`
	Joins  Joins  `json:",omitzero"`
	GetAtt GetAtt `json:",omitzero"`

	// ParameterOrder lists the keys that come first in a parameter, such as Type and Default. The other
	// [ParameterKeys] follow in the conventional order. It applies only with [OrderConventional].
	ParameterOrder []string `json:",omitzero"`

	// Disable lists the warnings that are not reported.
	Disable []RuleID
}
