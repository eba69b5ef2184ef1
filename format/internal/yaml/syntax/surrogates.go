package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

const unicodeEscapeSize = len(`\uXXXX`)

// SurrogatePair decodes the UTF-16 surrogate pair at the start of s, such as \ud83d\ude9a. The string s must be a
// suffix of a valid JSON text. SurrogatePair returns the character, and the number of bytes in the two escapes.
//
// If s does not start with a surrogate, the size is 0. If s starts with only half of a pair, the character is U+FFFD.
func SurrogatePair(s string) (r rune, size int) {
	first := escapedUnit(s)
	if !utf16.IsSurrogate(first) {
		return 0, 0
	}
	return utf16.DecodeRune(first, escapedUnit(s[unicodeEscapeSize:])), 2 * unicodeEscapeSize
}

// escapedUnit returns the UTF-16 code unit of the \uXXXX escape at the start of s, or 0 if there is no such escape.
func escapedUnit(s string) rune {
	if !strings.HasPrefix(s, `\u`) {
		return 0
	}
	unit, _ := strconv.ParseUint(s[len(`\u`):unicodeEscapeSize], 16, 16)
	return rune(unit)
}

// checkSurrogates returns an error if the JSON text t contains half of a UTF-16 surrogate pair, such as "\ud83d". The
// encoding/json package decodes every such half as U+FFFD, so different strings would compare equal. The text must be
// valid JSON.
func checkSurrogates(t text.Text) error {
	for rest := t.Body; strings.Contains(rest, `\`); {
		rest = rest[strings.IndexByte(rest, '\\'):]
		r, size := SurrogatePair(rest)
		if r == unicode.ReplacementChar {
			const message = "%s is half of a surrogate pair, and no character"
			return t.ErrorAt(len(t.Body)-len(rest), text.Syntax, message, rest[:unicodeEscapeSize])
		}
		rest = rest[max(size, len(`\n`)):]
	}
	return nil
}
