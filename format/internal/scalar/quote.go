package scalar

import "strings"

// A Quote is one of YAML's two quote characters.
type Quote byte

// The quote characters.
const (
	Double Quote = '"'
	Single Quote = '\''
)

// Other returns the quote character that q is not.
func (q Quote) Other() Quote {
	if q == Double {
		return Single
	}
	return Double
}

// Escapes returns the number of characters in text that need an escape inside q.
func (q Quote) Escapes(text string) int {
	if q == Double {
		return strings.Count(text, `"`) + strings.Count(text, `\`)
	}
	return strings.Count(text, "'")
}

// Enclose returns text inside q, escaped. Line breaks are copied, so they fold
// as they do in a plain scalar.
func (q Quote) Enclose(text string) string {
	if q == Double {
		return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`) + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// HasSpecialEscape reports whether a double-quoted spelling holds an escape
// other than \" and \\.
func HasSpecialEscape(spelling string) bool {
	for {
		_, rest, found := strings.Cut(spelling, `\`)
		if !found {
			return false
		}
		if !strings.HasPrefix(rest, `"`) && !strings.HasPrefix(rest, `\`) {
			return true
		}
		spelling = rest[1:]
	}
}
