package scalar

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// longestNumber bounds the arithmetic, which is quadratic in the digits.
const longestNumber = 100

var (
	lossy = newPattern(digits+"-+._:abcdefxABCDEF", `[-+]?(?:`+
		`[0-9]*\.[0-9]+0`+ // 3.10
		`|\.[0-9]+`+ // .5
		`|0\.000[0-9]*[1-9]|[1-9][0-9]{7,}\.[0-9]+`+ // 0.0001 and 12345678.5, which gain an exponent
		`|[1-9][0-9_]*(?::[0-5]?[0-9])+`+ // 22:22
		`|(?:[0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?[0-9]+`+ // 1e3
		`|0x[0-9a-fA-F_]+|0b[01_]+`+ // 0x1F
		`|[0-9]+_[0-9_]*(?:\.[0-9_]*)?`+ // 1_000
		`)|\+[0-9]+(?:\.[0-9]+)?`) // +15555550100
	otherNumber = newPattern(digits+"-+.afinAFIN", `-?[0-9]+(?:\.[0-9]*)?|[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)`)
)

func mayBeNumber(text string) bool {
	return text != "" && text[0] <= '9' && strings.IndexByte(digits+"-+.", text[0]) >= 0
}

// IsNumber reports whether YAML 1.1 reads plain text as a number.
func IsNumber(text string) bool {
	return mayBeNumber(text) && (otherNumber.matches(text) || lossy.matches(text))
}

// ReadLeadingZero describes what becomes of plain digits that start with 0.
func ReadLeadingZero(text string) (reading string, ok bool) {
	if len(text) < 2 || text[0] != '0' || !isDigits(text) {
		return "", false
	}
	// With an 8 or a 9 they are no octal integer, and pass for a decimal.
	reading = describeNumber(text)
	if len(strings.TrimLeft(text, "0")) > 1 && !strings.ContainsAny(text, "89") {
		reading += " (octal)"
	}
	return reading, true
}

// ReadLossyNumber describes what becomes of a plain number that is not printed
// back as it was written.
func ReadLossyNumber(text string) (reading string, ok bool) {
	if !mayBeNumber(text) || !strings.ContainsAny(text, ".:eExb_+") || !lossy.matches(text) {
		return "", false
	}
	return describeNumber(strings.ReplaceAll(text, "_", "")), true
}

func describeNumber(text string) string {
	if len(text) > longestNumber {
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

// javaDouble prints n as Java does, which is how the service is reported to deploy it.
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

// NumberFromJSON returns a number or word of JSON with what YAML 1.1 needs to read
// it alike: a point before an exponent, and a sign in it. 1e3 becomes 1.0e+3.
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
