package scalar

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Text is the value of a string, with the characters that its author wrote as escapes. Whatever writes the
// string again must keep those escapes: the AWS CLI reads a file in the locale's encoding, so it may refuse or
// misread a raw é where it accepted \u00e9.
type Text struct {
	Value   string
	Escapes []Escape // in the order of their offsets
}

// An Escape is a character that was written by its code or its name, such as \u00e9 or \_. The escapes
// that quoting itself requires, such as \" and \n, and those of ASCII white space do not count.
type Escape struct {
	Offset   int // of the character in the value
	Rune     rune
	Spelling string
}

// ReadText returns the Text of a valid scalar in YAML or JSON, given its spelling and its value.
func ReadText(spelling, value string) Text {
	t := Text{Value: value}
	if !strings.HasPrefix(spelling, `"`) || !HasSpecialEscape(spelling) {
		return t
	}
	// Folding lines changes only white space, so the other characters of the spelling and the value pair up in order.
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
	codeDigits      = map[rune]int{'x': 2, 'u': 4, 'U': 8}
	namedCharacters = map[rune]rune{'N': '\u0085', '_': '\u00a0', 'L': '\u2028', 'P': '\u2029'}
)

// readCharacter reads the first character of the text between double quotes, and reports whether it is an [Escape].
// It returns a space for the short escape of a control character, such as \n, which the caller skips.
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
		if utf16.IsSurrogate(r) { // only in JSON, where the second half follows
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

// Slice returns the part of t between two offsets of its value.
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

// Visit goes through t in order. It passes each escape to escaped, and the text around the escapes to unescaped.
func (t Text) Visit(unescaped func(string), escaped func(Escape)) {
	done := 0
	for _, e := range t.Escapes {
		unescaped(t.Value[done:e.Offset])
		escaped(e)
		done = e.Offset + utf8.RuneLen(e.Rune)
	}
	unescaped(t.Value[done:])
}

// Quoted is [AddQuotes] for a text from YAML that may hold line breaks, control characters and escapes.
func (t Text) Quoted(st *style.Style) string {
	if len(t.Escapes) == 0 && !strings.ContainsFunc(t.Value, needsEscape) {
		return AddQuotes(t.Value, st)
	}
	var inside strings.Builder
	t.Visit(func(s string) {
		quoted := strconv.Quote(s) // all of Go's escapes are also YAML's
		inside.WriteString(quoted[1 : len(quoted)-1])
	}, func(e Escape) { inside.WriteString(e.Spelling) })
	return `"` + inside.String() + `"`
}

// A TextBuilder concatenates texts. Its zero value is ready to use.
type TextBuilder struct {
	value   strings.Builder
	escapes []Escape
}

// Add appends t.
func (b *TextBuilder) Add(t Text) {
	for _, e := range t.Escapes {
		e.Offset += b.value.Len()
		b.escapes = append(b.escapes, e)
	}
	b.value.WriteString(t.Value)
}

// Text returns all that has been added.
func (b *TextBuilder) Text() Text { return Text{Value: b.value.String(), Escapes: b.escapes} }
