package scalar

import (
	"strings"
	"unicode"

	"github.com/cfnfmt/cfnfmt/style"
)

// A Quote is one of YAML's two quote characters.
type Quote byte

// The quote characters.
const (
	Double Quote = '"'
	Single Quote = '\''
)

// HasQuotes reports whether spelling, the source text of a scalar, starts with a single or double quote.
func HasQuotes(spelling string) bool {
	return Quote(spelling[0]) == Double || Quote(spelling[0]) == Single
}

// PreferredQuote returns the quote character that st prefers.
func PreferredQuote(st *style.Style) Quote {
	if st.Quote == style.QuoteSingle {
		return Single
	}
	return Double
}

// AddQuotes returns text in the quotes that st prefers. It uses the other quote character if that needs fewer escapes,
// unless st allows escapes.
func AddQuotes(text string, st *style.Style) string {
	quote := PreferredQuote(st)
	escapes := quote.CountEscapes(text)
	if escapes == 0 {
		return string(quote) + text + string(quote)
	}
	if st.Escapes != style.EscapesAllow && escapes > quote.other().CountEscapes(text) {
		quote = quote.other()
	}
	return quote.Enclose(text)
}

// needsEscape reports whether r must be written as an escape, because it is invisible or a parser would not read it
// back unchanged.
func needsEscape(r rune) bool { return !unicode.IsPrint(r) && r != '\u3000' }

func (q Quote) other() Quote {
	if q == Double {
		return Single
	}
	return Double
}

// CountEscapes returns the number of characters in text that must be escaped when text is quoted with q.
func (q Quote) CountEscapes(text string) int {
	if q == Double {
		return strings.Count(text, `"`) + strings.Count(text, `\`)
	}
	return strings.Count(text, "'")
}

// Enclose returns text quoted with q, escaping the quotes and backslashes that need it. Line breaks are not escaped, so
// a parser folds them just as it does in a plain scalar.
func (q Quote) Enclose(text string) string {
	if q == Double {
		return `"` + strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`) + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", "''") + "'"
}

// HasSpecialEscape reports whether the source text of a double-quoted scalar contains an escape other than \" and \\.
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
