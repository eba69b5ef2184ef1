package scalar

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// maxNumberLength is the length, in characters, of the longest number that this package converts to a value. The limit
// exists because the time to convert a number grows with the square of its length.
const maxNumberLength = 100

var (
	// lossyNumber matches the numbers whose text changes when they are parsed and printed again.
	lossyNumber = newPattern(digits+"-+._:abcdefxABCDEF", `[-+]?(?:`+
		`[0-9]*\.[0-9]+0`+ // a trailing zero: 3.10
		`|\.[0-9]+`+ // no digit before the point: .5
		`|0\.000[0-9]*[1-9]|[1-9][0-9]{7,}\.[0-9]+`+ // printed with an exponent: 0.0001, 12345678.5
		`|[1-9][0-9_]*(?::[0-5]?[0-9])+`+ // base 60: 22:22
		`|(?:[0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?[0-9]+`+ // an exponent: 1e3
		`|0x[0-9a-fA-F_]+|0b[01_]+`+ // hexadecimal or binary: 0x1F
		`|[0-9]+_[0-9_]*(?:\.[0-9_]*)?`+ // underscores: 1_000
		`)|\+[0-9]+(?:\.[0-9]+)?`) // a plus sign: +15555550100
	// otherNumber matches ordinary integers and decimals, infinity and NaN.
	otherNumber = newPattern(digits+"-+.afinAFIN", `-?[0-9]+(?:\.[0-9]*)?|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)`)
)

// mayBeNumber is a quick test of the first character, which rules out most text before any pattern is tried.
func mayBeNumber(text string) bool {
	return text != "" && text[0] <= '9' && strings.IndexByte(digits+"-+.", text[0]) >= 0
}

// IsNumber reports whether YAML 1.1 reads the unquoted text as a number.
func IsNumber(text string) bool {
	return mayBeNumber(text) && (otherNumber.matches(text) || lossyNumber.matches(text))
}

// DescribeLeadingZero reports whether the unquoted text consists of digits and starts with a zero. If so, it also
// returns a phrase for messages that says how the text is parsed. For example, 0755 gives "the number 493 (octal)".
func DescribeLeadingZero(text string) (reading string, ok bool) {
	if len(text) < 2 || text[0] != '0' || !isDigits(text) {
		return "", false
	}
	// Add "(octal)" only where it explains the value. 007 is 7 in either base. 089 is not valid octal, and is read as a
	// floating-point number.
	reading = describeNumber(text)
	if len(strings.TrimLeft(text, "0")) > 1 && !strings.ContainsAny(text, "89") {
		reading += " (octal)"
	}
	return reading, true
}

// DescribeLossyNumber reports whether the unquoted text is a number that changes when it is parsed and printed again.
// If so, it also describes the result, for use in a message: 3.10 gives "the number 3.1".
func DescribeLossyNumber(text string) (reading string, ok bool) {
	if !mayBeNumber(text) || !strings.ContainsAny(text, ".:eExb_+") || !lossyNumber.matches(text) {
		return "", false
	}
	return describeNumber(strings.ReplaceAll(text, "_", "")), true
}

// describeNumber returns a phrase that gives the value of a YAML number, such as "the number 31" for 0x1F. If the
// number is too long or too large to convert, the phrase is just "a number".
func describeNumber(text string) string {
	if len(text) > maxNumberLength {
		return "a number"
	}
	if strings.Contains(text, ":") {
		return "the number " + base60(text).String() + " (base 60)"
	}
	if n, ok := new(big.Int).SetString(text, 0); ok {
		return "the number " + n.String()
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return "a number"
	}
	return "the number " + javaDouble(n)
}

// javaDouble formats n as Java prints a double. Users report that CloudFormation deploys numbers in this format.
func javaDouble(n float64) string {
	printed, exponent := strconv.FormatFloat(n, 'f', -1, 64), ""
	if size := math.Abs(n); size != 0 && (size < 1e-3 || size >= 1e7) {
		mantissa, power, _ := strings.Cut(strconv.FormatFloat(n, 'e', -1, 64), "e")
		tens, _ := strconv.Atoi(power)
		printed, exponent = mantissa, "E"+strconv.Itoa(tens)
	}
	if !strings.Contains(printed, ".") {
		printed += ".0"
	}
	return printed + exponent
}

// base60 returns the value of a YAML 1.1 base-60 integer. For example, 1:30 is 90.
func base60(text string) *big.Int {
	sum := new(big.Int)
	for place := range strings.SplitSeq(strings.TrimLeft(text, "-+"), ":") {
		digit, _ := new(big.Int).SetString(place, 10)
		sum.Mul(sum, big.NewInt(60)).Add(sum, digit)
	}
	if text[0] == '-' {
		sum.Neg(sum)
	}
	return sum
}

// NumberFromJSON rewrites a JSON number so that YAML 1.1 reads the same value. In YAML 1.1, a number with an exponent
// must have a decimal point and a signed exponent, so 1e3 becomes 1.0e+3. Other numbers are returned unchanged, and so
// are true, false and null.
func NumberFromJSON(text string) string {
	e := strings.IndexAny(text, "eE")
	if e < 0 || !mayBeNumber(text) {
		return text
	}
	mantissa, exponent := text[:e], text[e+1:]
	if !strings.Contains(mantissa, ".") {
		mantissa += ".0"
	}
	if exponent[0] != '+' && exponent[0] != '-' {
		exponent = "+" + exponent
	}
	return mantissa + text[e:e+1] + exponent
}
