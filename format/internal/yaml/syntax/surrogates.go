package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

const unitSize = len(`\uXXXX`)

// SurrogatePair returns the character of the two escapes that start valid JSON text, and
// their size. The size is 0 if no surrogate starts it, and half a pair gives U+FFFD.
func SurrogatePair(json string) (r rune, size int) {
	first := escapedUnit(json)
	if !utf16.IsSurrogate(first) {
		return 0, 0
	}
	return utf16.DecodeRune(first, escapedUnit(json[unitSize:])), 2 * unitSize
}

// escapedUnit returns the UTF-16 unit of the \uXXXX that starts json, or 0.
func escapedUnit(json string) rune {
	if !strings.HasPrefix(json, `\u`) {
		return 0
	}
	unit, _ := strconv.ParseUint(json[len(`\u`):unitSize], 16, 16)
	return rune(unit)
}

// checkSurrogates refuses half of a pair in valid JSON. encoding/json would
// read every such half as U+FFFD, and so take different strings for one.
func checkSurrogates(t text.Text) error {
	for rest := t.Body; strings.Contains(rest, `\`); {
		rest = rest[strings.IndexByte(rest, '\\'):]
		r, size := SurrogatePair(rest)
		if r == unicode.ReplacementChar {
			const message = "%s is half of a surrogate pair, and no character"
			return t.ErrorAt(len(t.Body)-len(rest), text.Syntax, message, rest[:unitSize])
		}
		rest = rest[max(size, len(`\n`)):]
	}
	return nil
}
