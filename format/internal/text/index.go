package text

import (
	"sort"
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
const stride = 256

// An Index gives the position of any offset in [Text.Body] in constant time.
type Index struct {
	text  Text
	lines string // Body, with an LF for each CR that ends a line alone
	marks []mark // marks[i] is at the character that holds offset i*stride
}

type mark struct {
	offset int
	at     Position
}

// Index reads t once, and returns its index.
func (t Text) Index() *Index {
	x := &Index{text: t, lines: t.Body, marks: make([]mark, 1+len(t.Body)/stride)}
	if strings.Contains(t.Body, "\r") {
		x.lines = strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(t.Body)
	}
	x.marks[0].at = Position{Offset: len(t.bom), Line: 1, Column: 1}
	for i := 1; i < len(x.marks); i++ {
		offset := i * stride
		for offset > x.marks[i-1].offset && offset < len(t.Body) && !utf8.RuneStart(t.Body[offset]) {
			offset--
		}
		x.marks[i] = mark{offset: offset, at: x.advance(x.marks[i-1], offset)}
	}
	return x
}

// Position returns the position of offset.
func (x *Index) Position(offset int) Position { return x.advance(x.marks[offset/stride], offset) }

// Offset returns the offset in Body for one in Raw, and false if no character starts there.
func (x *Index) Offset(raw int) (int, bool) {
	after := sort.Search(len(x.marks), func(i int) bool { return x.marks[i].at.Offset > raw })
	from := x.marks[max(0, after-1)]
	offset, at := from.offset, from.at.Offset
	for at < raw && offset < len(x.lines) {
		_, size := utf8.DecodeRuneInString(x.lines[offset:])
		at += len(x.text.Encode(x.lines[offset : offset+size]))
		offset += size
	}
	return offset, at == raw
}

// LineEnd returns the offset in Body after a line and its break: 0 before the
// first line, and the end of Body from the last on.
func (x *Index) LineEnd(line int) int {
	after := sort.Search(len(x.marks), func(i int) bool { return x.marks[i].at.Line > line })
	if after == 0 {
		return 0
	}
	from := x.marks[after-1]
	offset := from.offset
	for at := from.at.Line; at <= line; at++ {
		size := strings.IndexByte(x.lines[offset:], '\n')
		if size < 0 {
			return len(x.lines)
		}
		offset += size + 1
	}
	return offset
}

func (x *Index) advance(from mark, offset int) Position {
	at := from.at
	passed := x.lines[from.offset:offset]
	at.Offset += len(x.text.Encode(passed))
	if last := strings.LastIndexByte(passed, '\n'); last >= 0 {
		at.Line += strings.Count(passed, "\n")
		at.Column = 1
		passed = passed[last+1:]
	}
	at.Column += utf8.RuneCountInString(passed)
	return at
}
