package scalar

import (
	"math/big"
	"strconv"
	"strings"
)

// A Type is one of JSON's types of scalar. Integers and floats differ, as they do in Python.
type Type uint8

// The types.
const (
	String Type = iota
	Null
	Bool
	Int
	Float
)

// A Value is what a scalar is read as. Equal values have the same Text, however they were written.
type Value struct {
	Type Type
	Text string
}

// These are the numbers of YAML 1.1, as PyYAML knows them.
var (
	integer = newPattern(digits+"-+_:abcdefxABCDEF",
		`[-+]?(?:0b_*[01][01_]*|0x_*[0-9a-fA-F][0-9a-fA-F_]*|0[0-7_]*|[1-9][0-9_]*(?::[0-5]?[0-9])*)`)
	float = newPattern(digits+"-+_:.eEafinAFIN", `[-+]?[0-9][0-9_]*(?:\.[0-9_]*[eE][-+][0-9]+|(?::[0-5]?[0-9])*\.[0-9_]*)`+
		`|\.[0-9][0-9_]*(?:[eE][-+][0-9]+)?|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)`)
)

// Resolve returns what YAML 1.1 reads plain text as. A date is a string, since JSON has no dates.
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

// IsNull reports whether plain text is one of the words for null.
func IsNull(text string) bool {
	return text == "~" || text == "null" || text == "Null" || text == "NULL"
}

// readInteger returns text in decimal. It leaves a very long one as it is, which then equals only itself.
func readInteger(text string) string {
	switch {
	case len(text) > longestNumber:
		return text
	case strings.Contains(text, ":"):
		return base60(text).String()
	}
	n, _ := new(big.Int).SetString(text, 0)
	return n.String()
}

// readFloat returns the fewest digits that give the same float, or +Inf, -Inf or NaN.
func readFloat(text string) string {
	if whole, fraction, _ := strings.Cut(text, "."); strings.Contains(whole, ":") {
		if len(text) > longestNumber {
			return text
		}
		unsigned := strings.TrimLeft(whole, "-+")
		text = whole[:len(whole)-len(unsigned)] + base60(unsigned).String() + "." + fraction
	}
	// Out of range, the result is an infinity, as it is in Python.
	n, _ := strconv.ParseFloat(strings.NewReplacer(".inf", "inf", ".nan", "nan").Replace(strings.ToLower(text)), 64)
	shortest := strconv.FormatFloat(n, 'g', -1, 64)
	if isDigits(strings.TrimPrefix(shortest, "-")) {
		shortest += ".0"
	}
	return shortest
}
