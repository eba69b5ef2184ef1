package format

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
)

// Apply makes the [Template.Edits] of the given findings, and returns the edited file. If an edit changes more than its
// rule allows, Apply returns a [*VerifyError] and no output.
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

// Edits returns the edits that fix the given findings, in file order and without overlaps. It skips warnings, and does
// not verify the edits.
//
// You can pass any subset of the findings from one check. The result then includes any other edits of that check that
// the subset needs. For example, if a parameter's Default changes from "80" to 80, so must the "80" in its
// AllowedValues.
func (t *Template) Edits(findings []Finding) ([]Edit, error) {
	edits, err := t.editsOf(findings)
	public := make([]Edit, len(edits))
	cursor := t.tree.Cursor()
	for i, e := range edits {
		start, end := positionsOf(e.Span, &cursor)
		public[i] = Edit{Start: start, End: end, Replacement: e.Replacement}
	}
	return public, err
}

func (t *Template) editsOf(findings []Finding) ([]edit.Edit, error) {
	edits := make([]edit.Edit, 0, len(findings))
	var retypings []edit.Edit
	for _, f := range findings {
		if f.Severity == SeverityWarning {
			continue
		}
		span, ok := t.span(f.Edit)
		if !ok {
			return nil, misplacedEditError(f.Edit)
		}
		edits = append(edits, edit.Edit{Span: span, Replacement: f.Replacement, Rule: f.Rule, Merged: f.merged})
		if f.retypings != nil {
			retypings = *f.retypings
		}
	}
	return t.withoutEnclosedRepairs(t.withPartners(edits, retypings))
}

// withoutEnclosedRepairs sorts the edits, and leaves out each repair that lies inside another edit, because that edit
// makes the repair too. Any other overlap is an error.
func (t *Template) withoutEnclosedRepairs(edits []edit.Edit) ([]edit.Edit, error) {
	enclosingFirst := func(a, b edit.Edit) int {
		if a.Start == b.Start && a.IsRepair() != b.IsRepair() {
			return cmp.Compare(b.End, a.End)
		}
		return cmp.Compare(a.Start, b.Start)
	}
	if !slices.IsSortedFunc(edits, enclosingFirst) {
		slices.SortStableFunc(edits, enclosingFirst)
	}
	kept, done := edits[:0], 0
	for _, e := range edits {
		switch {
		case e.Start >= done:
			kept, done = append(kept, e), e.End
		case e.End > done || !e.IsRepair():
			return nil, misplacedEditError(t.edit(e))
		}
	}
	return kept, nil
}

func misplacedEditError(e Edit) error {
	const message = "the edit of bytes %d to %d overlaps another, or is outside the text"
	return &VerifyError{Position: e.Start, Message: fmt.Sprintf(message, e.Start.Offset, e.End.Offset)}
}
