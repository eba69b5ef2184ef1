package scalar

import "regexp"

// A Literal is a kind of value that every reader takes the same way and prints
// back with the same characters.
type Literal uint8

// The kinds of literal.
const (
	NoLiteral Literal = iota
	Boolean
	Integer
	Decimal
)

// The bounds keep integers within 32 bits, and decimals away from exponents and rounding.
var (
	integer = regexp.MustCompile(`^(?:0|-?[1-9][0-9]{0,8})$`)
	decimal = regexp.MustCompile(`^-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,2}[1-9]$`)
)

// LiteralOf returns the kind of literal that value spells.
func LiteralOf(value string) Literal {
	switch {
	case value == "true" || value == "false":
		return Boolean
	case integer.MatchString(value):
		return Integer
	case decimal.MatchString(value):
		return Decimal
	}
	return NoLiteral
}

// ReadBoolean returns true or false for a plain word that YAML 1.1 reads as a
// boolean, and otherwise "". isYesNo says that YAML 1.2 reads a string. Few
// readers take y and n for booleans, so they do not count.
func ReadBoolean(word string) (literal string, isYesNo bool) {
	switch word {
	case "true", "True", "TRUE":
		return "true", false
	case "false", "False", "FALSE":
		return "false", false
	case "yes", "Yes", "YES", "on", "On", "ON":
		return "true", true
	case "no", "No", "NO", "off", "Off", "OFF":
		return "false", true
	}
	return "", false
}
