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

// HasQuotes reports whether the source text of a scalar starts with a single or double quote.
func HasQuotes(spelling string) bool {
	return Quote(spelling[0]) == Double || Quote(spelling[0]) == Single
}

// PreferredQuote returns the quote character that the given style prefers.
func PreferredQuote(st *style.Style) Quote {
	if st.Quote == style.QuoteSingle {
		return Single
	}
	return Double
}

// AddQuotes puts quotes around the given text. It normally uses the quote character that the style prefers. It switches
// to the other quote character if that needs fewer escapes, unless the style has the setting "escapes: allow".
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

// needsEscape reports whether the character r must be written as an escape. That is so if r is invisible, or if a
// parser would not read r back unchanged.
func needsEscape(r rune) bool { return !unicode.IsPrint(r) && r != '\u3000' }

func (q Quote) other() Quote {
	if q == Double {
		return Single
	}
	return Double
}

// CountEscapes returns how many characters of the given text must be escaped inside the quote character q.
func (q Quote) CountEscapes(text string) int {
	if q == Double {
		return strings.Count(text, `"`) + strings.Count(text, `\`)
	}
	return strings.Count(text, "'")
}

// Enclose puts the quote character q around the given text, and escapes any quotes and backslashes that need it.
//
// Line breaks are not escaped, because the text can be the source of an unquoted scalar that spans lines. A parser
// reads a single line break there as a space, and does the same inside quotes. Writing \n instead would change the
// value.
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
