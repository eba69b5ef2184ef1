package scalar

import "strings"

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

const digits = "0123456789"

func isDigits(s string) bool { return s != "" && strings.TrimLeft(s, digits) == "" }

// LiteralOf returns the kind of literal that value spells. The bounds keep
// integers within 32 bits, and decimals away from exponents and rounding.
func LiteralOf(value string) Literal {
	if value == "true" || value == "false" {
		return Boolean
	}
	whole, fraction, isDecimal := strings.Cut(strings.TrimPrefix(value, "-"), ".")
	switch {
	case !isDigits(whole), len(whole) > 1 && whole[0] == '0', value == "-0":
	case !isDecimal && len(whole) <= 9:
		return Integer
	case len(whole) <= 6 && isDigits(fraction) && len(fraction) <= 3 && !strings.HasSuffix(fraction, "0"):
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
