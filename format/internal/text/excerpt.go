package text

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// Excerpt returns s in a form that fits in a message. It joins several lines into one, and replaces the middle of a
// long text with an ellipsis.
func Excerpt(s string) string {
	const maxRunes, tailRunes = 120, 20
	if lex.SpansLines(s) {
		s = strings.Join(strings.Fields(s), " ")
	}
	if len(s) <= maxRunes {
		return s
	}
	runes := []rune(s)
	if len(runes) <= maxRunes {
		return s
	}
	return string(runes[:maxRunes-tailRunes-1]) + "…" + string(runes[len(runes)-tailRunes:])
}
