package scalar

import (
	"math/big"
	"strconv"
	"strings"
)

// A Type is the JSON type that a scalar has after the AWS CLI loads the template. JSON itself has only one type for
// numbers. But the CLI is written in Python, so integers and floats are separate types here.
type Type uint8

// The types that a scalar can have.
const (
	String Type = iota
	Null
	Bool
	Int
	Float
)

// A Value is the result of parsing a scalar. Its Text field is normalized, so the scalars 0x10 and 16 give equal
// Values.
type Value struct {
	Type Type
	Text string
}

// These patterns match the integers and floats of YAML 1.1, as PyYAML implements it.
var (
	integer = newPattern(digits+"-+_:abcdefxABCDEF",
		`[-+]?(?:0b_*[01][01_]*|0x_*[0-9a-fA-F][0-9a-fA-F_]*|0[0-7_]*|[1-9][0-9_]*(?::[0-5]?[0-9])*)`)
	float = newPattern(digits+"-+_:.eEafinAFIN",
		`[-+]?[0-9][0-9_]*(?:\.[0-9_]*[eE][-+][0-9]+|(?::[0-5]?[0-9])*\.[0-9_]*)`+
			`|\.[0-9][0-9_]*(?:[eE][-+][0-9]+)?|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)`)
)

// Resolve returns the type and value that YAML 1.1 gives to the unquoted text. A date is returned as a string, because
// JSON has no dates.
func Resolve(text string) Value {
	switch literal, _ := ReadBoolean(text); {
	case literal != "":
		return Value{Type: Bool, Text: literal}
	case text == "", IsNull(text):
		return Value{Type: Null, Text: "null"}
	case !mayBeNumber(text):
	case isDigits(text) && text[0] != '0':
		return Value{Type: Int, Text: text}
	case integer.matches(text):
		return Value{Type: Int, Text: readInteger(strings.ReplaceAll(text, "_", ""))}
	case float.matches(text):
		return Value{Type: Float, Text: readFloat(strings.ReplaceAll(text, "_", ""))}
	}
	return Value{Type: String, Text: text}
}

// IsNull reports whether the unquoted text is one of YAML's words for null.
func IsNull(text string) bool {
	return text == "~" || text == "null" || text == "Null" || text == "NULL"
}

// readInteger converts a YAML 1.1 integer to decimal. A very long integer would be slow to convert, so it is returned
// unchanged. As a result, two very long integers compare as equal only if they are written in the same way.
func readInteger(text string) string {
	switch {
	case len(text) > maxNumberLength:
		return text
	case strings.Contains(text, ":"):
		return base60(text).String()
	}
	n, _ := new(big.Int).SetString(text, 0)
	return n.String()
}

// readFloat converts a YAML 1.1 float to the shortest text that has the same value, or to +Inf, -Inf or NaN.
func readFloat(text string) string {
	if whole, fraction, _ := strings.Cut(text, "."); strings.Contains(whole, ":") {
		if len(text) > maxNumberLength {
			return text
		}
		unsigned := strings.TrimLeft(whole, "-+")
		text = whole[:len(whole)-len(unsigned)] + base60(unsigned).String() + "." + fraction
	}
	// The error is ignored because a number that is out of range becomes an infinity, as it does in Python.
	n, _ := strconv.ParseFloat(strings.NewReplacer(".inf", "inf", ".nan", "nan").Replace(strings.ToLower(text)), 64)
	shortest := strconv.FormatFloat(n, 'g', -1, 64)
	if isDigits(strings.TrimPrefix(shortest, "-")) {
		shortest += ".0"
	}
	return shortest
}
