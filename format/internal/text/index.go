package text

import (
	"sort"
	"strings"
	"unicode/utf8"
)

// stride is the distance in bytes between two checkpoints, which are the positions that an [Index] computes in advance.
// One checkpoint per line would not be enough, because a minified file is one very long line.
const stride = 256

// An Index converts any offset in [Text.Body] to a position in constant time. It stores checkpoints, which are cursors
// at regular intervals in the text. To convert an offset, it counts forward from the last checkpoint before that
// offset.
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

// Offset converts an offset in the file's raw bytes ([Text.Raw]) to an offset in the decoded text ([Text.Body]). It
// reports false if rawOffset is outside the file, in the byte order mark, or in the middle of a character. The end of
// the file is a valid offset.
func (x *Index) Offset(rawOffset int) (int, bool) {
	if t := x.checkpoints[0].text; t.utf16 == nil {
		offset := rawOffset - len(t.bom)
		return offset, offset == len(t.Body) || 0 <= offset && offset < len(t.Body) && utf8.RuneStart(t.Body[offset])
	}
	after := sort.Search(len(x.checkpoints), func(i int) bool { return x.checkpoints[i].at.Offset > rawOffset })
	cursor := x.checkpoints[max(0, after-1)]
	for cursor.at.Offset < rawOffset && cursor.offset < len(cursor.lines) {
		_, size := utf8.DecodeRuneInString(cursor.lines[cursor.offset:])
		cursor.Advance(cursor.offset + size)
	}
	return cursor.offset, cursor.at.Offset == rawOffset
}

// LineEnd returns the offset in [Text.Body] at which the given line ends, including its line break. Lines count from 1.
// For a number below 1, the result is 0. For the last line, or a number beyond it, the result is the end of the body.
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
