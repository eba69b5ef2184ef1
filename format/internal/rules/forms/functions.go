package forms

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Functions rewrites intrinsic functions in the short form or the long form, whichever the style asks for. A function
// that changes is a single edit, which includes the changes to all the functions nested in it.
//
//	Zone:                    Zone: !Select     The tag goes on the line of the key above.
//	  Fn::Select:              - 0             The operand is indented as far from its new key
//	    - 0            ↔       - !GetAZs ""    as it was from its old key.
//	    - Fn::GetAZs: ""
var Functions = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Functions != style.FunctionsKeep && !f.Lines().KeepsColumns },
	Run:      functions,
}

func functions(f *pass.File) ([]edit.Edit, error) {
	p := printer.New(f.File, f.Style)
	r := functionRewriter{Template: f.Template(), Printer: p, style: f.Style, allowed: f.Lines()}
	for _, root := range f.Roots {
		r.visitChildren(root, position{})
	}
	return r.Edits()
}

// A functionRewriter walks the tree in the order of the file, and builds the edits of the [Functions] pass.
type functionRewriter struct {
	cfn.Template
	*printer.Printer
	style   *style.Style
	allowed scope.Lines
}

// A position describes where a node is, relative to its owner: the key or dash that the node belongs to.
type position struct {
	// start is the earliest offset at which the node's new text may begin. That is just after the colon or dash, or at
	// the node itself inside a flow collection.
	start                int
	oldColumn, newColumn int  // the owner's column in the input and in the output
	isItem               bool // the owner is the dash of a block list
}

// A call is one use of an intrinsic function. Its Node is the tagged value in the short form, and the mapping with one
// key in the long form.
type call struct {
	*syntax.Node
	name    string       // the function's name without "!" or "Fn::", such as Sub
	operand *syntax.Node // the function's argument; in the short form, the same node as Node
	nameEnd int          // the offset just after the tag, or just after the colon of the long form's key
}

// visit rewrites n if it is a function that is not in the wanted form, and does the same for the nodes inside n.
func (r *functionRewriter) visit(n *syntax.Node, at position) {
	name := cfn.FunctionOfTag(n.Tag)
	switch {
	case !n.Tagged:
		r.visitUntagged(n, at)
	case name == "" || n.Anchor != "":
		r.visitChildren(n, at)
	default:
		r.visitShortForm(call{Node: n, name: name, operand: n, nameEnd: lex.PropertyEnd(r.Body, n.Head)}, at)
	}
}

// visitUntagged rewrites n in the short form if n is a long-form function and the style asks for that. Otherwise it
// visits the children of n. Either n has no tag, or the caller has just replaced its tag with a long-form key.
func (r *functionRewriter) visitUntagged(n *syntax.Node, at position) {
	name := cfn.FunctionOfMapping(n)
	if name == "" || r.style.Functions != style.FunctionsShort {
		r.visitChildren(n, at)
		return
	}
	operand := n.Content[1]
	c := call{Node: n, name: name, operand: operand, nameEnd: operand.Indicator + 1}
	// A YAML node can have only one tag, so a function whose operand is another function keeps the long form.
	takesTag := !operand.Tagged && operand.Kind != syntax.Mapping && !n.IsExplicitAt(0)
	if takesTag && !r.keepsDottedString(c) && r.MayUseShortForm(n, name, operand) &&
		r.mayRewrite(c, at) && r.mayDropBraces(c) {
		r.withinEdit(r.shortFormEditStart(c, at), "write !"+name, func() { r.writeShortForm(c, at) })
	} else {
		r.visitChildren(n, at)
	}
}

// visitShortForm handles a function that is written with a tag. Under "functions: long" it writes the long form. Under
// "functions: short" it makes only these two changes:
//
//	!Base64 {Ref: A}   →   Fn::Base64: !Ref A      The inner function gets the tag.
//	!GetAtt [A, B]     →   !GetAtt A.B
func (r *functionRewriter) visitShortForm(c call, at position) {
	isLong := r.style.Functions == style.FunctionsLong
	mayChange := (isLong || r.AllowsTag(c.Node, c.name)) && r.MayUseLongForm(c.Node, c.name, c.Node)
	switch {
	case !mayChange:
	case isLong || c.Kind == syntax.Mapping:
		if r.mayRewrite(c, at) && r.operandSuitsLongForm(c) {
			r.withinEdit(at.start, "write "+cfn.LongFormKey(c.name)+":", func() { r.writeLongForm(c, at) })
			return
		}
	default:
		if joined, ok := r.joinedAttribute(c); ok && r.mayRewrite(c, position{start: c.Head}) {
			r.withinEdit(c.Head, "write !GetAtt "+text.Excerpt(joined), func() {
				r.CopyTo(c.nameEnd)
				r.replaceOperand(c, joined)
			})
			return
		}
	}
	r.visitChildren(c.Node, at)
}

// visitChildren visits the nodes directly inside n, and leaves the form of n itself alone. A key, or either half of an
// explicit "?" entry, is never rewritten as a function. If n is a block scalar inside an open edit, visitChildren
// copies it, so that the printer knows the column of its text.
func (r *functionRewriter) visitChildren(n *syntax.Node, at position) {
	for i, child := range n.Content {
		inner := position{start: child.Head}
		if n.Form == syntax.Block {
			inner.start, inner.isItem = child.Indicator+1, child.IsItem()
			inner.oldColumn, inner.newColumn = n.Indent(), n.Indent()+r.Shift.By
		}
		if child.IsKey || n.IsExplicitAt(i) {
			r.visitChildren(child, inner)
		} else {
			r.visit(child, inner)
		}
	}
	if r.InEdit() && n.Form == syntax.BlockScalar {
		r.CopyBlockScalar(n, at.newColumn)
	}
}

// withinEdit calls rewrite with the printer at the offset start. If the edit of an enclosing function is open, the
// change becomes part of that edit. Otherwise it gets a new edit with the given message.
func (r *functionRewriter) withinEdit(start int, message string, rewrite func()) {
	if r.InEdit() {
		r.CopyTo(start)
		rewrite()
		return
	}
	r.BeginEdit(start)
	rewrite()
	r.EndEdit(style.FunctionForm, message)
}

// mayRewrite reports whether c may change its form. A directive, a tool comment, a requested range of lines or a
// comment before the operand can forbid that.
func (r *functionRewriter) mayRewrite(c call, at position) bool {
	whole := text.Span{Start: at.start, End: c.End}
	if !mayReplace(r.Body, whole, r.allowed) {
		return false
	}
	if r.changesLineCount(c, at) && r.allowed.IsReadByTool(text.Span{Start: at.start, End: c.endOfRewrite()}) {
		return false
	}
	// The text before the operand is replaced, so a comment in that text would be lost.
	return !strings.Contains(r.Body[at.start:c.operand.Start], "#") &&
		!r.allowed.HasExempt(text.Span{Start: at.start - 1, End: c.nameEnd})
}

// changesLineCount reports whether switching c to its other form might add or remove a line.
func (r *functionRewriter) changesLineCount(c call, at position) bool {
	gainsLine := c.operand == c.Node && !c.InFlow && !at.isItem && at.start < c.Head
	return gainsLine || lex.SpansLines(r.Body[at.start:c.End])
}

// endOfRewrite returns the offset up to which switching the form of c can add or remove line breaks. Usually that is
// the end of the function's name, because the operand's lines are only indented differently. It is the end of the whole
// function in flow style, and for GetAtt, whose list is joined into one string.
func (c call) endOfRewrite() int {
	hasBraces := c.operand != c.Node && c.Form != syntax.Block
	if c.name == cfn.GetAtt || c.InFlow || hasBraces {
		return c.End
	}
	return c.nameEnd
}

// mayReplace reports whether span is within the requested lines, and contains no white space that is unsafe to change.
// The safety check extends to the next token, because a replacement can also change the white space after span.
func mayReplace(body string, span text.Span, allowed scope.Lines) bool {
	withWhiteAfter := text.Span{Start: span.Start, End: lex.NextToken(body, span.End)}
	return allowed.IsWithinLimit(span) && allowed.IsSafe(withWhiteAfter)
}
