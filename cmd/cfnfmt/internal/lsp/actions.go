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
	// maxQuickFixes is the number of findings in a selection that get a quick fix. The limit keeps the editor's menu
	// usable when the selection is large.
	maxQuickFixes = 20
	// maxQuickFixBytes limits the size of a response: once its quick fixes are larger than this, no more are added.
	maxQuickFixBytes = 256 << 10
	// maxEditsPerFix is the most text edits that a quick fix may have. A fix with more is sent as one large edit,
	// because each separate edit adds bytesPerEdit to the response.
	maxEditsPerFix = 1000
	// bytesPerEdit is the approximate size of a text edit in JSON, not counting its new text.
	bytesPerEdit = 100
	// maxUnrequestedFixAll is the size in bytes of the largest document for which the fix-all action is sent when the
	// client did not ask for that kind of action.
	maxUnrequestedFixAll = 100 << 10

	fixAllTitle = "Fix all with cfnfmt"
)

// codeActions answers textDocument/codeAction with the quick fixes for the findings in the range, and an action that
// fixes the whole document.
func (s *server) codeActions(d *document, p documentParams) (any, error) {
	actions := []codeAction{}
	// The error is ignored here because the user already sees it as a diagnostic.
	checked, _ := s.check(d)
	if checked.Template == nil {
		return actions, nil
	}
	if isKindRequested(p.Context.Only, kindQuickFix) {
		selected := s.findingsInRange(d, checked.Findings, *p.Range, markedExtent)
		var err error
		if actions, err = s.quickFixes(d, checked, selected); err != nil {
			return nil, err
		}
	}
	// Editors request all kinds of action whenever the cursor moves, and the fix-all action is costly to build. Unless
	// the client asked for it by kind, send it only along with a quick fix, and only for a small document.
	sendsFixAll := len(p.Context.Only) > 0 || len(actions) > 0 && len(d.Bytes) <= maxUnrequestedFixAll
	if isKindRequested(p.Context.Only, kindFixAll) && sendsFixAll {
		all, err := s.verifiedEdits(d, checked)
		if err != nil {
			return nil, err
		}
		if len(all) > 0 {
			actions = append(actions, codeAction{Title: fixAllTitle, Kind: kindFixAll, Edit: s.workspaceEdit(d, all)})
		}
	}
	return s.encodeActions(actions), nil
}

// quickFixes returns the fixes for the selected findings, without duplicates. It adds one "Ignore this line" action,
// for the first finding that a "# cfnfmt: ignore" comment can silence.
func (s *server) quickFixes(d *document, checked job.Result, selected []format.Finding) ([]codeAction, error) {
	template := checked.Template
	selected = selected[:min(len(selected), maxQuickFixes)]
	// Apply verifies all the edits in one run. If they are safe together, each is also safe when applied alone.
	if _, err := template.Apply(template.WithPartners(selected, checked.Findings)); err != nil {
		return nil, err
	}
	actions := []codeAction{} // A nil slice would be encoded as null instead of [].
	isOffered := map[format.Edit]bool{}
	size := 0
	for _, f := range selected {
		if isOffered[f.Edit] || size > maxQuickFixBytes {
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
	for _, f := range selected {
		if edit, ok := template.Ignore(f); ok {
			ignore, _ := s.quickFix(d, "Ignore this line", f, edit)
			return append(actions, ignore), nil
		}
	}
	return actions, nil
}

// fixOf returns the title and the edits of the quick fix for f. A fix may need several edits: a parameter's Default,
// its AllowedValues and the values it is compared with must all change together, or they would no longer match.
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

// suggestionTitle returns the title of the quick fix for a warning. Unlike formatting, such a fix changes the meaning
// of the template, so the title says so.
func suggestionTitle(warning format.Finding, edits int) string {
	rule, _ := style.Lookup(warning.Rule)
	action := rule.FixTitle
	if edits > 1 {
		action = fmt.Sprintf("Quote all %d values of this parameter", edits)
	}
	return action + " (changes what is deployed)"
}

// quickFix builds the code action that fixes f with the given edits. It also returns the action's approximate size in
// the response, in bytes.
func (s *server) quickFix(d *document, title string, f format.Finding, edits ...format.Edit) (codeAction, int) {
	m := s.mapper(d)
	var narrowed []textEdit
	for _, edit := range edits {
		narrowed = m.appendEdits(narrowed, edit)
	}
	if len(narrowed) > maxEditsPerFix {
		narrowed = []textEdit{m.asOneEdit(edits)}
	}
	size := 0
	for _, edit := range narrowed {
		size += bytesPerEdit + len(edit.NewText)
	}
	diagnostics := []diagnostic{diagnosticOf(f, m)}
	action := codeAction{Title: title, Kind: kindQuickFix, Diagnostics: diagnostics, Edit: s.workspaceEdit(d, narrowed)}
	return action, size
}

// isKindRequested reports whether the client wants code actions of the given kind. An empty list requests every kind.
// Kinds form a hierarchy, so "source.fixAll" also requests "source.fixAll.cfnfmt".
func isKindRequested(only []string, kind string) bool {
	includes := func(outer string) bool { return outer == "" || strings.HasPrefix(kind+".", outer+".") }
	return len(only) == 0 || slices.ContainsFunc(only, includes)
}

// workspaceEdit wraps edits in the protocol's WorkspaceEdit. It includes the document's version if the client supports
// that, so that the client rejects the edits if the user has changed the text in the meantime.
func (s *server) workspaceEdit(d *document, edits []textEdit) object {
	if !s.versionedEdits {
		return object{"changes": object{d.uri: edits}}
	}
	change := object{"textDocument": object{"uri": d.uri, "version": d.version}, "edits": edits}
	return object{"documentChanges": []object{change}}
}
