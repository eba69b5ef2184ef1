package source

import (
	"strings"
	"unicode/utf8"
)

// A Position is a place as users and editors count it: LF, CRLF and CR end a
// line, and a column is a code point. Offset is into [Text.Raw].
type Position struct {
	Offset, Line, Column int
}

// A Ruler turns offsets in [Text.Body] into positions, in linear time overall.
type Ruler struct {
	text   Text
	offset int
	at     Position
}

// Ruler returns a ruler that stands at the first character.
func (t Text) Ruler() *Ruler {
	return &Ruler{text: t, at: Position{t.bomSize, 1, 1}}
}

// At returns the position of offset, which may not be below that of the last call.
func (r *Ruler) At(offset int) Position {
	body := r.text.Body
	r.at.Offset += r.text.Size(body[r.offset:offset])
	line, column := r.at.Line, r.at.Column
	for i := r.offset; i < offset; i++ {
		switch c := body[i]; {
		case c == '\n', c == '\r' && !strings.HasPrefix(body[i:], "\r\n"):
			line, column = line+1, 1
		case utf8.RuneStart(c):
			column++
		}
	}
	r.offset, r.at.Line, r.at.Column = offset, line, column
	return r.at
}

// A Span is a range of bytes in [Text.Body].
type Span struct {
	Start, End int
}

// LineAt returns the line that holds offset, without its line end.
func (t Text) LineAt(offset int) Span {
	line := Span{strings.LastIndexAny(t.Body[:offset], "\r\n") + 1, len(t.Body)}
	if n := strings.IndexAny(t.Body[offset:], "\r\n"); n >= 0 {
		line.End = offset + n
	}
	return line
}

// Slice returns the text of s.
func (t Text) Slice(s Span) string { return t.Body[s.Start:s.End] }
