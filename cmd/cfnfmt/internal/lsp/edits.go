package lsp

import (
	"errors"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
)

// mostQuickFixes keeps the menu for a large selection usable.
const mostQuickFixes = 20

func (s *server) format(d *document, p documentParams) (any, error) {
	// A fault is already a diagnostic. As an error, it would pop up at each save.
	template, findings, err := s.check(d)
	if broken := (*config.Error)(nil); errors.As(err, &broken) {
		s.open.touchAll() // the client may not have told us that it changed
	}
	if template == nil {
		return []textEdit{}, nil
	}
	if p.Range != nil {
		findings = s.touching(d, findings, *p.Range)
	}
	return s.verifiedEdits(d, template, findings)
}

// touching returns the findings that overlap r, or that a bare cursor is at.
func (s *server) touching(d *document, findings []format.Finding, r textRange) []format.Finding {
	m := s.mapper(d)
	start, end := m.offsetOf(r.Start), m.offsetOf(r.End)
	if start == end {
		start, end = start-1, end+1
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f format.Finding) bool {
		return f.End.Offset <= start || f.Start.Offset >= end
	})
}

// verifiedEdits returns the edits of the findings that are not warnings.
func (s *server) verifiedEdits(d *document, template *format.Template, findings []format.Finding) ([]textEdit, error) {
	if _, err := template.Apply(findings); err != nil {
		return nil, err
	}
	edits, m := make([]textEdit, 0, 2*len(findings)), s.mapper(d)
	for _, f := range findings {
		if f.Severity == format.SeverityStyle {
			edits = m.appendEdits(edits, f.Edit)
		}
	}
	return edits, nil
}

func (s *server) codeActions(d *document, p documentParams) (any, error) {
	actions := []codeAction{}
	template, findings, _ := s.check(d)
	if template == nil {
		return actions, nil
	}
	here := s.touching(d, findings, *p.Range)
	// Editors ask at each move of the cursor, so do no more where there is nothing to fix.
	if len(here) == 0 && len(p.Context.Only) == 0 {
		return actions, nil
	}
	// Verifying all the edits vouches for each quick fix too.
	all, err := s.verifiedEdits(d, template, findings)
	if err != nil {
		return nil, err
	}
	if wants(p.Context.Only, kindQuickFix) {
		actions = s.appendQuickFixes(actions, d, template, here[:min(len(here), mostQuickFixes)])
	}
	if wants(p.Context.Only, kindFixAll) && len(all) > 0 {
		actions = append(actions, codeAction{Title: "Fix all quotes with cfnfmt", Kind: kindFixAll, Edit: s.workspaceEdit(d, all)})
	}
	return actions, nil
}

func (s *server) appendQuickFixes(actions []codeAction, d *document, template *format.Template, findings []format.Finding) []codeAction {
	add := func(title string, f format.Finding, edit format.Edit, preferred bool) {
		edits := s.workspaceEdit(d, s.mapper(d).appendEdits(nil, edit))
		actions = append(actions, codeAction{title, kindQuickFix, []diagnostic{diagnosticOf(f, s.mapper(d))}, preferred, edits})
	}
	for _, f := range findings {
		if f.Severity == format.SeverityStyle {
			add("Fix: "+f.Message, f, f.Edit, true)
		} else if f.Replacement != "" {
			add("Quote the value (changes what is deployed)", f, f.Edit, false)
		}
	}
	for _, f := range findings {
		if edit, ok := template.Ignore(f); ok {
			add("Ignore this line", f, edit, false)
			break
		}
	}
	return actions
}

// wants reports whether a client's filter admits kind. Kinds nest at dots.
func wants(only []string, kind string) bool {
	return len(only) == 0 || slices.ContainsFunc(only, func(o string) bool { return o == "" || strings.HasPrefix(kind+".", o+".") })
}

// workspaceEdit names the version where it can, so that a late edit is refused.
func (s *server) workspaceEdit(d *document, edits []textEdit) object {
	if s.versionedEdits {
		return object{"documentChanges": []object{{"textDocument": object{"uri": d.uri, "version": d.version}, "edits": edits}}}
	}
	return object{"changes": object{d.uri: edits}}
}
