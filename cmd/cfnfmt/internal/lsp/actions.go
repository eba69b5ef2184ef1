package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

const (
	// maxQuickFixes is the largest number of quick fixes that are offered for one selection. The limit keeps the
	// editor's menu usable when the user selects many findings.
	maxQuickFixes = 20
	// maxQuickFixBytes limits the size of a response. Once the quick fixes in a response exceed this many bytes in
	// total, no more fixes are added.
	maxQuickFixBytes = 256 << 10
	// maxEditsPerFix is the largest number of separate text edits in one quick fix. A fix that needs more edits is sent
	// as one large edit, because each separate edit makes the response about bytesPerEdit bytes longer.
	maxEditsPerFix = 1000
	// bytesPerEdit is the approximate size of a text edit in JSON, not counting its new text.
	bytesPerEdit = 100
	// maxUnrequestedFixAll is the size in bytes of the largest document for which the server offers the "Fix all"
	// action without being asked. For a larger document, the client must request that kind of action.
	maxUnrequestedFixAll = 100 << 10

	fixAllTitle = "Fix all with cfnfmt"
)

// codeActions answers the textDocument/codeAction request. It returns a quick fix for each finding in the requested
// range, and a "Fix all" action that fixes the whole document.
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
		if actions, err = s.quickFixes(d, checked.Template, selected); err != nil {
			return nil, err
		}
	}
	// Editors request code actions whenever the cursor moves, and the "Fix all" action is costly to build. So send that
	// action in only two cases: the client named the kinds of action that it wants, or the document is small and
	// already has a quick fix in this response.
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

// quickFixes returns the quick fixes for the selected findings, without duplicates. It also adds at most one "Ignore
// this line" action, which inserts a "# cfnfmt: ignore" comment. That action is for the first selected finding that
// such a comment can silence.
func (s *server) quickFixes(d *document, template *format.Template, selected []format.Finding) ([]codeAction, error) {
	selected = selected[:min(len(selected), maxQuickFixes)]
	// Check that the fixes are safe before offering them. One call to Apply is enough: if the edits are safe together,
	// then each fix is also safe on its own.
	if _, err := template.Apply(selected); err != nil {
		return nil, err
	}
	actions := []codeAction{} // A nil slice would be encoded as null instead of [].
	isOffered := map[format.Edit]bool{}
	size := 0
	for _, f := range selected {
		if isOffered[f.Edit] || size > maxQuickFixBytes {
			continue
		}
		title, edits := fixOf(f, template)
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

// fixOf returns the title and the edits of the quick fix for the finding f. One fix can need several edits. For
// example, a fix that unquotes a template parameter's Default: "80" must also unquote the "80" in its AllowedValues,
// and in any Equals that tests the parameter. Otherwise those values would no longer match.
func fixOf(f format.Finding, template *format.Template) (title string, edits []format.Edit) {
	if f.Severity == format.SeverityWarning {
		edits = template.Suggest(f)
		return suggestionTitle(f, len(edits)), edits
	}
	edits, _ = template.Edits([]format.Finding{f}) // The caller has applied this finding, so there is no error.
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

// isKindRequested reports whether the client wants code actions of the given kind. The list of requested kinds comes
// from the client, and an empty list requests every kind. A kind includes its subkinds, so a request for
// "source.fixAll" also covers "source.fixAll.cfnfmt".
func isKindRequested(requested []string, kind string) bool {
	includes := func(outer string) bool { return outer == "" || strings.HasPrefix(kind+".", outer+".") }
	return len(requested) == 0 || slices.ContainsFunc(requested, includes)
}

// workspaceEdit wraps the given text edits in the protocol's WorkspaceEdit object. If the client supports document
// versions, the object includes the version of d. The client then rejects the edits if the user has changed the text in
// the meantime.
func (s *server) workspaceEdit(d *document, edits []textEdit) object {
	if !s.versionedEdits {
		return object{"changes": object{d.uri: edits}}
	}
	change := object{"textDocument": object{"uri": d.uri, "version": d.version}, "edits": edits}
	return object{"documentChanges": []object{change}}
}
