package lsp

import (
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

func (s *server) format(d *document, p documentParams) (any, error) {
	// An error is already a diagnostic. In a response, it would pop up at each save.
	checked, err := s.checkWith(config.NewResolver(s.options), d, p.Range)
	if isConfigError(err) {
		s.open.touchAll() // the client may not have told us that it changed
	}
	if checked.Template == nil {
		return []textEdit{}, nil
	}
	if p.Range != nil {
		edited := func(f format.Finding, _ []byte) (start, end int) { return f.Start.Offset, f.End.Offset }
		selected := s.touching(d, checked.Findings, *p.Range, edited)
		checked.Findings = checked.Template.WithPartners(selected, checked.Findings)
	}
	return s.verifiedEdits(d, checked)
}

// lines returns the lines that r has some of.
func (r textRange) lines() format.LineRange {
	lines := format.LineRange{First: int(r.Start.Line) + 1, Last: int(r.End.Line) + 1}
	if r.End.Character == 0 && r.End.Line > r.Start.Line {
		lines.Last--
	}
	return lines
}

// An extent returns the offsets that count as a finding's.
type extent func(f format.Finding, text []byte) (start, end int)

// touching returns the findings that overlap r. A cursor with no selection, or an insertion, need only be beside it.
func (s *server) touching(d *document, findings []format.Finding, r textRange, extentOf extent) []format.Finding {
	m := s.mapper(d)
	from, to := m.offsetOf(r.Start), m.offsetOf(r.End)
	var touched []format.Finding
	for _, f := range findings {
		start, end := extentOf(f, d.Bytes)
		isPoint := from == to || start == end
		if start < to && from < end || isPoint && start <= to && from <= end {
			touched = append(touched, f)
		}
	}
	return touched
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
	for _, part := range diff.Narrow(string(m.text[start:e.End.Offset]), e.Replacement) {
		edits = append(edits, textEdit{
			Range:   m.span(start+part.Before.Start, start+part.Before.End),
			NewText: part.After.In(e.Replacement),
		})
	}
	return edits
}

// asOneEdit returns the edit that does all of edits, which are in order.
func (m *mapper) asOneEdit(edits []format.Edit) textEdit {
	start := edits[0].Start.Offset
	var text []byte
	done := start
	for _, e := range edits {
		text = append(text, m.text[done:e.Start.Offset]...)
		text = append(text, e.Replacement...)
		done = e.End.Offset
	}
	return textEdit{Range: m.span(start, done), NewText: string(text)}
}
