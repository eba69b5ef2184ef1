package text

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Width returns the number of columns that s takes in an editor.
func Width(s string) int {
	columns := 0
	for _, r := range s {
		if r < utf8.RuneSelf {
			columns++
			continue
		}
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.Is(unicode.Mn, r):
			columns++
		}
	}
	return columns
}

// FitsWidth reports whether s takes at most so many columns, in time that does not depend on its size.
func FitsWidth(s string, columns int) bool {
	return len(s) <= columns*utf8.UTFMax && Width(s) <= columns
}
