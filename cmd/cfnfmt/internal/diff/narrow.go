package diff

import (
	"strings"
	"unicode/utf8"
)

// Narrow returns small edits that turn before into after. The edits are in order and do not overlap, and no edit starts
// or ends inside a UTF-8 character or a CRLF.
//
// Formatting changes white space and punctuation, and leaves nearly every word in place. So Narrow first matches the
// words of the two texts. Between two matched words it matches punctuation, and between matched punctuation it matches
// line breaks. Each gap that still differs becomes an edit, without the characters that are equal at its start and end.
// In this example, · is a space and ⏎ is a line break:
//
//	before   ····Fn::Sub:·'a'⏎⏎····B
//	after    ··!Sub·a⏎··B
//	matched  Sub, a and B; then the first ⏎
//	edits    "··Fn::" to "!", ":·'" to "·", "'" to "", "⏎··" to ""
//
// Narrow takes linear time, so it needs no timeout, and the same texts always give the same edits.
func Narrow(before, after string) []Edit {
	if before == after {
		return nil
	}
	if edits, ok := quoteOnlyEdits(before, after); ok {
		return edits
	}
	n := narrower{before: before, after: after}
	whole := Edit{Before: Span{End: len(before)}, After: Span{End: len(after)}}
	n.narrow(whole, []scanner{nextWord, nextPunctuation, nextLineBreak})
	return n.edits
}

// quoteOnlyEdits handles texts that differ only in their surrounding quotes, such as 'a' and "a", and reports false for
// any other texts. It returns a separate edit for each end, so that an editor's cursor between the quotes stays between
// them, even in an empty string.
func quoteOnlyEdits(before, after string) ([]Edit, bool) {
	oldText, newText := insideQuotes(before), insideQuotes(after)
	if oldText.In(before) != newText.In(after) {
		return nil, false
	}
	return []Edit{
		{Before: Span{End: oldText.Start}, After: Span{End: newText.Start}},
		{Before: Span{Start: oldText.End, End: len(before)}, After: Span{Start: newText.End, End: len(after)}},
	}, true
}

// insideQuotes returns the span between the quotes that surround text, or the span of the whole text if it is unquoted.
func insideQuotes(text string) Span {
	last := len(text) - 1
	if last > 0 && (text[0] == '"' || text[0] == '\'') && text[0] == text[last] {
		return Span{Start: 1, End: last}
	}
	return Span{End: len(text)}
}

// A narrower contains the two texts of one call to Narrow, and collects the edits between them.
type narrower struct {
	before, after string
	edits         []Edit
}

// narrow splits e into smaller edits and appends them to n.edits. It matches the tokens that the first scanner finds on
// both sides of e, and then narrows each gap between the matched tokens with the remaining scanners.
func (n *narrower) narrow(e Edit, scanners []scanner) {
	if e.Before.In(n.before) == e.After.In(n.after) {
		return
	}
	if len(scanners) == 0 {
		n.edits = append(n.edits, n.trimCommonEnds(e))
		return
	}
	before := scanners[0].all(n.before, e.Before)
	after := scanners[0].all(n.after, e.After)
	for {
		i, j, ok := nearestPair(before, after)
		if !ok {
			break
		}
		gap := e
		gap.Before.End, gap.After.End = before[i].Start, after[j].Start
		n.narrow(gap, scanners[1:])
		e.Before.Start, e.After.Start = before[i].End, after[j].End
		before, after = before[i+1:], after[j+1:]
	}
	n.narrow(e, scanners[1:])
}

// trimCommonEnds returns e without the common prefix and the common suffix of its old and new text.
func (n *narrower) trimCommonEnds(e Edit) Edit {
	for {
		r, size := utf8.DecodeRuneInString(e.Before.In(n.before))
		if !canTrim(r) || !strings.HasPrefix(e.After.In(n.after), string(r)) {
			break
		}
		e.Before.Start += size
		e.After.Start += size
	}
	for {
		r, size := utf8.DecodeLastRuneInString(e.Before.In(n.before))
		if !canTrim(r) || !strings.HasSuffix(e.After.In(n.after), string(r)) {
			break
		}
		e.Before.End -= size
		e.After.End -= size
	}
	return e
}

// canTrim reports whether r may be trimmed from an edit. RuneError means that the text is used up or is invalid UTF-8.
// A CR or an LF is never trimmed, because it could be half of a CRLF. That loses nothing, since the whole line breaks
// that both sides share have been matched already.
func canTrim(r rune) bool { return r != utf8.RuneError && r != '\r' && r != '\n' }
