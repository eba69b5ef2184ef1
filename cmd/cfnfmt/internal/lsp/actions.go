package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const (
	// mostQuickFixes keeps the menu for a large selection usable.
	mostQuickFixes = 20
	// Once the quick fixes of a reply take largestQuickFixes bytes, no more are added.
	largestQuickFixes = 256 << 10
	// A fix of more than mostEditsInFix small edits is sent as one, since each costs sizeOfRange bytes.
	mostEditsInFix = 1000
	sizeOfRange    = 100
	// largestUnasked is the largest document whose fix-all action is sent to a client that did not name its kind.
	largestUnasked = 100 << 10

	fixAllTitle = "Fix all with cfnfmt"
)

func (s *server) codeActions(d *document, p documentParams) (any, error) {
	actions := []codeAction{}
	checked, _ := s.check(d) // an error is already a diagnostic
	if checked.Template == nil {
		return actions, nil
	}
	if wants(p.Context.Only, kindQuickFix) {
		var err error
		if actions, err = s.quickFixes(d, checked, s.touching(d, checked.Findings, *p.Range, shown)); err != nil {
			return nil, err
		}
	}
	// Editors ask for everything at each move of the cursor, and show little of it.
	isWorthwhile := len(p.Context.Only) > 0 || len(actions) > 0 && len(d.Bytes) <= largestUnasked
	if wants(p.Context.Only, kindFixAll) && isWorthwhile {
		all, err := s.verifiedEdits(d, checked)
		if err != nil {
			return nil, err
		}
		if len(all) > 0 {
			actions = append(actions, codeAction{Title: fixAllTitle, Kind: kindFixAll, Edit: s.workspaceEdit(d, all)})
		}
	}
	return s.inClientsForm(actions), nil
}

// quickFixes offers each fix for the findings once, and a directive for the first that can have one.
func (s *server) quickFixes(d *document, checked job.Result, here []format.Finding) ([]codeAction, error) {
	template := checked.Template
	here = here[:min(len(here), mostQuickFixes)]
	// Verifying these edits together vouches for each.
	if _, err := template.Apply(template.WithPartners(here, checked.Findings)); err != nil {
		return nil, err
	}
	actions := []codeAction{} // never null in JSON
	isOffered := map[format.Edit]bool{}
	size := 0
	for _, f := range here {
		if isOffered[f.Edit] || size > largestQuickFixes {
			continue
		}
		title, edits := fixOf(f, checked)
		if len(edits) == 0 {
			continue
		}
		for _, e := range edits {
			isOffered[e] = true
		}
		fix, fixSize := s.quickFix(d, title, f, edits...)
		fix.IsPreferred = f.Severity == format.SeverityStyle
		actions = append(actions, fix)
		size += fixSize
	}
	for _, f := range here {
		if edit, ok := template.Ignore(f); ok {
			ignore, _ := s.quickFix(d, "Ignore this line", f, edit)
			return append(actions, ignore), nil
		}
	}
	return actions, nil
}

// fixOf returns the edits that mend f, with those that must be made together with them.
func fixOf(f format.Finding, checked job.Result) (title string, edits []format.Edit) {
	if f.Severity == format.SeverityWarning {
		edits = checked.Template.Suggest(f)
		return suggestionTitle(f, len(edits)), edits
	}
	for _, partner := range checked.Template.WithPartners([]format.Finding{f}, checked.Findings) {
		edits = append(edits, partner.Edit)
	}
	if len(edits) > 1 {
		return "Fix: " + f.Message + ", and the parameter's other values likewise", edits
	}
	return "Fix: " + f.Message, edits
}

func suggestionTitle(warning format.Finding, edits int) string {
	rule, _ := style.Lookup(warning.Rule)
	action := rule.FixTitle
	if edits > 1 {
		action = fmt.Sprintf("Quote all %d values of this parameter", edits)
	}
	return action + " (changes what is deployed)"
}

// quickFix also returns about how many bytes the action takes in a reply.
func (s *server) quickFix(d *document, title string, f format.Finding, edits ...format.Edit) (codeAction, int) {
	m := s.mapper(d)
	var narrowed []textEdit
	for _, edit := range edits {
		narrowed = m.appendEdits(narrowed, edit)
	}
	if len(narrowed) > mostEditsInFix {
		narrowed = []textEdit{m.asOneEdit(edits)}
	}
	size := 0
	for _, edit := range narrowed {
		size += sizeOfRange + len(edit.NewText)
	}
	diagnostics := []diagnostic{diagnosticOf(f, m)}
	return codeAction{Title: title, Kind: kindQuickFix, Diagnostics: diagnostics, Edit: s.workspaceEdit(d, narrowed)}, size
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
