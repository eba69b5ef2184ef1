package format

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
)

// Apply makes the edits of the given findings, and returns the edited file. It skips warnings. You can pass any subset
// of the findings from one call of [Template.Check] or [Template.CheckLines]. If an edit changes more than its rule
// allows, Apply returns a [*VerifyError] and no output.
func (t *Template) Apply(findings []Finding) ([]byte, error) {
	edits, err := t.editsOf(findings)
	if err != nil {
		return nil, err
	}
	body, err := verify.Edits(t.tree, edits)
	if err != nil {
		return nil, publicError(err)
	}
	return []byte(t.tree.RawWith(body)), nil
}

// editsOf returns the edits of the given findings, in file order.
//
// A finding that is marked [Finding.Held] lies inside a larger finding whose edit already fixes it. If both findings
// are given, only the larger edit is returned.
func (t *Template) editsOf(findings []Finding) ([]edit.Edit, error) {
	enclosingFirst := func(a, b Finding) int {
		if a.Start.Offset == b.Start.Offset && a.Held != b.Held {
			return cmp.Compare(b.End.Offset, a.End.Offset)
		}
		return cmp.Compare(a.Start.Offset, b.Start.Offset)
	}
	if !slices.IsSortedFunc(findings, enclosingFirst) {
		findings = slices.SortedStableFunc(slices.Values(findings), enclosingFirst)
	}
	edits := make([]edit.Edit, 0, len(findings))
	done := 0
	for _, f := range findings {
		if f.Severity == SeverityWarning || f.Held && f.End.Offset <= done {
			continue
		}
		span, ok := t.span(f.Edit)
		if !ok || f.Start.Offset < done {
			const message = "the edit of bytes %d to %d overlaps another, or is outside the text"
			return nil, &VerifyError{Position: f.Start, Message: fmt.Sprintf(message, f.Start.Offset, f.End.Offset)}
		}
		edits = append(edits, edit.Edit{Span: span, Replacement: f.Replacement, Rule: f.Rule, Folded: f.Folded, Also: f.Also})
		done = f.End.Offset
	}
	return edits, nil
}
