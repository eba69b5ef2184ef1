package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// mostQuickFixes keeps the menu for a large selection usable.
const mostQuickFixes = 20

func (s *server) codeActions(d *document, p documentParams) (any, error) {
	actions := []codeAction{}
	checked, _ := s.check(d) // an error is already a diagnostic
	if checked.Template == nil {
		return actions, nil
	}
	here := s.touching(d, checked.Findings, *p.Range)
	// Editors ask at each move of the cursor, so do no more where there is nothing to fix.
	if len(here) == 0 && len(p.Context.Only) == 0 {
		return actions, nil
	}
	// Verifying all the edits vouches for each quick fix too.
	all, err := s.verifiedEdits(d, checked)
	if err != nil {
		return nil, err
	}
	if wants(p.Context.Only, kindQuickFix) {
		here = here[:min(len(here), mostQuickFixes)]
		actions = append(actions, s.quickFixes(d, checked.Template, here)...)
	}
	if wants(p.Context.Only, kindFixAll) && len(all) > 0 {
		actions = append(actions, codeAction{
			Title: "Fix all quotes with cfnfmt",
			Kind:  kindFixAll,
			Edit:  s.workspaceEdit(d, all),
		})
	}
	return s.inClientsForm(actions), nil
}

// quickFixes offers each finding's edit, and a directive for the first that can have one.
func (s *server) quickFixes(d *document, template *format.Template, findings []format.Finding) []codeAction {
	var actions []codeAction
	for _, f := range findings {
		if f.Applies() {
			fix := s.quickFix(d, "Fix: "+f.Message, f, f.Edit)
			fix.IsPreferred = true
			actions = append(actions, fix)
		} else if edits := template.Suggest(f); len(edits) > 0 {
			actions = append(actions, s.quickFix(d, suggestionTitle(f, len(edits)), f, edits...))
		}
	}
	for _, f := range findings {
		if edit, ok := template.Ignore(f); ok {
			return append(actions, s.quickFix(d, "Ignore this line", f, edit))
		}
	}
	return actions
}

func suggestionTitle(warning format.Finding, edits int) string {
	action := "Quote the value"
	switch {
	case edits > 1:
		action = fmt.Sprintf("Quote all %d values of this parameter", edits)
	case warning.Rule == style.SpacedReference:
		action = "Remove the spaces"
	case warning.Rule == style.CurlyQuotes:
		action = "Use straight quotes"
	}
	return action + " (changes what is deployed)"
}

func (s *server) quickFix(d *document, title string, f format.Finding, edits ...format.Edit) codeAction {
	m := s.mapper(d)
	var narrowed []textEdit
	for _, edit := range edits {
		narrowed = m.appendEdits(narrowed, edit)
	}
	return codeAction{
		Title:       title,
		Kind:        kindQuickFix,
		Diagnostics: []diagnostic{diagnosticOf(f, m)},
		Edit:        s.workspaceEdit(d, narrowed),
	}
}

// wants reports whether a client's filter admits kind. Kinds nest at dots.
func wants(only []string, kind string) bool {
	admits := func(outer string) bool { return outer == "" || strings.HasPrefix(kind+".", outer+".") }
	return len(only) == 0 || slices.ContainsFunc(only, admits)
}

// workspaceEdit names the version where it can, so that a late edit is refused.
func (s *server) workspaceEdit(d *document, edits []textEdit) object {
	if !s.versionedEdits {
		return object{"changes": object{d.uri: edits}}
	}
	change := object{"textDocument": object{"uri": d.uri, "version": d.version}, "edits": edits}
	return object{"documentChanges": []object{change}}
}
