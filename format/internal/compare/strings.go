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

// scalars reports two that differ. Of two strings it shows the first line that does, from near that place.
func (c *comparer) scalars(was, is meaning.Value) {
	a, b := was.Scalar(), is.Scalar()
	if a.Type != scalar.String || b.Type != scalar.String || a.Text == b.Text {
		c.replace(Changed, was, is)
		return
	}
	if !c.spend(min(len(a.Text), len(b.Text))/bytesPerStep, is) {
		return
	}
	same := commonStart(a.Text, b.Text)
	wasLine, isLine := lineAt(a.Text, same), lineAt(b.Text, same)
	if strings.TrimSuffix(wasLine, "\n") != strings.TrimSuffix(isLine, "\n") {
		wasLine, isLine = strings.TrimSuffix(wasLine, "\n"), strings.TrimSuffix(isLine, "\n")
	}
	message := "was " + quote(wasLine) + ", is " + quote(isLine)
	if strings.Contains(a.Text, "\n") || strings.Contains(b.Text, "\n") {
		message = fmt.Sprintf("line %d %s", 1+strings.Count(b.Text[:same], "\n"), message)
	}
	place := c.placeOf(is.Node)
	differsInChomping := strings.TrimRight(a.Text, "\n") == strings.TrimRight(b.Text, "\n")
	if c.via == nil && b.Text == is.Value && lex.SpansLines(c.is.Slice(is.Span)) && !differsInChomping {
		place = c.restOfLine(offsetInScalar(c.is.File, is.Node, same), is.End)
	}
	c.report(Changed, place, message)
}

// bytesPerStep is how much of two strings is compared in the time of one step.
const bytesPerStep = 32

// commonStart returns the size of the whole characters that both strings start with.
func commonStart(a, b string) int {
	size := 0
	for size < min(len(a), len(b)) && a[size] == b[size] {
		size++
	}
	for size < len(b) && !utf8.RuneStart(b[size]) {
		size--
	}
	return size
}

// lineAt returns the line of s that holds offset, with its break. A long start is left out.
func lineAt(s string, offset int) string {
	const lead = longestValue / 3
	before := []rune(s[strings.LastIndexByte(s[:offset], '\n')+1 : offset])
	rest := cutShort(s[offset:], longestValue+1)
	if end := strings.IndexByte(rest, '\n'); end >= 0 {
		rest = rest[:end+1]
	}
	if len(before) > lead && len(before)+utf8.RuneCountInString(rest) > longestValue {
		return "…" + string(before[len(before)-lead:]) + rest
	}
	return string(before) + rest
}

// offsetInScalar returns the start of the written line that holds an offset of a scalar's value.
func offsetInScalar(f *syntax.File, n *syntax.Node, offset int) int {
	body := f.Body[:n.End]
	last := max(n.Start, len(strings.TrimRight(body, lex.Whitespace))-1)
	last = lex.SkipBlanks(body, max(n.Start, lex.LineStart(body, last)))
	at := n.Start
	switch {
	case n.Form == syntax.BlockScalar && body[at] == '|':
		for range 1 + strings.Count(n.Value[:offset], "\n") {
			at = lex.NextLine(body, at)
		}
		return min(lex.SkipBlanks(body, at), last)
	case n.Form == syntax.BlockScalar:
		at = lex.NextLine(body, at)
	case n.IsQuoted():
		at++
	}
	// Folding touches white space alone, so the other characters of the value and the text pair up.
	for _, r := range n.Value[:offset] {
		if !strings.ContainsRune(lex.Whitespace, r) {
			at = skipWhite(body, at, n.Form)
			at += characterSize(body[at:], n.Form)
		}
	}
	return min(max(n.Start, lex.SkipBlanks(body, lex.LineStart(body, skipWhite(body, at, n.Form)))), last)
}

// skipWhite also skips the escapes that stand for white space, or for nothing.
func skipWhite(body string, at int, form syntax.Form) int {
	for {
		at = lex.SkipWhitespace(body, at)
		isEscape := form == syntax.DoubleQuoted && at+1 < len(body) && body[at] == '\\'
		if !isEscape || !strings.ContainsRune("ntrNLP \t\r\n", rune(body[at+1])) {
			return at
		}
		at += len(`\n`)
	}
}

var hexDigits = map[string]int{`\x`: 2, `\u`: 4, `\U`: 8}

// characterSize returns how many bytes spell the character that starts written.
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
