package format

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
)

// Ignore returns an edit that silences f by inserting a "# cfnfmt: ignore"
// comment. It reports false for a finding that no directive covers, such as a
// repair, and where a comment would change a value.
func (t *Template) Ignore(f Finding) (Edit, bool) {
	n := t.scalarAt(f.Edit)
	if n == nil || n.Repair {
		return Edit{}, false
	}
	// The end of the line may be inside a scalar, and so may its start, so each is tried on a copy.
	line := t.tree.LineAt(n.Start)
	indent := t.tree.Body[line.Start:][:lex.Indent(t.tree.Slice(line))]
	for _, directive := range []edit.Edit{
		{Span: text.Span{Start: line.End, End: line.End}, Replacement: " " + scope.IgnoreComment},
		{Span: text.Span{Start: line.Start, End: line.Start}, Replacement: indent + scope.IgnoreComment + t.tree.Newline()},
	} {
		if t.silences(directive, n.Start) {
			return t.edit(directive), true
		}
	}
	return Edit{}, false
}

// scalarAt returns the scalar that e replaces, or nil.
func (t *Template) scalarAt(e Edit) *syntax.Node {
	for n := range t.tree.All() {
		if n.Kind == syntax.Scalar && n.Form != syntax.Empty &&
			t.position(n.Start).Offset == e.Start.Offset && t.position(n.End).Offset == e.End.Offset {
			return n
		}
	}
	return nil
}

// silences reports whether inserting a directive covers offset, and changes no value.
func (t *Template) silences(directive edit.Edit, offset int) bool {
	edited, err := verify.Tree(t.tree, edit.Splice(t.tree.Body, []edit.Edit{directive}), verify.Claim{})
	if err != nil {
		return false
	}
	if directive.Start <= offset {
		offset += len(directive.Replacement)
	}
	return scope.Of(edited).Covers(offset)
}
