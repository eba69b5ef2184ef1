package lsp

import (
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

// format answers the requests textDocument/formatting and textDocument/rangeFormatting. For the second request, p
// contains the range to format.
func (s *server) format(d *document, p documentParams) (any, error) {
	// If the check fails, do not return its error to the client. The user already sees the error as a diagnostic, and
	// an error response would open a pop-up on every save.
	checked, err := s.checkWith(config.NewResolver(s.options), d, p.Range)
	if isConfigError(err) {
		// The configuration might have become invalid without the client reporting a change to it. Refresh all
		// diagnostics, so that the user sees the error.
		s.open.markAllStale()
	}
	if checked.Template == nil {
		return []textEdit{}, nil
	}
	if p.Range != nil {
		edited := func(f format.Finding, _ []byte) (start, end int) { return f.Start.Offset, f.End.Offset }
		checked.Findings = s.findingsInRange(d, checked.Findings, *p.Range, edited)
	}
	return s.verifiedEdits(d, checked)
}

// lines returns the lines that the range r covers in whole or in part, numbered from 1. If r spans several lines and
// ends at the very start of a line, that last line is not included.
func (r textRange) lines() format.LineRange {
	lines := format.LineRange{First: int(r.Start.Line) + 1, Last: int(r.End.Line) + 1}
	if r.End.Character == 0 && r.End.Line > r.Start.Line {
		lines.Last--
	}
	return lines
}

// An extentFunc returns the byte offsets at which a finding starts and ends in the document. findingsInRange uses them
// to decide whether the user has selected the finding.
//
// A code action uses the underlined text, because that is where the user puts the cursor to get a fix. Range formatting
// uses all the text that the finding's edit replaces, because the user might have selected a part that is not
// underlined.
type extentFunc func(f format.Finding, text []byte) (start, end int)

// findingsInRange returns the findings that overlap the range r. A finding that ends exactly where r starts, or starts
// exactly where r ends, normally does not count. It does count if r is empty (a cursor with no selection), or if the
// finding is empty (an insertion).
func (s *server) findingsInRange(d *document, all []format.Finding, r textRange, extentOf extentFunc) []format.Finding {
	m := s.mapper(d)
	from, to := m.offsetOf(r.Start), m.offsetOf(r.End)
	var touched []format.Finding
	for _, f := range all {
		start, end := extentOf(f, d.Bytes)
		isPoint := from == to || start == end
		if start < to && from < end || isPoint && start <= to && from <= end {
			touched = append(touched, f)
		}
	}
	return touched
}

// verifiedEdits returns the text edits that format the document, or an error if an edit is unsafe. It calls
// Template.Apply only to verify the edits, and discards the formatted text, because the editor applies the edits
// itself.
func (s *server) verifiedEdits(d *document, checked job.Result) ([]textEdit, error) {
	if _, err := checked.Template.Apply(checked.Findings); err != nil {
		return nil, err
	}
	whole, err := checked.Template.Edits(checked.Findings)
	m := s.mapper(d)
	edits := []textEdit{} // A nil slice would be encoded as null instead of [].
	for _, e := range whole {
		edits = m.appendEdits(edits, e)
	}
	return edits, err
}

// appendEdits splits the edit e into small text edits that have the same effect, and appends those to the given list.
// Small edits leave the editor's cursor and folded regions in place.
func (m *mapper) appendEdits(edits []textEdit, e format.Edit) []textEdit {
	start := e.Start.Offset
	for _, part := range diff.Narrow(string(m.text[start:e.End.Offset]), e.Replacement) {
		edits = append(edits, textEdit{
			Range:   m.rangeOf(start+part.Before.Start, start+part.Before.End),
			NewText: part.After.In(e.Replacement),
		})
	}
	return edits
}

// asOneEdit merges edits into a single text edit, which also covers the unchanged text between them. The edits must be
// sorted by position.
func (m *mapper) asOneEdit(edits []format.Edit) textEdit {
	start := edits[0].Start.Offset
	var text []byte
	done := start
	for _, e := range edits {
		text = append(text, m.text[done:e.Start.Offset]...)
		text = append(text, e.Replacement...)
		done = e.End.Offset
	}
	return textEdit{Range: m.rangeOf(start, done), NewText: string(text)}
}
