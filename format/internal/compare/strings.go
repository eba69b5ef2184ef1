package compare

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// reportScalars records the difference between two unequal scalars. For two strings, the message shows only the first
// line that differs, starting near the first character that differs.
func (c *comparer) reportScalars(before, after meaning.Value) {
	a, b := before.Scalar(), after.Scalar()
	if a.Type != scalar.String || b.Type != scalar.String || a.Text == b.Text {
		c.reportValues(Changed, before, after)
		return
	}
	if !c.spendSteps(min(len(a.Text), len(b.Text))/bytesPerStep, after) {
		return
	}
	prefixSize := commonPrefixSize(a.Text, b.Text)
	oldLine, newLine := lineAt(a.Text, prefixSize), lineAt(b.Text, prefixSize)
	// Show the line breaks only if they are the only difference between the two lines.
	if strings.TrimSuffix(oldLine, "\n") != strings.TrimSuffix(newLine, "\n") {
		oldLine, newLine = strings.TrimSuffix(oldLine, "\n"), strings.TrimSuffix(newLine, "\n")
	}
	message := "was " + quote(oldLine) + ", is " + quote(newLine)
	if strings.Contains(a.Text, "\n") || strings.Contains(b.Text, "\n") {
		message = fmt.Sprintf("line %d %s", 1+strings.Count(b.Text[:prefixSize], "\n"), message)
	}
	span := c.spanOf(after.Node)
	// In a scalar that is written on several lines, point at the line that changed. A change to the final line breaks
	// is reported at the start of the scalar, where a block scalar has its chomping indicator.
	differsOnlyInFinalBreaks := strings.TrimRight(a.Text, "\n") == strings.TrimRight(b.Text, "\n")
	if c.reportNode == nil && b.Text == after.Value &&
		lex.SpansLines(c.after.Slice(after.Span)) && !differsOnlyInFinalBreaks {
		span = c.restOfLine(offsetInScalar(c.after.File, after.Node, prefixSize), after.End)
	}
	c.report(Changed, span, message)
}

// bytesPerStep is the number of bytes of string comparison that count as one step of the limit on work.
const bytesPerStep = 32

// commonPrefixSize returns the size in bytes of the longest prefix of whole characters that a and b share.
func commonPrefixSize(a, b string) int {
	size := 0
	for size < min(len(a), len(b)) && a[size] == b[size] {
		size++
	}
	for size < len(b) && !utf8.RuneStart(b[size]) {
		size--
	}
	return size
}

// lineAt returns the line of s that contains offset, with its line break, for use in a message. If the line is long, an
// ellipsis replaces its start, so that the character at offset is still shown after truncation.
func lineAt(s string, offset int) string {
	const contextRunes = maxValueRunes / 3
	head := []rune(s[strings.LastIndexByte(s[:offset], '\n')+1 : offset])
	rest := firstRunes(s[offset:], maxValueRunes+1)
	if end := strings.IndexByte(rest, '\n'); end >= 0 {
		rest = rest[:end+1]
	}
	if len(head) > contextRunes && len(head)+utf8.RuneCountInString(rest) > maxValueRunes {
		return "…" + string(head[len(head)-contextRunes:]) + rest
	}
	return string(head) + rest
}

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
