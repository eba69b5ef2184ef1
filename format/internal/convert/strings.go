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

// dropLiteralEscapes helps fitsLiteralBlock to find the escapes that stop a JSON string from becoming a YAML literal
// block (|). It removes three harmless escapes: \\, \n and \/. A block can contain a backslash, a line break or a slash
// directly.
var dropLiteralEscapes = strings.NewReplacer(`\\`, "", `\n`, "", `\/`, "")

// fitsLiteralBlock reports whether a JSON string should become a YAML literal block. The string must have several
// lines, and a block with the header | or |- must represent the string exactly. source is the string as the JSON file
// writes it, and decoded is the same string with its escapes resolved.
func fitsLiteralBlock(source, decoded string) bool {
	lines := strings.TrimSuffix(decoded, "\n")
	lastBreak := strings.LastIndexByte(lines, '\n')
	switch {
	case lastBreak < 0, strings.TrimLeft(lines[lastBreak+1:], " ") == "":
		return false
	case strings.HasPrefix(strings.TrimLeft(lines, "\n"), " "):
		// A parser would take the leading spaces of the first line for the block's indentation.
		return false
	}
	return !scalar.HasSpecialEscape(dropLiteralEscapes.Replace(source)) && !strings.ContainsFunc(decoded, needsEscape)
}
