package format

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Ignore returns an edit that silences f by inserting a "# cfnfmt: ignore"
// comment. It reports false for a finding that no directive covers, such as a
// repair or a blank line, and where a comment would change a value.
func (t *Template) Ignore(f Finding) (Edit, bool) {
	span, ok := t.span(f.Edit)
	if rule, _ := style.Lookup(f.Rule); !ok || rule.NoIgnoreComment {
		return Edit{}, false
	}
	line := t.tree.LineAt(span.Start)
	indent := t.tree.Body[line.Start:][:lex.Indent(t.tree.Slice(line))]
	beside := edit.Edit{Span: text.Span{Start: line.End, End: line.End}, Replacement: " " + scope.IgnoreComment}
	if t.takesComment(line) {
		return t.edit(beside), true
	}
	// The start of the line may be inside a scalar too, so this is tried on a copy.
	above := edit.Edit{Span: text.Span{Start: line.Start, End: line.Start}}
	above.Replacement = indent + scope.IgnoreComment + t.tree.Newline()
	for _, directive := range []edit.Edit{beside, above} {
		if t.silences(directive, span.Start) {
			return t.edit(directive), true
		}
	}
	return Edit{}, false
}

// takesComment spares most lines a parse: a comment can plainly go at their end.
func (t *Template) takesComment(line text.Span) bool {
	// yaml.v3 allows some tabs on the lines below only if no comment comes before them.
	below := t.tree.Body[line.End:lex.SkipWhitespace(t.tree.Body, line.End)]
	if lex.HasUnicodeBreak(t.tree.Slice(line)) || strings.Contains(below, "\t") {
		return false
	}
	for n := range t.tree.All() {
		goesOn := line.End < n.End || n.Form == syntax.BlockScalar && line.End == n.End
		if n.Kind == syntax.Scalar && n.Start < line.End && goesOn {
			return false
		}
	}
	return true
}

// silences reports whether inserting a directive covers offset, and changes no value.
func (t *Template) silences(directive edit.Edit, offset int) bool {
	edited, err := verify.Tree(t.tree, edit.Splice(t.tree.Body, []edit.Edit{directive}), 0)
	if err != nil {
		return false
	}
	if directive.Start <= offset {
		offset += len(directive.Replacement)
	}
	return scope.Of(edited, scope.Limit{}).IsExempt(offset)
}
