package text

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// stride is the number of bytes between the checkpoints of an [Index]. A checkpoint at the start of each line would not
// be enough, because a minified file is one very long line.
const stride = 256

// An Index converts any offset in [Text.Body] to a position in constant time. It keeps a [Cursor] as a checkpoint at
// regular intervals, and counts forward from the last checkpoint before the offset.
type Index struct {
	checkpoints []Cursor // checkpoints[i] is at the start of the character that contains the offset i*stride.
}

// Index builds an [Index] for t, in one pass over the text.
func (t *Text) Index() *Index {
	checkpoints := make([]Cursor, 1+len(t.Body)/stride)
	cursor := t.Cursor()
	for i := range checkpoints {
		offset := i * stride
		for offset > cursor.offset && offset < len(t.Body) && !utf8.RuneStart(t.Body[offset]) {
			offset--
		}
		cursor.Advance(offset)
		checkpoints[i] = cursor
	}
	return &Index{checkpoints: checkpoints}
}

// Position returns the position of an offset in [Text.Body].
func (x *Index) Position(offset int) Position {
	cursor := x.checkpoints[offset/stride]
	return cursor.Advance(offset)
}

// Offset converts an offset in [Text.Raw] to an offset in [Text.Body]. It reports false unless raw is at the start of a
// character of the body, or at the end of the file.
func (x *Index) Offset(raw int) (int, bool) {
	if t := x.checkpoints[0].text; t.utf16 == nil {
		offset := raw - len(t.bom)
		return offset, offset == len(t.Body) || 0 <= offset && offset < len(t.Body) && utf8.RuneStart(t.Body[offset])
	}
	after := sort.Search(len(x.checkpoints), func(i int) bool { return x.checkpoints[i].at.Offset > raw })
	cursor := x.checkpoints[max(0, after-1)]
	for cursor.at.Offset < raw && cursor.offset < len(cursor.lines) {
		_, size := utf8.DecodeRuneInString(cursor.lines[cursor.offset:])
		cursor.Advance(cursor.offset + size)
	}
	return cursor.offset, cursor.at.Offset == raw
}

// LineEnd returns the offset in [Text.Body] just after the given line and its line break. Lines count from 1. The
// result is 0 if line is less than 1, and the end of the body if line is the last line or beyond it.
func (x *Index) LineEnd(line int) int {
	after := sort.Search(len(x.checkpoints), func(i int) bool { return x.checkpoints[i].at.Line > line })
	if after == 0 {
		return 0
	}
	from := x.checkpoints[after-1]
	offset := from.offset
	for at := from.at.Line; at <= line; at++ {
		size := strings.IndexByte(from.lines[offset:], '\n')
		if size < 0 {
			return len(from.lines)
		}
		offset += size + 1
	}
	return offset
}
