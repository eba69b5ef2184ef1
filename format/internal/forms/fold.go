package forms

import (
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// longestFold is the most characters that a list may have in brackets.
const longestFold = 60

// FoldLists puts a function's list in brackets if it is short, and holds only
// scalars and functions of a scalar. It is for formatted YAML that was made
// from JSON, which has no comments, anchors or scalars of several lines but blocks.
func FoldLists(f *syntax.File, st style.Style) []edit.Edit {
	var edits []edit.Edit
	for i := range f.Nodes {
		n := &f.Nodes[i]
		isOperand := n.Tagged || n.Parent != nil && cfn.NameOfMapping(n.Parent) != "" && f.KeyOf(n) != "Condition"
		if n.Kind != syntax.Sequence || n.Form != syntax.Block || !isOperand || len(n.Content) > longestFold {
			continue
		}
		if folded, ok := fold(f, n, &st); ok && utf8.RuneCountInString(folded) <= longestFold {
			span := text.Span{Start: n.Lead + 1, End: n.End}
			edits = append(edits, edit.Edit{Span: span, Replacement: " " + tagged(n, folded)})
		}
	}
	return edits
}

func fold(f *syntax.File, list *syntax.Node, st *style.Style) (string, bool) {
	padding := ""
	if st.Spacing == style.SpacingPadded {
		padding = " "
	}
	items := make([]string, len(list.Content))
	for i, item := range list.Content {
		isLongCall := cfn.NameOfMapping(item) != "" && !item.Tagged && !item.Content[1].Tagged
		value := item
		if isLongCall {
			value = item.Content[1]
		}
		if value.Kind != syntax.Scalar || value.Form == syntax.BlockScalar {
			return "", false
		}
		items[i] = tagged(value, inBrackets(f, value, st))
		if isLongCall {
			items[i] = "{" + padding + inBrackets(f, item.Content[0], st) + ": " + items[i] + padding + "}"
		}
	}
	return "[" + padding + strings.Join(items, ", ") + padding + "]", true
}

func tagged(n *syntax.Node, content string) string {
	if n.Tagged {
		return n.Tag + " " + content
	}
	return content
}

// inBrackets returns the spelling of a scalar that enters brackets.
func inBrackets(f *syntax.File, n *syntax.Node, st *style.Style) string {
	if n.Form == syntax.Plain && !scalar.Ambiguous(n.Value) && !scalar.Simple(n.Value, true) {
		return scalar.Enclose(n.Value, st)
	}
	return f.Slice(n.Span)
}
