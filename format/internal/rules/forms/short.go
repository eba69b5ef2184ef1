package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// shortFormEditStart returns the start offset for the edit that rewrites c in the short form. Usually that is at.start.
//
// The exception is a key with no space after its colon, as in {"a":{Ref: b}}. The quoting pass can unquote "a" only
// because this edit adds the space, so the two edits must be applied together. Edits that touch are merged into one, so
// this edit starts directly after "a".
func (r *functionRewriter) shortFormEditStart(c call, at position) int {
	if key, isGlued := strings.CutSuffix(r.Body[:at.start], ":"); isGlued && c.InFlow {
		return len(strings.TrimRight(key, lex.Blanks))
	}
	return at.start
}

// writeShortForm rewrites a long-form function in the short form. The tag goes on the line of the parent key or dash,
// which is Name in this example. The operand is then indented as far from Name as it was from Fn::Join:
//
//	before             | after
//	Name:              | Name: !Join
//	  Fn::Join:        |   - "-"
//	    - "-"          |   - !Ref List
//	    - {Ref: List}  |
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

// operandMovesFreely reports whether the operand of c can be given any indentation without changing its value. That is
// always true of a block list or block mapping. A block scalar must meet three conditions: it is not empty, it has no
// indentation indicator (the 2 in |2), and its header is on the same line as the function's name.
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

// moveOperand copies the operand of a block-style function, and moves its lines sideways by the number of columns in
// shift. The comments below the operand move too, if they belong to it. The visit function is called on the operand, to
// rewrite any nested intrinsic functions.
func (r *functionRewriter) moveOperand(c call, owner position, shift int, visit func(*syntax.Node, position)) {
	outer := r.Shift.By
	r.Shift.By = shift
	visit(c.operand, owner)
	r.CopyTo(c.End)
	if shift > 0 {
		// A blank line or a comment below the operand might be indented with a tab. Such a tab is valid only if it is
		// further right than the operand's key. That key is moving right and might pass the tab, so turn the tabs into
		// spaces.
		r.ReplaceTabsAhead()
	}
	r.CopyCommentsOf(c.operand, owner.oldColumn)
	r.Shift.By = outer
}

// mayDropBraces reports whether it is safe to remove the braces from a function such as {Ref: X}. Removing them must
// not lose a comment, change the operand's value, or touch text that a "# cfnfmt:" directive protects. For a function
// that has no braces, the result is true.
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
	// In block style, a colon at the end would turn the scalar into a key. An unquoted placeholder is unsafe too:
	// another tool might replace it with several comma-separated items, which only works in flow style.
	if n.Form == syntax.Plain && (strings.HasSuffix(n.Value, ":") || scalar.IsPlaceholder(n.Value, false)) {
		return false
	}
	return !lex.SpansLines(f.Slice(n.Span))
}
