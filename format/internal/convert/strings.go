package convert

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// toYAMLQuoted converts a JSON string, as written with its quotes, to a double-quoted YAML scalar. A character that the
// JSON escaped stays escaped, since the author may not want it to appear as itself. YAML 1.1 has all of JSON's escapes
// except \/ and surrogate pairs, so these two are rewritten:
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

// needsEscape reports whether r must be escaped in YAML, although JSON allows it unescaped.
func needsEscape(r rune) bool {
	return 0x7F <= r && r <= 0x9F || r == '\u2028' || r == '\u2029' || r == '\uFEFF' || r == 0xFFFE || r == 0xFFFF
}

// dropLiteralEscapes removes the JSON escapes \\, \n and \/. They do not prevent the use of a literal block, which
// shows them as a backslash, a line break and a slash.
var dropLiteralEscapes = strings.NewReplacer(`\\`, "", `\n`, "", `\/`, "")

// fitsLiteralBlock reports whether a JSON string should become a literal block. The string must have a line break
// before its end, and a block with the header | or |- must represent it exactly. The argument written is the string as
// the JSON spells it, and value is the decoded string.
func fitsLiteralBlock(written, value string) bool {
	lines := strings.TrimSuffix(value, "\n")
	lastBreak := strings.LastIndexByte(lines, '\n')
	switch {
	case lastBreak < 0, strings.TrimLeft(lines[lastBreak+1:], " ") == "":
		return false
	case strings.HasPrefix(strings.TrimLeft(lines, "\n"), " "):
		// A parser would take the leading spaces of the first line for the block's indentation.
		return false
	}
	return !scalar.HasSpecialEscape(dropLiteralEscapes.Replace(written)) && !strings.ContainsFunc(value, needsEscape)
}
