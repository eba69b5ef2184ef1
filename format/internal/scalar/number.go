package scalar

import (
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// longestNumber bounds the arithmetic, which is quadratic in the digits.
const longestNumber = 100

var (
	leadingZero = regexp.MustCompile(`^0[0-9]+$`)
	lossy       = regexp.MustCompile(`^[-+]?(?:` +
		`[0-9]*\.[0-9]+0` + // 3.10
		`|[1-9][0-9_]*(?::[0-5]?[0-9])+` + // 22:22
		`|(?:[0-9]+\.?[0-9]*|\.[0-9]+)[eE][-+]?[0-9]+` + // 1e3
		`|0x[0-9a-fA-F_]+|0b[01_]+` + // 0x1F
		`|[0-9]+_[0-9_]*(?:\.[0-9_]*)?` + // 1_000
		`)$`)
)

// ReadLeadingZero describes what becomes of plain digits that start with 0.
func ReadLeadingZero(text string) (reading string, ok bool) {
	if !strings.HasPrefix(text, "0") || !leadingZero.MatchString(text) {
		return "", false
	}
	if digits := strings.TrimLeft(text, "0"); len(digits) > 1 && !strings.ContainsAny(text, "89") {
		return describeNumber(text) + " (octal)", true
	}
	return describeNumber(strings.TrimLeft(text[:len(text)-1], "0") + text[len(text)-1:]), true
}

// ReadLossyNumber describes what becomes of a plain number that is not printed
// back as it was written.
func ReadLossyNumber(text string) (reading string, ok bool) {
	mayBeNumber := text != "" && strings.IndexByte("0123456789-+.", text[0]) >= 0
	if !mayBeNumber || !strings.ContainsAny(text, ".:eExb_") || !lossy.MatchString(text) {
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
	printed := strconv.FormatFloat(n, 'g', 15, 64)
	if !strings.ContainsAny(printed, ".e") {
		printed += ".0"
	}
	return "the number " + printed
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
