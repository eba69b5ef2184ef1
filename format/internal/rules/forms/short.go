package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// startOfShortening stretches the edit in {"a":{Ref: b}} to the key, which may
// lose its quotes only with the space that comes before the tag.
func (r *rewriter) startOfShortening(c call, at site) int {
	if key, isGlued := strings.CutSuffix(r.Body[:at.start], ":"); isGlued && c.InFlow {
		return len(strings.TrimRight(key, lex.Blanks))
	}
	return at.start
}

// shorten writes a function that is a mapping with a tag. The tag takes the place of the
// key, on the owner's line, and the operand keeps its offset from what now owns it:
//
//	Name:                Name: !Join
//	  Fn::Join:     →      - "-"
//	    - "-"              - !Ref List
//	    - {Ref: List}
func (r *rewriter) shorten(c call, at site) {
	r.CopyTo(at.start)
	if !c.InFlow || r.Body[at.start-1] == ':' {
		r.Write(" ")
	}
	r.Write("!", c.name)
	r.SkipTo(c.nameEnd)
	if joined, ok := r.joinedAttribute(c); ok {
		r.replaceOperand(c, joined)
		return
	}
	if c.Form != syntax.Block {
		r.dropBraces(c, at)
		return
	}
	owner := site{start: c.nameEnd, from: c.Indent(), to: at.to, isItem: at.isItem}
	shift := owner.to - owner.from
	if at.isItem && r.hasOwnColumn(c) {
		shift = at.to + printer.ItemOffset - c.operand.Indent()
	}
	r.moveOperand(c, owner, shift, r.inside)
}

// hasOwnColumn reports whether the operand is lines that may move to any column together.
func (r *rewriter) hasOwnColumn(c call) bool {
	if c.operand.Form != syntax.BlockScalar {
		return c.operand.Form == syntax.Block
	}
	return c.operand.HasText() && r.Header(c.operand).IndentIndicator() == 0 && r.startsBesideName(c)
}

func (r *rewriter) startsBesideName(c call) bool {
	return !lex.SpansLines(r.Body[c.nameEnd:c.operand.Start])
}

// moveOperand copies the operand of a function in a block, and the comments that belong to it.
func (r *rewriter) moveOperand(c call, owner site, shift int, visit func(*syntax.Node, site)) {
	outer := r.Shift.By
	r.Shift.By = shift
	visit(c.operand, owner)
	r.CopyTo(c.End)
	if shift > 0 {
		r.DropTabs() // on a later line, one must be deeper than the owner
	}
	r.CopyCommentsOf(c.operand, owner.from)
	r.Shift.By = outer
}

// mayLoseBraces reports whether the operand of {Ref: X} is the same without them.
func (r *rewriter) mayLoseBraces(c call) bool {
	if c.Form == syntax.Block {
		return true
	}
	if strings.Contains(r.Body[c.operand.End:c.End], "#") || r.allowed.HasExempt(c.Span) {
		return false
	}
	return c.operand.Kind != syntax.Scalar || leavesBrackets(r.File, c.operand)
}

// dropBraces copies the operand of {Ref: X}. Its later lines stay in their columns.
func (r *rewriter) dropBraces(c call, at site) {
	r.Write(" ")
	r.SkipTo(c.operand.Start)
	if c.operand.Kind == syntax.Scalar {
		r.Write(printer.OutsideBrackets(r.File, c.operand, r.style))
	} else {
		r.inside(c.operand, at)
		r.CopyTo(c.operand.End)
	}
	r.SkipTo(c.End)
	r.EndToken()
}

// leavesBrackets reports whether a scalar in brackets means the same outside them.
func leavesBrackets(f *syntax.File, n *syntax.Node) bool {
	if n.Form == syntax.Plain && (strings.HasSuffix(n.Value, ":") || scalar.IsPlaceholder(n.Value, false)) {
		return false // a placeholder may stand for several items
	}
	return !lex.SpansLines(f.Slice(n.Span))
}
