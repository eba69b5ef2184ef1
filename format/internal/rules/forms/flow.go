// Package forms holds the passes that change how the tree is written, and not
// what it means: the form of functions, and brackets against blocks.
package forms

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Flow turns brackets that span lines into blocks. It leaves those that a warning takes for text.
//
//	Name:                   Name: !Join
//	  !Join ["-", [     →     - "-"
//	    [a, b], c]]           - - [a, b]      brackets on one line stay
//	                            - c
var Flow = pass.Pass{
	IsWanted: func(f *pass.File) bool {
		return (f.Style.Flow == style.FlowOneLine || f.Style.Width != style.WidthKeep) && !f.Lines().KeepsColumns
	},
	Run: flow,
}

func flow(f *pass.File) ([]edit.Edit, error) {
	p := printer.New(f.File, f.Style)
	p.Inline = func(n *syntax.Node) (string, bool) {
		if n.IsCollection() && len(n.Content) == 0 {
			return f.Body[n.Start:n.Start+1] + f.Body[n.End-1:n.End], true
		}
		return printer.OutsideBrackets(f.File, n, f.Style), n.Form != syntax.FlowPair && !lex.SpansLines(f.Slice(n.Span))
	}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		// A block cannot stand in brackets, so the outermost decide for all.
		isOutermost := n.Form == syntax.Flow && !n.InFlow
		if isOutermost && lex.SpansLines(f.Slice(n.Span)) && mayPrintAnew(f, n) {
			p.BeginBlockEdit(n)
			p.EndEdit(style.FlowLines, "write brackets that span lines as a block")
		}
	}
	return p.Edits()
}

// mayPrintAnew reports whether n, which stands in a block or at the root, can be written
// in other brackets or in none with nothing lost. A comment before n is the caller's to judge.
func mayPrintAnew(f *pass.File, n *syntax.Node) bool {
	isTakenForText := func(w edit.Edit) bool { return w.Rule == style.NotAString }
	if n.IsKey || n.InKey || slices.ContainsFunc(f.WarningsIn(n.Span), isTakenForText) || !mayMoveLines(f, n) {
		return false
	}
	subtree := f.Subtree(n)
	for i := range subtree {
		inner := &subtree[i]
		if inner.IsKey && !isSimpleKey(f.File, inner) || inner.Kind == syntax.Scalar && !leavesBrackets(f.File, inner) {
			return false
		}
	}
	return !f.HasCommentFrom(n.Head, n)
}

// mayMoveLines reports whether the scope lets n gain or lose lines, from its key or dash on.
func mayMoveLines(f *pass.File, n *syntax.Node) bool {
	whole := text.Span{Start: n.Head, End: n.End}
	if n.Indicator != syntax.NoIndicator {
		whole.Start = n.Indicator
	}
	return mayReplace(f.Body, whole, f.Lines()) && !f.Lines().HasExempt(whole) && !f.Lines().IsReadByTool(whole)
}

// isSimpleKey reports whether a key in brackets can start a line of a block.
func isSimpleKey(f *syntax.File, key *syntax.Node) bool {
	const roomToRespell = 2
	return !key.IsCollection() && key.Form != syntax.Empty && key.Indicator == syntax.NoIndicator &&
		key.End-key.Head+roomToRespell < syntax.MaxKeySize && !lex.LooksLikeMarker(f.Body, key.Start)
}
