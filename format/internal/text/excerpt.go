package text

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// Excerpt returns s for a message: on one line, and without its middle if it is long.
func Excerpt(s string) string {
	const longest, tail = 120, 20
	if lex.SpansLines(s) {
		s = strings.Join(strings.Fields(s), " ")
	}
	if len(s) <= longest {
		return s
	}
	runes := []rune(s)
	if len(runes) <= longest {
		return s
	}
	return string(runes[:longest-tail-1]) + "…" + string(runes[len(runes)-tail:])
}
