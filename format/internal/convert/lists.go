package convert

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// maxFlowListWidth is the maximum width, in columns, of a list that [ShortLists] writes in flow style.
const maxFlowListWidth = 60

// ShortLists returns the edits that rewrite the operand lists of intrinsic functions in flow style. A list is rewritten
// only if it is short, and every item is a scalar or a function with a scalar operand. ShortLists does not handle
// comments or anchors, so f must be YAML that was converted from JSON and then formatted.
//
// Before:
//
//	Zone: !Select
//	  - 0
//	  - !GetAZs ""
//
// After:
//
//	Zone: !Select [0, !GetAZs ""]
func ShortLists(f *syntax.File, st style.Style) []edit.Edit {
	p := printer.New(f, &st)
	var edits []edit.Edit
	for i := range f.Nodes {
		list := &f.Nodes[i]
		isOperand := list.Tagged ||
			list.Parent != nil && cfn.FunctionOfMapping(list.Parent) != "" && f.KeyOf(list) != "Condition"
		if list.Kind != syntax.Sequence || list.Form != syntax.Block || !isOperand {
			continue
		}
		// spell returns the text of the node n in flow style, and reports whether n is allowed in a short list.
		spell := func(n *syntax.Node) (string, bool) {
			isLongCall := n.IsItem() && cfn.FunctionOfMapping(n) != "" && !n.Tagged && !n.Content[1].Tagged
			// A string such as "a,b" can be unquoted in block style, but needs quotes in flow style.
			if n.Form == syntax.Plain && !scalar.IsAmbiguous(n.Value) && !scalar.IsSimple(n.Value, true) {
				return scalar.AddQuotes(n.Value, &st), true
			}
			return f.Slice(n.Span), n == list || isLongCall || n.Kind == syntax.Scalar && n.Form != syntax.BlockScalar
		}
		if line, ok := p.Brackets(list, maxFlowListWidth, spell); ok {
			span := text.Span{Start: list.Indicator + 1, End: list.End}
			edits = append(edits, edit.Edit{Span: span, Replacement: " " + p.PropertiesOf(list) + line})
		}
	}
	return edits
}
