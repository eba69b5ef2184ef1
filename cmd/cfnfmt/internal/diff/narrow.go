package diff

import (
	"strings"
	"unicode/utf8"
)

// Formatting moves white space and punctuation about, and leaves nearly every
// word where it was. So the two texts are paired at their words, what lies
// between two pairs of words at its marks, and what lies between those at its
// line ends. Of what is then left, the common start and end are kept:
//
//	before   ····Fn::Sub:·'a'⏎⏎····B
//	after    ··!Sub·a⏎··B
//	paired   Sub, a and B; then the first ⏎
//	edits    "··Fn::" to "!", ":·'" to "·", "'" to "", "⏎··" to ""
//
// The time is linear in the size of the texts, and the result depends on them alone.

// A Span is the bytes of a text from Start up to End.
type Span struct{ Start, End int }

// In returns the bytes of text that s covers.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// An Edit replaces a span of the text before with a span of the text after.
type Edit struct{ Before, After Span }

// Narrow returns the edits that turn before into after. They are disjoint and in
// order, and none starts or ends inside a character or a CRLF.
func Narrow(before, after string) []Edit {
	if before == after {
		return nil
	}
	if edits, ok := quotesAlone(before, after); ok {
		return edits
	}
	n := narrower{before: before, after: after}
	whole := Edit{Before: Span{End: len(before)}, After: Span{End: len(after)}}
	n.narrow(whole, []scanner{nextWord, nextMark, nextLineEnd})
	return n.edits
}

// quotesAlone returns an edit for each end of a scalar whose text stays, so that
// a cursor between the quotes stays there too, even if they hold nothing.
func quotesAlone(before, after string) ([]Edit, bool) {
	was, is := insideQuotes(before), insideQuotes(after)
	if was.In(before) != is.In(after) {
		return nil, false
	}
	return []Edit{
		{Before: Span{End: was.Start}, After: Span{End: is.Start}},
		{Before: Span{Start: was.End, End: len(before)}, After: Span{Start: is.End, End: len(after)}},
	}, true
}

// insideQuotes returns all of a text that has no quotes around it.
func insideQuotes(text string) Span {
	last := len(text) - 1
	if last > 0 && (text[0] == '"' || text[0] == '\'') && text[0] == text[last] {
		return Span{Start: 1, End: last}
	}
	return Span{End: len(text)}
}

type narrower struct {
	before, after string
	edits         []Edit
}

// narrow pairs the tokens that the first scanner finds in e, and leaves the gaps
// between the pairs to the other scanners.
func (n *narrower) narrow(e Edit, scanners []scanner) {
	if e.Before.In(n.before) == e.After.In(n.after) {
		return
	}
	if len(scanners) == 0 {
		n.edits = append(n.edits, n.trim(e))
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

// trim takes the characters that both sides start with, or end with, out of e.
func (n *narrower) trim(e Edit) Edit {
	for {
		r, size := utf8.DecodeRuneInString(e.Before.In(n.before))
		if !isTrimmed(r) || !strings.HasPrefix(e.After.In(n.after), string(r)) {
			break
		}
		e.Before.Start += size
		e.After.Start += size
	}
	for {
		r, size := utf8.DecodeLastRuneInString(e.Before.In(n.before))
		if !isTrimmed(r) || !strings.HasSuffix(e.After.In(n.after), string(r)) {
			break
		}
		e.Before.End -= size
		e.After.End -= size
	}
	return e
}

// isTrimmed is false at the end of a text, and for what could be half of a CRLF.
// Whole line ends that both sides have are already paired.
func isTrimmed(r rune) bool { return r != utf8.RuneError && r != '\r' && r != '\n' }
