package compare

import (
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// formerPlaces returns, for each part of the old collection in the change ch, where that part would be in the new file.
// A removed part is placed at whatever now follows the part that used to precede it, or else at the collection's end.
func (t *Tree) formerPlaces(ch *change) []text.Span {
	p := ch.parts
	placeOf := func(j int) text.Span {
		n := ch.after.Node
		if j < len(p.newParts) {
			n = p.newParts[j].nodeIn(ch.after)
		} else if len(n.Content) > 0 {
			end := len(strings.TrimRight(t.after.Body[:n.Content[len(n.Content)-1].End], lex.Whitespace))
			return text.Span{Start: end, End: end}
		}
		return text.Span{Start: n.Head, End: n.End}
	}
	places, next := make([]text.Span, len(p.oldParts)), 0
	for i, j := range p.newOf {
		if j == unpaired {
			places[i] = placeOf(next)
		} else {
			places[i], next = placeOf(j), j+1
		}
	}
	return places
}

// offsetInScalar lets a report point at the changed line of a script, and not at the script's first line. The scalar n
// is written on several lines of the file f, and offset is the position of the change in the scalar's parsed value. The
// result is the offset in f where the scalar's text begins on the line with that change.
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
	// Find the character in the file by stepping through the parsed value and the file together, skipping white space.
	// This works because YAML changes only white space when it joins the lines of a scalar. Each of the remaining
	// characters matches one character or escape in the file, in the same order.
	for _, r := range n.Value[:offset] {
		if !strings.ContainsRune(lex.Whitespace, r) {
			at = skipSpace(body, at, n.Form)
			at += characterSize(body[at:], n.Form)
		}
	}
	return min(max(n.Start, lex.SkipBlanks(body, lex.LineStart(body, skipSpace(body, at, n.Form)))), lastLine)
}

// skipSpace skips any white space at the given offset in the file, and returns the offset that follows it. In a
// double-quoted scalar it also skips escaped line breaks, and escapes for white space such as \n.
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

// hexDigits maps each numeric escape of a double-quoted scalar to the number of hexadecimal digits that follow it.
var hexDigits = map[string]int{`\x`: 2, `\u`: 4, `\U`: 8}

// characterSize returns the number of bytes that spell the first character of the given text. The text is part of a
// scalar as the file writes it, and the form argument says how that scalar is quoted. An escape such as \u00e9 counts
// as one character, and so does a doubled single quote.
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
