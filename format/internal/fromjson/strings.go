package fromjson

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

const unitSize = len(`\uXXXX`)

// quoted returns a JSON string in YAML's double quotes. What the JSON escaped
// stays escaped, since its author may not want to see it. YAML 1.1 has all of
// JSON's escapes but \/ and surrogate pairs.
func (p *printer) quoted(n *syntax.Node) string {
	var spelling strings.Builder
	for rest := p.file.Slice(n.Span); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case strings.HasPrefix(rest, `\/`):
			spelling.WriteByte('/')
			size = len(`\/`)
		case utf16.IsSurrogate(escapedUnit(rest)):
			r = utf16.DecodeRune(escapedUnit(rest), escapedUnit(rest[unitSize:]))
			if r == unicode.ReplacementChar {
				p.fail(n.End-len(rest), rest[:unitSize]+" is half of a surrogate pair, and no character")
				return ""
			}
			fmt.Fprintf(&spelling, `\U%08X`, r)
			size = 2 * unitSize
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

func (p *printer) fail(offset int, message string) {
	if p.err == nil {
		p.err = p.file.ErrorAt(offset, text.Syntax, "%s", message)
	}
}

// escapedUnit returns the UTF-16 unit of the \uXXXX that starts s, or 0.
func escapedUnit(s string) rune {
	if !strings.HasPrefix(s, `\u`) {
		return 0
	}
	unit, _ := strconv.ParseUint(s[len(`\u`):unitSize], 16, 16) // the JSON is valid
	return rune(unit)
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
