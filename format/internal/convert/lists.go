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

// longestBrackets is the most columns that a list may have in brackets.
const longestBrackets = 60

// ShortLists puts a function's list in brackets if it is short, and holds only scalars
// and functions of a scalar. f is the formatted YAML, which has no comments or anchors.
//
//	Zone: !Select
//	  - 0             →     Zone: !Select [0, !GetAZs ""]
//	  - !GetAZs ""
func ShortLists(f *syntax.File, st style.Style) []edit.Edit {
	p := printer.New(f, &st)
	var edits []edit.Edit
	for i := range f.Nodes {
		list := &f.Nodes[i]
		isOperand := list.Tagged || list.Parent != nil && cfn.FunctionOfMapping(list.Parent) != "" && f.KeyOf(list) != "Condition"
		if list.Kind != syntax.Sequence || list.Form != syntax.Block || !isOperand {
			continue
		}
		spell := func(n *syntax.Node) (string, bool) {
			isLongCall := n.IsItem() && cfn.FunctionOfMapping(n) != "" && !n.Tagged && !n.Content[1].Tagged
			if n.Form == syntax.Plain && !scalar.IsAmbiguous(n.Value) && !scalar.IsSimple(n.Value, true) {
				return scalar.AddQuotes(n.Value, &st), true
			}
			return f.Slice(n.Span), n == list || isLongCall || n.Kind == syntax.Scalar && n.Form != syntax.BlockScalar
		}
		if line, ok := p.Brackets(list, longestBrackets, spell); ok {
			span := text.Span{Start: list.Indicator + 1, End: list.End}
			edits = append(edits, edit.Edit{Span: span, Replacement: " " + p.PropertiesOf(list) + line})
		}
	}
	return edits
}
