// Package forms contains the passes that write a value in a different YAML or CloudFormation syntax:
//
//	Functions               switches intrinsic functions between the short form (!Ref A) and the long form (Ref: A)
//	Joins, RemainingJoins   rewrite a Join as the Sub, or the string, that gives the same text
//	Flow                    rewrites a flow collection that spans several lines in block style
//	Width                   chooses between flow style and block style by the width of the line
//	LiteralBlocks           rewrites a quoted string of several lines as a literal block
//
// Each pass decides what is safe to change, and uses package printer to write the new text.
//
// Two terms recur in this package. A value's owner is the key or dash that the value belongs to. A function's operand
// is everything after its name, such as A in !Ref A, or the whole list in !If [C, a, b].
//
// All of these passes change the indentation of lines. They therefore skip a file that has a placeholder such as
// {{ body | indent(8) }}, whose output is correct only at the current indentation.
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

// Flow is the pass that converts multi-line flow collections to block style. A nested collection that is on one line,
// such as [a, b] here, stays in flow style:
//
//	before           | after
//	Name:            | Name: !Join
//	  !Join ["-", [  |   - "-"
//	    [a, b], c]]  |   - - [a, b]
//	                 |     - c
//
// The pass skips a collection that the author probably meant as text, such as "FilterPattern: [ip, user]". Such a
// collection has the warning "not-a-string".
var Flow = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Flow == style.FlowOneLine && !f.Lines().KeepsColumns },
	Run:      flow,
}

func flow(f *pass.File) ([]edit.Edit, error) {
	p := printer.New(f.File, f.Style)
	p.Inline = func(n *syntax.Node) (string, bool) {
		if n.IsCollection() && len(n.Content) == 0 {
			return f.Body[n.Start:n.Start+1] + f.Body[n.End-1:n.End], true
		}
		staysOnOneLine := n.Form != syntax.FlowPair && !lex.SpansLines(f.Slice(n.Span))
		return printer.OutsideBrackets(f.File, n, f.Style), staysOnOneLine
	}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		// YAML does not allow block style inside flow style, so a nested collection can only be rewritten together with
		// the outermost one.
		isOutermost := n.Form == syntax.Flow && !n.InFlow
		if isOutermost && lex.SpansLines(f.Slice(n.Span)) && mayReprint(f, n) {
			p.BeginBlockEdit(n)
			p.EndEdit(style.FlowLines, "write brackets that span lines as a block")
		}
	}
	return p.Edits()
}

// mayReprint reports whether it is safe to rewrite n in flow style or in block style. A rewrite is unsafe if it would
// lose a comment or change a value.
//
// The node n must not be inside a flow collection. A comment between n and its key or dash is not detected here, so the
// caller must check for that comment.
func mayReprint(f *pass.File, n *syntax.Node) bool {
	isNotAString := func(w edit.Edit) bool { return w.Rule == style.NotAString }
	if n.IsKey || n.InKey || slices.ContainsFunc(f.WarningsIn(n.Span), isNotAString) || !mayChangeLineBreaks(f, n) {
		return false
	}
	subtree := f.Subtree(n)
	for i := range subtree {
		inner := &subtree[i]
		if inner.IsKey && !isSimpleKey(f.File, inner) ||
			inner.Kind == syntax.Scalar && !isSameOutsideFlow(f.File, inner) {
			return false
		}
	}
	return !f.HasCommentFrom(n.Head, n)
}

// mayChangeLineBreaks reports whether a pass may add or remove line breaks in n, or between n and its key or dash. It
// is false if a "# cfnfmt:" directive exempts that text, or if the text is outside the lines that the user asked to
// format. It is also false next to a comment such as "# checkov:skip", which another tool applies to a particular line.
func mayChangeLineBreaks(f *pass.File, n *syntax.Node) bool {
	whole := text.Span{Start: n.Head, End: n.End}
	if n.Indicator != syntax.NoIndicator {
		whole.Start = n.Indicator
	}
	return mayReplace(f.Body, whole, f.Lines()) && !f.Lines().HasExempt(whole) && !f.Lines().IsReadByTool(whole)
}

// isSimpleKey reports whether a key of a flow mapping can be written as an ordinary "key:" in a block mapping.
func isSimpleKey(f *syntax.File, key *syntax.Node) bool {
	const roomToRespell = 2 // YAML limits the length of a key, and a later pass might add two quotes
	return !key.IsCollection() && key.Form != syntax.Empty && key.Indicator == syntax.NoIndicator &&
		key.End-key.Head+roomToRespell < syntax.MaxKeySize && !lex.LooksLikeMarker(f.Body, key.Start)
}
