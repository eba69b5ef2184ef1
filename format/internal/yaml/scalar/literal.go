package scalar

import "strings"

// A Literal classifies the booleans and numbers that are safe to write without quotes. A value is safe if two things
// are true: every YAML parser reads it in the same way, and printing the parsed value gives back the original
// characters. For example, 80 and 0.5 are safe, but 080 and 0.50 are not.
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

// LiteralOf returns Boolean, Integer or Decimal if the given value is safe without quotes, and NoLiteral otherwise. A
// long number is not safe. An integer might not fit in 32 bits, and a decimal might be rounded or printed with an
// exponent.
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

// ReadBoolean returns "true" or "false" if YAML 1.1 reads the unquoted word as a boolean, and "" otherwise. isYesNo is
// true for yes, no, on and off, which YAML 1.2 reads as strings. The letters y and n are not counted as booleans,
// because few parsers read them that way.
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
