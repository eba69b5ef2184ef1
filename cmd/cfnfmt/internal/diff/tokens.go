package diff

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A scanner returns the first token of its kind in text, or an empty span.
type scanner func(text string) Span

// nextWord finds a run of letters and digits.
func nextWord(text string) Span {
	start := strings.IndexFunc(text, isInWord)
	if start < 0 {
		return Span{}
	}
	rest := strings.TrimLeftFunc(text[start:], isInWord)
	return Span{Start: start, End: len(text) - len(rest)}
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// nextMark finds one character of punctuation. Quotes and backslashes do not
// count: they come and go, so one would pair with that of another scalar.
func nextMark(text string) Span {
	for i, r := range text {
		if !isInWord(r) && !unicode.IsSpace(r) && !strings.ContainsRune(`"'\`, r) {
			_, size := utf8.DecodeRuneInString(text[i:])
			return Span{Start: i, End: i + size}
		}
	}
	return Span{}
}

// nextLineEnd finds an LF, a CRLF or a CR.
func nextLineEnd(text string) Span {
	start := strings.IndexAny(text, "\r\n")
	switch {
	case start < 0:
		return Span{}
	case strings.HasPrefix(text[start:], "\r\n"):
		return Span{Start: start, End: start + 2}
	}
	return Span{Start: start, End: start + 1}
}

// A token is a word, a mark or a line end, and its place.
type token struct {
	Span
	text string
}

// all returns the tokens in a span of text.
func (scan scanner) all(text string, within Span) []token {
	var tokens []token
	for {
		found := scan(within.In(text))
		if found.Start == found.End {
			return tokens
		}
		place := Span{Start: within.Start + found.Start, End: within.Start + found.End}
		tokens = append(tokens, token{Span: place, text: place.In(text)})
		within.Start = place.End
	}
}

// nearestPair returns the indexes of the equal tokens that are nearest to the
// start of both lists. It looks no further than the pair that it finds, so pairing
// two whole lists is linear, however long a run of tokens was dropped or added.
func nearestPair(before, after []token) (i, j int, ok bool) {
	if len(before) == 0 || len(after) == 0 {
		return 0, 0, false
	}
	if before[0].text == after[0].text {
		return 0, 0, true
	}
	inBefore, inAfter := firstIndexes{}, firstIndexes{}
	for far := range max(len(before), len(after)) {
		inBefore.add(before, far)
		inAfter.add(after, far)
		// Of two pairs as near, that which drops tokens wins: formatting adds few.
		if j, ok := inAfter.find(before, far); ok {
			return far, j, true
		}
		if i, ok := inBefore.find(after, far); ok {
			return i, far, true
		}
	}
	return 0, 0, false
}

// firstIndexes holds where each text first stands in a list of tokens. Its
// methods pass over an index beyond the end of the list.
type firstIndexes map[string]int

func (f firstIndexes) add(tokens []token, i int) {
	if _, seen := f.find(tokens, i); !seen && i < len(tokens) {
		f[tokens[i].text] = i
	}
}

func (f firstIndexes) find(tokens []token, i int) (first int, ok bool) {
	if i >= len(tokens) {
		return 0, false
	}
	first, ok = f[tokens[i].text]
	return first, ok
}
