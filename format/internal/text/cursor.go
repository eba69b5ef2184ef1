package text

import (
	"strings"
	"unicode/utf8"
)

// A Position is a place in a file, with the line and column that an editor would show. Lines and columns count from 1.
// LF, CRLF and CR each end a line, and a column is one code point. Offset counts the file's raw bytes ([Text.Raw]).
type Position struct {
	Offset, Line, Column int
}

// A Cursor converts offsets in [Text.Body] to positions. It moves only forward, so the offsets must be given in
// increasing order. A copy of a Cursor moves independently of the original.
type Cursor struct {
	text   *Text
	lines  string   // text.Body with each lone CR replaced by LF, so that every line break ends in LF
	offset int      // the cursor's offset in text.Body
	at     Position // the position of that offset
}

// Cursor returns a cursor at the start of t.
func (t *Text) Cursor() Cursor {
	c := Cursor{text: t, lines: t.Body, at: Position{Offset: len(t.bom), Line: 1, Column: 1}}
	if strings.Contains(t.Body, "\r") {
		c.lines = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(t.Body)
	}
	return c
}

// Advance moves the cursor forward to the given offset, and returns the position of that offset.
func (c *Cursor) Advance(offset int) Position {
	passed := c.lines[c.offset:offset]
	c.offset = offset
	c.at.Offset += c.text.EncodedSize(passed)
	if lines := strings.Count(passed, "\n"); lines > 0 {
		c.at.Line += lines
		c.at.Column = 1
		passed = passed[strings.LastIndexByte(passed, '\n')+1:]
	}
	c.at.Column += utf8.RuneCountInString(passed)
	return c.at
}

// Position returns the position of an offset in t.Body. Each call scans the text from the beginning. To convert many
// offsets, use a [Cursor] or an [Index] instead.
func (t *Text) Position(offset int) Position {
	cursor := t.Cursor()
	return cursor.Advance(offset)
}
