package diff

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner is a function that finds one kind of token: words, punctuation or line breaks. It returns the span of the
// first such token in the given text, or an empty span if there is none. [Narrow] uses the tokens to line up the old
// and the new text.
type scanner func(text string) Span

// nextWord finds the first word in text. A word is a sequence of letters and digits.
func nextWord(text string) Span {
	start := strings.IndexFunc(text, isWordCharacter)
	if start < 0 {
		return Span{}
	}
	rest := strings.TrimLeftFunc(text[start:], isWordCharacter)
	return Span{Start: start, End: len(text) - len(rest)}
}

func isWordCharacter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// nextPunctuation finds the first punctuation character in the given text. It skips quotes and backslashes, because
// formatting adds and removes them. If they counted, a quote of one scalar might be matched with a quote of a different
// scalar.
func nextPunctuation(text string) Span {
	for i, r := range text {
		if !isWordCharacter(r) && !unicode.IsSpace(r) && !strings.ContainsRune(`"'\`, r) {
			_, size := utf8.DecodeRuneInString(text[i:])
			return Span{Start: i, End: i + size}
		}
	}
	return Span{}
}

// nextLineBreak finds the first LF, CRLF or CR in text.
func nextLineBreak(text string) Span {
	start := strings.IndexAny(text, "\r\n")
	switch {
	case start < 0:
		return Span{}
	case strings.HasPrefix(text[start:], "\r\n"):
		return Span{Start: start, End: start + 2}
	}
	return Span{Start: start, End: start + 1}
}

// A token is a word, a punctuation character or a line break, together with its position in the whole text.
type token struct {
	Span
	text string
}

// all runs the scanner repeatedly over the given span of the text, and returns every token that it finds.
func (scan scanner) all(text string, within Span) []token {
	var tokens []token
	for {
		found := scan(within.In(text))
		if found.Start == found.End {
			return tokens
		}
		span := Span{Start: within.Start + found.Start, End: within.Start + found.End}
		tokens = append(tokens, token{Span: span, text: span.In(text)})
		within.Start = span.End
	}
}

// nearestPair finds the first token that the two lists share: it returns i and j such that before[i] and after[j] have
// the same text, and max(i, j) is as small as possible. It reports false if the lists share no token.
//
// To stay fast, the search reads neither list beyond the index max(i, j). Matching two whole lists by calling
// nearestPair repeatedly therefore takes linear time, even if long runs of tokens were deleted or inserted.
func nearestPair(before, after []token) (i, j int, ok bool) {
	if len(before) == 0 || len(after) == 0 {
		return 0, 0, false
	}
	if before[0].text == after[0].text {
		return 0, 0, true
	}
	inBefore, inAfter := firstIndexes{}, firstIndexes{}
	for distance := range max(len(before), len(after)) {
		inBefore.add(before, distance)
		inAfter.add(after, distance)
		// In a tie, as between (i, j) = (2, 0) and (0, 2), prefer the larger i. That choice treats old tokens as
		// deleted, which is more likely, because formatting rarely inserts tokens.
		if j, ok := inAfter.find(before, distance); ok {
			return distance, j, true
		}
		if i, ok := inBefore.find(after, distance); ok {
			return i, distance, true
		}
	}
	return 0, 0, false
}

// firstIndexes maps a token's text to the index at which that text first appears in a list of tokens.
type firstIndexes map[string]int

// add records i as the first index of the text of tokens[i]. It does nothing if that text is already recorded, or if i
// is out of range.
func (f firstIndexes) add(tokens []token, i int) {
	if _, seen := f.find(tokens, i); !seen && i < len(tokens) {
		f[tokens[i].text] = i
	}
}

// find returns the first index that has been recorded for the text of tokens[i]. It reports false if that text has not
// been recorded, or if i is out of range.
func (f firstIndexes) find(tokens []token, i int) (first int, ok bool) {
	if i >= len(tokens) {
		return 0, false
	}
	first, ok = f[tokens[i].text]
	return first, ok
}
