// Package style defines the formatting settings for CloudFormation templates, and describes the rules that enforce
// those settings. A [Style] is only data. Package format applies it to a template.
package style

// A Style is a complete set of formatting settings. The zero value is the default style.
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

	Indent     Indent
	Lists      Lists
	Spacing    Spacing
	BlankLines BlankLines
	Comments   Comments

	Functions Functions
	GetAtt    GetAtt
	Flow      Flow
	Width     Width
	Order     Order
	Joins     Joins

	// ParameterOrder lists the keys to put first in each parameter, such as Type and Default. The other [ParameterKeys]
	// follow in the conventional order. This field has an effect only if Order is [OrderConventional].
	ParameterOrder []string

	// KeepParameterQuotes exempts the Parameters section from Literals, so that numbers and booleans there never gain
	// or lose quotes. No configuration key sets this field. The cfnfmt command sets it for a template that taskcat
	// tests, because taskcat ignores the given value of a parameter whose Default is an unquoted number.
	KeepParameterQuotes bool

	// Disable lists the warnings that are not reported.
	Disable []RuleID
}
