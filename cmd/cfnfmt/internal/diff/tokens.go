package diff

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner finds one kind of token for Narrow to match. It returns the span of the first such token in text, or an
// empty span if there is no such token.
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

// nextPunctuation finds the first punctuation character in text. It skips quotes and backslashes: formatting adds and
// removes them, so a quote of one scalar could be matched with a quote of a different scalar.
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

// all returns every token that scan finds within the given span of text.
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

// nearestPair finds the equal tokens before[i] and after[j] that are nearest to the start of both lists, and reports
// false if the lists share no token. It looks no further than the pair that it finds, so matching two whole lists takes
// linear time, however many consecutive tokens were deleted or inserted.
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
		// On a tie, prefer the pair that deletes tokens, because formatting rarely inserts any.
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

// add records the index of tokens[i], unless the same text appeared earlier or i is past the end of tokens.
func (f firstIndexes) add(tokens []token, i int) {
	if _, seen := f.find(tokens, i); !seen && i < len(tokens) {
		f[tokens[i].text] = i
	}
}

// find returns the index recorded for the text of tokens[i]. It reports false if that text has not been recorded, or if
// i is past the end of tokens.
func (f firstIndexes) find(tokens []token, i int) (first int, ok bool) {
	if i >= len(tokens) {
		return 0, false
	}
	first, ok = f[tokens[i].text]
	return first, ok
}
