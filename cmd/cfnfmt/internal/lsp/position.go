package lsp

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"
)

// An encoding is the unit in which the client counts characters.
type encoding string

const (
	utf16Units encoding = "utf-16"
	utf8Units  encoding = "utf-8"
)

// A mapper converts between byte offsets and the protocol's positions, in which
// only LF, CRLF and CR end a line. It is linear for offsets in rising order.
type mapper struct {
	text   []byte
	units  encoding
	offset int
	at     position // of offset
}

func (s *server) mapper(d *document) *mapper { return &mapper{text: d.Bytes, units: s.units} }

func (m *mapper) rewind() { *m = mapper{text: m.text, units: m.units} }

// step moves past one character or line end.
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

// span leaves m at start, since the next span may overlap this one.
func (m *mapper) span(start, end int) textRange {
	first := m.position(start)
	ahead := *m
	return textRange{Start: first, End: ahead.position(end)}
}

// offsetOf takes a position past the end of a line or of the text for that end.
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
