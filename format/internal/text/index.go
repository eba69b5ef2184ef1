package text

import (
	"strings"
	"unicode/utf8"
)

// A Position is a place as users and editors count it: LF, CRLF and CR end a
// line, and a column is a code point. Offset is into [Text.Raw].
type Position struct {
	Offset, Line, Column int
}

// stride is the distance between an index's marks. Marks at line starts would
// not do: one line may hold the whole file.
const stride = 64

// An Index gives the position of any offset in [Text.Body] in constant time.
type Index struct {
	text  Text
	marks []Position // marks[i] is the position of offset i*stride
}

// Index reads t once, and returns its index.
func (t Text) Index() *Index {
	x := &Index{text: t, marks: make([]Position, 1+len(t.Body)/stride)}
	x.marks[0] = Position{Offset: len(t.bom), Line: 1, Column: 1}
	for i := 1; i < len(x.marks); i++ {
		x.marks[i] = x.advance(i-1, i*stride)
	}
	return x
}

// Position returns the position of offset.
func (x *Index) Position(offset int) Position { return x.advance(offset/stride, offset) }

// advance counts from a mark up to offset. A character counts at its first
// byte, so a mark may stand inside one.
func (x *Index) advance(mark, offset int) Position {
	const firstOfFourBytes = 0xF0 // starts a character that takes two UTF-16 units
	at, body := x.marks[mark], x.text.Body
	units := 0
	for i := mark * stride; i < offset; i++ {
		c := body[i]
		if !utf8.RuneStart(c) {
			continue
		}
		units++
		at.Column++
		switch {
		case c == '\n', c == '\r' && !strings.HasPrefix(body[i:], "\r\n"):
			at.Line++
			at.Column = 1
		case c >= firstOfFourBytes:
			units++
		}
	}
	if x.text.utf16 == nil {
		at.Offset += offset - mark*stride
	} else {
		at.Offset += 2 * units
	}
	return at
}
