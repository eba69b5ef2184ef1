package convert

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// quoted returns a JSON string in YAML's double quotes. What the JSON escaped stays escaped,
// since its author may not want to see it. YAML 1.1 has all of JSON's escapes but two:
//
//	"a\/b \ud83d\ude9a \u00e9"   →   "a/b \U0001F69A \u00e9"
func quoted(written string) string {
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

// needsEscape reports whether JSON may hold r as it is, and YAML may not.
func needsEscape(r rune) bool {
	return 0x7F <= r && r <= 0x9F || r == '\u2028' || r == '\u2029' || r == '\uFEFF' || r == 0xFFFE || r == 0xFFFF
}

// literalEscapes drops the escapes that a literal block shows as their characters.
var literalEscapes = strings.NewReplacer(`\\`, "", `\n`, "", `\/`, "")

// fitsLiteralBlock reports whether a string has a line break inside it, and | or |- holds it exactly.
func fitsLiteralBlock(written, value string) bool {
	lines := strings.TrimSuffix(value, "\n")
	lastBreak := strings.LastIndexByte(lines, '\n')
	switch {
	case lastBreak < 0, strings.TrimLeft(lines[lastBreak+1:], " ") == "":
		return false
	case strings.HasPrefix(strings.TrimLeft(lines, "\n"), " "):
		return false // its first line would set the indentation
	}
	return !scalar.HasSpecialEscape(literalEscapes.Replace(written)) && !strings.ContainsFunc(value, needsEscape)
}
