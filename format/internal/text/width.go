package text

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Width returns the number of columns that s takes in an editor. An East Asian wide character takes two columns, and a
// combining mark takes none.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		if r < utf8.RuneSelf {
			columns++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.Is(unicode.Mn, r):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		default:
			columns++
		}
	}
	return columns
}

// FitsWidth reports whether s takes at most the given number of columns. A very long string is rejected from its length
// in bytes alone, so the function is fast for any s.
func FitsWidth(s string, columns int) bool {
	return len(s) <= columns*utf8.UTFMax && Width(s) <= columns
}
