package compare

import (
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// offsetInScalar takes an offset in the value of the scalar n, and finds the line of the file on which that character
// is written. It returns the file offset at which the scalar's text starts on that line.
func offsetInScalar(f *syntax.File, n *syntax.Node, offset int) int {
	body := f.Body[:n.End]
	lastLine := max(n.Start, len(strings.TrimRight(body, lex.Whitespace))-1)
	lastLine = lex.SkipBlanks(body, max(n.Start, lex.LineStart(body, lastLine)))
	at := n.Start
	switch {
	case n.Form == syntax.BlockScalar && body[at] == '|':
		for range 1 + strings.Count(n.Value[:offset], "\n") {
			at = lex.NextLine(body, at)
		}
		return min(lex.SkipBlanks(body, at), lastLine)
	case n.Form == syntax.BlockScalar:
		at = lex.NextLine(body, at)
	case n.IsQuoted():
		at++
	}
	// Line folding changes only white space, so the other characters of the value match the other characters of the
	// written text one to one. Step through both together.
	for _, r := range n.Value[:offset] {
		if !strings.ContainsRune(lex.Whitespace, r) {
			at = skipSpace(body, at, n.Form)
			at += characterSize(body[at:], n.Form)
		}
	}
	return min(max(n.Start, lex.SkipBlanks(body, lex.LineStart(body, skipSpace(body, at, n.Form)))), lastLine)
}

// skipSpace returns the offset after the white space that starts at the offset at. In a double-quoted scalar it also
// skips the escapes for white space, such as \n, and escaped line breaks.
func skipSpace(body string, at int, form syntax.Form) int {
	for {
		at = lex.SkipWhitespace(body, at)
		isEscape := form == syntax.DoubleQuoted && at+1 < len(body) && body[at] == '\\'
		if !isEscape || !strings.ContainsRune("ntrNLP \t\r\n", rune(body[at+1])) {
			return at
		}
		at += len(`\n`)
	}
}

// hexDigits is the number of hexadecimal digits that follow each numeric escape in a double-quoted scalar.
var hexDigits = map[string]int{`\x`: 2, `\u`: 4, `\U`: 8}

// characterSize returns the number of bytes in the spelling of the first character of written, which is text from a
// scalar of the given form. An escape such as \u00e9, or a doubled single quote, spells one character.
func characterSize(written string, form syntax.Form) int {
	_, size := utf8.DecodeRuneInString(written)
	switch pair := written[:min(2, len(written))]; {
	case form == syntax.DoubleQuoted && strings.HasPrefix(pair, `\`):
		return len(pair) + hexDigits[pair]
	case form == syntax.SingleQuoted && pair == "''":
		return len(pair)
	}
	return size
}
