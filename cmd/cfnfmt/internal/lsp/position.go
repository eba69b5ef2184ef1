package lsp

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"
)

// An encoding is the unit in which the client counts columns: UTF-16 code units, or UTF-8 bytes.
type encoding string

const (
	utf16Units encoding = "utf-16"
	utf8Units  encoding = "utf-8"
)

// A mapper converts between byte offsets in a text and the protocol's positions (a line and a column). In the protocol,
// only LF, CRLF and CR end a line. Each conversion scans on from where the previous conversion stopped, so converting
// offsets in increasing order takes linear time in total.
type mapper struct {
	text   []byte
	units  encoding
	offset int      // the byte offset that the mapper has reached
	at     position // the line and column of that offset
}

func (s *server) mapper(d *document) *mapper { return &mapper{text: d.Bytes, units: s.units} }

func (m *mapper) rewind() { *m = mapper{text: m.text, units: m.units} }

// step advances m past one character or one line break.
func (m *mapper) step() {
	r, size := utf8.DecodeRune(m.text[m.offset:])
	switch {
	case r == '\r' && bytes.HasPrefix(m.text[m.offset:], []byte("\r\n")):
		size = 2
		fallthrough
	case r == '\n', r == '\r':
		m.at = position{Line: m.at.Line + 1}
	case m.units == utf8Units:
		m.at.Character += uint32(size)
	default:
		m.at.Character += uint32(utf16.RuneLen(r))
	}
	m.offset += size
}

func (m *mapper) position(offset int) position {
	if offset < m.offset {
		m.rewind()
	}
	for m.offset < min(offset, len(m.text)) {
		m.step()
	}
	return m.at
}

// rangeOf converts two byte offsets to a range. To keep the next conversion fast, it leaves the mapper at the start of
// the range, not at the end. The next range might begin inside this one, and the mapper can move backwards only by
// scanning the text again from the beginning.
func (m *mapper) rangeOf(start, end int) textRange {
	first := m.position(start)
	ahead := *m
	return textRange{Start: first, End: ahead.position(end)}
}

// offsetOf converts a position to a byte offset. A position past the end of its line means the end of that line, and a
// position past the last line means the end of the text.
func (m *mapper) offsetOf(p position) int {
	if p.before(m.at) {
		m.rewind()
	}
	for m.offset < len(m.text) && m.at.before(p) {
		if c := m.text[m.offset]; m.at.Line == p.Line && (c == '\n' || c == '\r') {
			break
		}
		m.step()
	}
	return m.offset
}

func (p position) before(q position) bool {
	return p.Line < q.Line || p.Line == q.Line && p.Character < q.Character
}
