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

// HasQuotes reports whether the spelling of a plain or quoted scalar is the latter.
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

// AddQuotes returns text in the preferred quotes, or in the others if st avoids escapes and they save some.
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

// needsEscape reports whether r could not be seen, or would not be read back, if it were written as it is.
func needsEscape(r rune) bool { return !unicode.IsPrint(r) && r != '\u3000' }

func (q Quote) other() Quote {
	if q == Double {
		return Single
	}
	return Double
}

// CountEscapes returns the number of characters in text that need an escape inside q.
func (q Quote) CountEscapes(text string) int {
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
