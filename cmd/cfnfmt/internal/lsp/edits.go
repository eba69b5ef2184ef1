package lsp

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/narrow"
	"github.com/cfnfmt/cfnfmt/format"
)

func (s *server) format(d *document, p documentParams) (any, error) {
	// An error is already a diagnostic. In a response, it would pop up at each save.
	checked, err := s.check(d)
	if isConfigError(err) {
		s.open.touchAll() // the client may not have told us that it changed
	}
	if checked.Template == nil {
		return []textEdit{}, nil
	}
	if p.Range != nil {
		checked.Findings = s.touching(d, checked.Findings, *p.Range)
	}
	return s.verifiedEdits(d, checked)
}

// touching returns the findings that overlap r, or that a cursor with no selection is at.
func (s *server) touching(d *document, findings []format.Finding, r textRange) []format.Finding {
	m := s.mapper(d)
	start, end := m.offsetOf(r.Start), m.offsetOf(r.End)
	if start == end {
		start--
		end++
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f format.Finding) bool {
		return f.End.Offset <= start || f.Start.Offset >= end
	})
}

// verifiedEdits returns the edits of the findings that apply. The editor makes
// them itself, so Apply is called only to refuse an unsafe one.
func (s *server) verifiedEdits(d *document, checked job.Result) ([]textEdit, error) {
	if _, err := checked.Template.Apply(checked.Findings); err != nil {
		return nil, err
	}
	m := s.mapper(d)
	edits := []textEdit{} // never null in JSON
	for _, f := range checked.Findings {
		if f.Applies() {
			edits = m.appendEdits(edits, f.Edit)
		}
	}
	return edits, nil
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
