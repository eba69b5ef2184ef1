package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// shortFormEditStart returns the offset at which the edit that shortens c starts. If no space follows the colon, as in
// {"a":{Ref: b}}, the edit starts at the end of the key "a". The key can lose its quotes only once this edit has added
// the space, and edits that touch are merged, so neither change can be applied without the other.
func (r *functionRewriter) shortFormEditStart(c call, at position) int {
	if key, isGlued := strings.CutSuffix(r.Body[:at.start], ":"); isGlued && c.InFlow {
		return len(strings.TrimRight(key, lex.Blanks))
	}
	return at.start
}

// writeShortForm rewrites a long-form function in the short form. The tag goes on the line of the key or dash that owns
// the function. The operand is then indented as far from that key as it was from the function's key:
//
//	Name:                Name: !Join
//	  Fn::Join:     →      - "-"
//	    - "-"              - !Ref List
//	    - {Ref: List}
func (r *functionRewriter) writeShortForm(c call, at position) {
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
	owner := position{start: c.nameEnd, oldColumn: c.Indent(), newColumn: at.newColumn, isItem: at.isItem}
	shift := owner.newColumn - owner.oldColumn
	if at.isItem && r.operandMovesFreely(c) {
		shift = at.newColumn + printer.ItemOffset - c.operand.Indent()
	}
	r.moveOperand(c, owner, shift, r.visitChildren)
}

// operandMovesFreely reports whether the lines of the operand can be given any indentation without changing its value.
// That is true of a block collection. It is also true of a block scalar that has text, has no indentation indicator,
// and has its header on the line of the function's name.
func (r *functionRewriter) operandMovesFreely(c call) bool {
	if c.operand.Form != syntax.BlockScalar {
		return c.operand.Form == syntax.Block
	}
	return c.operand.HasText() && r.Header(c.operand).IndentIndicator() == 0 && r.startsBesideName(c)
}

// startsBesideName reports whether the operand starts on the same line as the function's name.
func (r *functionRewriter) startsBesideName(c call) bool {
	return !lex.SpansLines(r.Body[c.nameEnd:c.operand.Start])
}

// moveOperand copies the operand of a block-style function, and the comments below that belong to it, moving their
// lines by shift columns. It calls visit on the operand to rewrite any nested functions.
func (r *functionRewriter) moveOperand(c call, owner position, shift int, visit func(*syntax.Node, position)) {
	outer := r.Shift.By
	r.Shift.By = shift
	visit(c.operand, owner)
	r.CopyTo(c.End)
	if shift > 0 {
		// A tab on a following line is valid only to the right of the operand's key, which has just moved right.
		r.ReplaceTabsAhead()
	}
	r.CopyCommentsOf(c.operand, owner.oldColumn)
	r.Shift.By = outer
}

// mayDropBraces reports whether a function such as {Ref: X} can lose its braces without losing a comment, touching text
// that a directive covers, or changing the operand. It is true for a function that has no braces.
func (r *functionRewriter) mayDropBraces(c call) bool {
	if c.Form == syntax.Block {
		return true
	}
	if strings.Contains(r.Body[c.operand.End:c.End], "#") || r.allowed.HasExempt(c.Span) {
		return false
	}
	return c.operand.Kind != syntax.Scalar || isSameOutsideFlow(r.File, c.operand)
}

// dropBraces copies the operand of a function such as {Ref: X}, and deletes the closing brace. If the operand spans
// several lines, the lines after the first keep their indentation.
func (r *functionRewriter) dropBraces(c call, at position) {
	r.Write(" ")
	r.SkipTo(c.operand.Start)
	if c.operand.Kind == syntax.Scalar {
		r.Write(printer.OutsideBrackets(r.File, c.operand, r.style))
	} else {
		r.visitChildren(c.operand, at)
		r.CopyTo(c.operand.End)
	}
	r.SkipTo(c.End)
	r.EndToken()
}

// isSameOutsideFlow reports whether the scalar n can be moved out of a flow collection unchanged and still mean the
// same.
func isSameOutsideFlow(f *syntax.File, n *syntax.Node) bool {
	// In block style, a final colon would make the scalar a key. An unquoted placeholder may expand to several
	// comma-separated items, which only works in flow style.
	if n.Form == syntax.Plain && (strings.HasSuffix(n.Value, ":") || scalar.IsPlaceholder(n.Value, false)) {
		return false
	}
	return !lex.SpansLines(f.Slice(n.Span))
}
