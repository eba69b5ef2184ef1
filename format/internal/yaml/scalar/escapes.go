package scalar

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Text is the value of a string, together with a record of which characters the author wrote as escapes. Code that
// rewrites the string must keep those escapes, because the AWS CLI reads files in the locale's encoding. The CLI always
// reads the escape \u00e9 correctly, but might reject or misread the character é itself.
type Text struct {
	Value   string
	Escapes []Escape // the escaped characters of Value, sorted by offset
}

// An Escape records a character that the author wrote as a numeric escape, such as \u00e9, or as one of the Unicode
// escapes \N, \_, \L and \P. Everyday escapes such as \" and \n are not recorded, because quoting the value again
// recreates them. Numeric escapes for ASCII white space, such as \x20, are not recorded either.
type Escape struct {
	Offset   int // the byte offset of the character in [Text.Value]
	Rune     rune
	Spelling string // the escape as it was written, such as \u00e9
}

// ReadText returns the value of a valid YAML or JSON scalar together with its escapes. The argument spelling is the
// scalar's source text, including its quotes. The argument value is the string that the parser read from that text.
func ReadText(spelling, value string) Text {
	t := Text{Value: value}
	if !strings.HasPrefix(spelling, `"`) || !HasSpecialEscape(spelling) {
		return t
	}
	// Walk through the source text and the parsed value together, to find the offset of each escape in the value. Skip
	// white space, which the parser changes when it joins lines. All other characters appear in the same order in both
	// strings.
	offset := 0
	for rest := spelling[1 : len(spelling)-1]; rest != ""; {
		r, size, isEscape := readCharacter(rest)
		if isEscape || !strings.ContainsRune(lex.Whitespace, r) {
			offset += strings.IndexRune(value[offset:], r)
			if isEscape {
				t.Escapes = append(t.Escapes, Escape{Offset: offset, Rune: r, Spelling: rest[:size]})
			}
			offset += utf8.RuneLen(r)
		}
		rest = rest[size:]
	}
	return t
}

var (
	// codeDigits gives the number of hexadecimal digits that follow \x, \u and \U.
	codeDigits = map[rune]int{'x': 2, 'u': 4, 'U': 8}
	// namedCharacters gives the characters that YAML's escapes \N, \_, \L and \P represent.
	namedCharacters = map[rune]rune{'N': '\u0085', '_': '\u00a0', 'L': '\u2028', 'P': '\u2029'}
)

// readCharacter decodes the first character or escape in the given source text, which comes from inside double quotes.
// It returns the character, the number of bytes read, and whether to record the character as an [Escape].
//
// An escape such as \n or \t is never recorded, so it is not decoded. A space is returned instead, which [ReadText]
// skips.
func readCharacter(spelling string) (r rune, size int, isEscape bool) {
	if r, size = utf8.DecodeRuneInString(spelling); r != '\\' {
		return r, size, false
	}
	letter, letterSize := utf8.DecodeRuneInString(spelling[size:])
	size += letterSize
	switch digits := codeDigits[letter]; {
	case digits > 0:
		code, _ := strconv.ParseInt(spelling[size:size+digits], 16, 32)
		r, size = rune(code), size+digits
		// JSON, unlike YAML, can write a character as a surrogate pair, such as \ud83d\ude9a. The scalar is valid, so a
		// surrogate here is the first half, and the second half follows.
		if utf16.IsSurrogate(r) {
			low, _ := strconv.ParseInt(spelling[size+len(`\u`):size+len(`\uXXXX`)], 16, 32)
			r, size = utf16.DecodeRune(r, rune(low)), size+len(`\uXXXX`)
		}
		return r, size, !strings.ContainsRune(" \t\r\n", r)
	case namedCharacters[letter] != 0:
		return namedCharacters[letter], size, true
	case letter == '"', letter == '\\', letter == '/':
		return letter, size, false
	}
	return ' ', size, false
}

// Slice returns the Text of t.Value[start:end], with the escapes in that range.
func (t Text) Slice(start, end int) Text {
	part := Text{Value: t.Value[start:end]}
	for _, e := range t.Escapes {
		if start <= e.Offset && e.Offset < end {
			e.Offset -= start
			part.Escapes = append(part.Escapes, e)
		}
	}
	return part
}

// Visit walks t from start to end. It calls onEscape for each escape, and onText for the text before, between and after
// the escapes.
func (t Text) Visit(onText func(string), onEscape func(Escape)) {
	done := 0
	for _, e := range t.Escapes {
		onText(t.Value[done:e.Offset])
		onEscape(e)
		done = e.Offset + utf8.RuneLen(e.Rune)
	}
	onText(t.Value[done:])
}

// Quoted returns t as a quoted YAML scalar on one line. If t has escapes, line breaks or unprintable characters, the
// result is in double quotes and keeps the author's escapes. Otherwise [AddQuotes] chooses the quotes. t must not come
// from JSON, because JSON allows surrogate escapes such as \ud83d, which are invalid in YAML.
func (t Text) Quoted(st *style.Style) string {
	if len(t.Escapes) == 0 && !strings.ContainsFunc(t.Value, needsEscape) {
		return AddQuotes(t.Value, st)
	}
	var inside strings.Builder
	t.Visit(func(s string) {
		quoted := strconv.Quote(s) // every escape that Go writes is also valid in YAML
		inside.WriteString(quoted[1 : len(quoted)-1])
	}, func(e Escape) { inside.WriteString(e.Spelling) })
	return `"` + inside.String() + `"`
}

// A TextBuilder concatenates [Text] values and keeps their escapes. Its zero value is ready to use.
type TextBuilder struct {
	value   strings.Builder
	escapes []Escape
}

// Add appends the value and the escapes of t.
func (b *TextBuilder) Add(t Text) {
	for _, e := range t.Escapes {
		e.Offset += b.value.Len()
		b.escapes = append(b.escapes, e)
	}
	b.value.WriteString(t.Value)
}

// Text returns the concatenation of the texts that have been added.
func (b *TextBuilder) Text() Text { return Text{Value: b.value.String(), Escapes: b.escapes} }
