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

// Ignore returns an edit that silences the finding f by inserting a "# cfnfmt: ignore" comment. It reports false if the
// comment has no effect on f's rule, as with an extra blank line or the missing quotes in "Action: *". It also reports
// false if inserting the comment would change a value.
func (t *Template) Ignore(f Finding) (Edit, bool) {
	span, ok := t.span(f.Edit)
	if rule, _ := style.Lookup(f.Rule); !ok || rule.NoIgnoreComment {
		return Edit{}, false
	}
	line := t.tree.LineAt(span.Start)
	indent := t.tree.Body[line.Start:][:lex.Indent(t.tree.Slice(line))]
	beside := edit.Edit{Span: text.Span{Start: line.End, End: line.End}, Replacement: " " + scope.IgnoreComment}
	if t.canEndInComment(line) {
		return t.edit(beside), true
	}
	// The comment can go at the end of the line, or on a new line above. Either place might be inside a multi-line
	// scalar, so try each place on a copy of the file.
	above := edit.Edit{Span: text.Span{Start: line.Start, End: line.Start}}
	above.Replacement = indent + scope.IgnoreComment + t.tree.Newline()
	for _, directive := range []edit.Edit{beside, above} {
		if t.silences(directive, span.Start) {
			return t.edit(directive), true
		}
	}
	return Edit{}, false
}

// canEndInComment reports whether it is certainly safe to append a comment to the given line. For most lines, this
// quick test avoids having to insert the comment and parse the file again.
func (t *Template) canEndInComment(line text.Span) bool {
	// Give up if the white space after this line contains a tab. yaml.v3 can accept such a tab in the original file,
	// but reject it once a comment has been added to this line.
	below := t.tree.Body[line.End:lex.SkipWhitespace(t.tree.Body, line.End)]
	if lex.HasUnicodeBreak(t.tree.Slice(line)) || strings.Contains(below, "\t") {
		return false
	}
	for n := range t.tree.All() {
		continuesBelow := line.End < n.End || n.Form == syntax.BlockScalar && line.End == n.End
		if n.Kind == syntax.Scalar && n.Start < line.End && continuesBelow {
			return false
		}
	}
	return true
}

// The silences method reports whether a "# cfnfmt: ignore" comment would silence the findings at the given offset,
// without changing any value. The directive argument is the edit that inserts the comment. The method tries that edit
// on a copy of the file.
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
