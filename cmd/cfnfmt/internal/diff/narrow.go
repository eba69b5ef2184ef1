package diff

import (
	"strings"
	"unicode/utf8"
)

// A Span is a half-open range [Start, End) of byte offsets in a text.
type Span struct{ Start, End int }

// In returns the part of the given text that the span covers.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// An Edit is one difference between an old and a new text. Its Before field is the span that is removed from the old
// text, and its After field is the span of the new text that takes its place.
type Edit struct{ Before, After Span }

// Narrow returns a list of small edits that turn oldText into newText. The edits are in order and do not overlap. No
// edit starts or ends inside a UTF-8 character or a CRLF.
//
// The formatter leaves nearly every word in place, and changes mostly white space and punctuation. So Narrow first
// matches the words of the two texts. In the gaps between matched words, it then matches punctuation. In the gaps that
// remain, it matches line breaks. Each gap that still differs becomes an edit, which leaves out any equal characters at
// the start and the end of the gap. In this example, · is a space and ⏎ is a line break:
//
//	oldText:  ····Fn::Sub:·'a'⏎⏎····B
//	newText:  ··!Sub·a⏎··B
//
// Narrow matches the words "Sub", "a" and "B", and then the first ⏎. The gaps give four edits:
//
//	replace "··Fn::" with "!"
//	replace ":·'" with "·"
//	delete "'"
//	delete "⏎··"
//
// Narrow takes linear time, so it needs no timeout, and the same texts always give the same edits.
func Narrow(oldText, newText string) []Edit {
	if oldText == newText {
		return nil
	}
	if edits, ok := quoteOnlyEdits(oldText, newText); ok {
		return edits
	}
	n := narrower{before: oldText, after: newText}
	whole := Edit{Before: Span{End: len(oldText)}, After: Span{End: len(newText)}}
	n.narrow(whole, []scanner{nextWord, nextPunctuation, nextLineBreak})
	return n.edits
}

// quoteOnlyEdits returns the edits for two texts that differ only in their surrounding quotes, such as 'a' and "a". For
// any other texts it reports false. The opening and the closing quote each get their own edit, so that an editor's
// cursor stays between the quotes, even in an empty string.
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

// insideQuotes returns the span of the given text without its surrounding quotes. If the text is unquoted, the span
// covers all of it.
func insideQuotes(text string) Span {
	last := len(text) - 1
	if last > 0 && (text[0] == '"' || text[0] == '\'') && text[0] == text[last] {
		return Span{Start: 1, End: last}
	}
	return Span{End: len(text)}
}

// A narrower is the state of one call to Narrow: the old text, the new text, and the edits that have been found so far.
type narrower struct {
	before, after string
	edits         []Edit
}

// narrow splits the edit e into smaller edits, and appends them to n.edits. It uses the first scanner to find tokens,
// such as words, in the old and the new text of e, and pairs up the equal tokens. It then calls itself on each gap
// between those pairs, with the remaining scanners.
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

// trimCommonEnds shrinks the edit e by removing any prefix and any suffix that its old and new text have in common.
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

// canTrim reports whether the character r can be trimmed from the start or the end of an edit. RuneError cannot be
// trimmed, because it means that no text is left or that the text is invalid UTF-8. A CR or an LF cannot be trimmed,
// because it might be half of a CRLF.
//
// This rule leaves no unchanged line break in the edit, because the function [narrow] has already split the edit at
// each line break that the old and the new text share.
func canTrim(r rune) bool { return r != utf8.RuneError && r != '\r' && r != '\n' }
