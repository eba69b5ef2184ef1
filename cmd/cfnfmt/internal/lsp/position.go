package lsp

import (
	"bytes"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/narrow"
	"github.com/cfnfmt/cfnfmt/format"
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
	at     position
}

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
		m.offset, m.at = 0, position{}
	}
	for m.offset < min(offset, len(m.text)) {
		m.step()
	}
	return m.at
}

func (m *mapper) span(start, end int) textRange { return textRange{m.position(start), m.position(end)} }

// offsetOf takes a position past the end of a line or of the text for that end.
func (m *mapper) offsetOf(p position) int {
	if p.before(m.at) {
		m.offset, m.at = 0, position{}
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

// appendEdits appends the smallest edits that do e, so that the cursor and the
// folds stay where they are.
func (m *mapper) appendEdits(edits []textEdit, e format.Edit) []textEdit {
	start := e.Start.Offset
	for _, part := range narrow.Edits(string(m.text[start:e.End.Offset]), e.Replacement) {
		edits = append(edits, textEdit{
			Range:   m.span(start+part.Before.Start, start+part.Before.End),
			NewText: part.After.In(e.Replacement),
		})
	}
	return edits
}
