package convert

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// toYAMLQuoted converts the source text of a JSON string, including its quotes, to a double-quoted YAML scalar. Escapes
// are kept, since the author might have escaped a character on purpose. The exceptions are \/ and surrogate pairs,
// which must be rewritten because YAML 1.1 does not have them:
//
//	"a\/b \ud83d\ude9a \u00e9"   →   "a/b \U0001F69A \u00e9"
func toYAMLQuoted(written string) string {
	var spelling strings.Builder
	for rest := written; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch pair, pairSize := syntax.SurrogatePair(rest); {
		case strings.HasPrefix(rest, `\/`):
			spelling.WriteByte('/')
			size = len(`\/`)
		case pairSize > 0:
			fmt.Fprintf(&spelling, `\U%08X`, pair)
			size = pairSize
		case r == '\\':
			size = len(`\n`)
			spelling.WriteString(rest[:size])
		case needsEscape(r):
			fmt.Fprintf(&spelling, `\u%04X`, r)
		default:
			spelling.WriteString(rest[:size])
		}
		rest = rest[size:]
	}
	return spelling.String()
}

// needsEscape reports whether r is a character that JSON allows unescaped, but that must be escaped in YAML.
func needsEscape(r rune) bool {
	return 0x7F <= r && r <= 0x9F || r == '\u2028' || r == '\u2029' || r == '\uFEFF' || r == 0xFFFE || r == 0xFFFF
}

// fitsLiteralBlock reports whether the JSON string n of the file f should become a YAML literal block. A string whose
// first line of text starts with a space stays quoted, because its block would need an indentation indicator.
func fitsLiteralBlock(f *syntax.File, n *syntax.Node) bool {
	return !strings.HasPrefix(strings.TrimLeft(n.Value, "\n"), " ") && scalar.ReadText(f.Slice(n.Span), n.Value).FitsLiteralBlock()
}
