package syntax

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

const unicodeEscapeSize = len(`\uXXXX`)

// SurrogatePair decodes a UTF-16 surrogate pair, such as \ud83d\ude9a, at the start of json, which must be the rest of
// a valid JSON text. It returns the character and the length of the two escapes. The length is 0 if json does not start
// with a surrogate. If the other half of the pair is missing, the character is U+FFFD.
func SurrogatePair(json string) (r rune, size int) {
	first := escapedUnit(json)
	if !utf16.IsSurrogate(first) {
		return 0, 0
	}
	return utf16.DecodeRune(first, escapedUnit(json[unicodeEscapeSize:])), 2 * unicodeEscapeSize
}

// escapedUnit returns the UTF-16 code unit of the \uXXXX escape at the start of json, or 0 if there is no such escape.
func escapedUnit(json string) rune {
	if !strings.HasPrefix(json, `\u`) {
		return 0
	}
	unit, _ := strconv.ParseUint(json[len(`\u`):unicodeEscapeSize], 16, 16)
	return rune(unit)
}

// checkSurrogates returns an error if the valid JSON in t contains an unpaired surrogate, such as "\ud83d".
// encoding/json decodes every unpaired surrogate as U+FFFD, which would make different strings compare equal.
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
