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

// Functions is the pass that rewrites intrinsic functions in the short form or the long form, whichever the style asks
// for. It makes one edit for each function that changes. That edit also contains the changes to any nested functions.
//
//	long form             | short form
//	Zone:                 | Zone: !Select
//	  Fn::Select:         |   - 0
//	    - 0               |   - !GetAZs ""
//	    - Fn::GetAZs: ""  |
//
// In both forms, the list is indented by the same amount from the key directly above it.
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
	// start is the earliest offset at which the node's new text can begin. In block style, that is just after the colon
	// or dash. Inside a flow collection, it is the start of the node itself.
	start                int
	oldColumn, newColumn int  // the owner's column in the input and in the output
	isItem               bool // the owner is the dash of a block list
}

// A call is one use of an intrinsic function. In the short form, Node is the tagged value, such as "!Ref A". In the
// long form, Node is the mapping with one key, such as "Ref: A".
type call struct {
	*syntax.Node
	name    string       // the function's name without "!" or "Fn::", such as Sub
	operand *syntax.Node // the function's argument; in the short form, this is Node itself
	nameEnd int          // the offset just after the tag, or just after the colon of the long form's key
}

// visit rewrites the intrinsic functions in n, including n itself, in the form that the style asks for.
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

// visitUntagged handles a node that has no tag. If the node is a long-form function and the style asks for the short
// form, visitUntagged rewrites the function. Otherwise it visits the node's children.
//
// A node also counts as untagged once its tag has been rewritten as a key, as when !Sub becomes Fn::Sub. The syntax
// tree still shows the tag, but the output does not have it.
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
	// In "Fn::Base64: Sub |", the operand has a warning that asks for the tag !Sub, so leave room for that tag.
	_, _, lacksTag := cfn.UntaggedBlockCall(r.File, operand)
	if takesTag && !lacksTag && !r.keepsDottedString(c) && r.MayUseShortForm(n, name, operand) &&
		r.mayRewrite(c, at) && r.mayDropBraces(c) {
		r.withinEdit(r.shortFormEditStart(c, at), "write !"+name, func() { r.writeShortForm(c, at) })
	} else {
		r.visitChildren(n, at)
	}
}

// visitShortForm handles a function that is written with a tag. With the setting "functions: long", it rewrites the
// function in the long form. With "functions: short", it makes only these two changes:
//
//	!Base64 {Ref: A}   →   Fn::Base64: !Ref A      The inner function gets the tag.
//	!GetAtt [A, B]     →   !GetAtt A.B
func (r *functionRewriter) visitShortForm(c call, at position) {
	isLong := r.style.Functions == style.FunctionsLong
	mayChange := (isLong || r.AllowsTag(c.Node, c.name)) && r.MayUseLongForm(c.Node, c.name, c.Node)
	switch {
	case !mayChange:
	case isLong || cfn.IsNestedCall(c.Node):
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

// visitChildren visits the nodes directly inside n, without changing the form of n itself. Two kinds of child also keep
// their form: keys, and the value of an explicit "?" key.
//
// A block scalar has no children, but it needs care if it is inside the edit being built. The lines below it must not
// be indented so far that they become part of its text. visitChildren copies the scalar with CopyBlockScalar, which
// tells the printer how far is too far.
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

// withinEdit moves the printer to the given start offset, and calls the rewrite function there. If an enclosing
// intrinsic function is already being rewritten, the change becomes part of that function's edit. Otherwise the change
// becomes a new edit with the given message.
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

// mayRewrite reports whether the call c may switch between the short form and the long form. It is false if:
//   - The call is outside the lines that the user asked to format, or a "# cfnfmt:" directive exempts it.
//   - The switch might move a value onto or off a line that a comment such as "# checkov:skip" applies to.
//   - There is a comment before the operand.
//   - Changing the white space in the call could change what a YAML parser reads.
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

// changesLineCount reports whether switching the call c between the short form and the long form might add or remove a
// line.
func (r *functionRewriter) changesLineCount(c call, at position) bool {
	gainsLine := c.operand == c.Node && !c.InFlow && !at.isItem && at.start < c.Head
	return gainsLine || lex.SpansLines(r.Body[at.start:c.End])
}

// endOfRewrite returns the offset up to which line breaks might be added or removed when c switches between the short
// form and the long form. Usually that is the end of the function's name, because the operand's lines are only
// reindented.
//
// In two cases it is the end of the whole call. One is a call in flow style. The other is a GetAtt, because a list on
// several lines can become the one-line string A.B.
func (c call) endOfRewrite() int {
	hasBraces := c.operand != c.Node && c.Form != syntax.Block
	if c.name == cfn.GetAtt || c.InFlow || hasBraces {
		return c.End
	}
	return c.nameEnd
}

// mayReplace reports whether a pass may replace the given span. The span must be within the lines that the user asked
// to format. It must also avoid the places where white space affects what a YAML parser reads (see
// [scope.Lines.IsSafe]). That second check extends to the next token, because a replacement can also change the white
// space after the span.
func mayReplace(body string, span text.Span, allowed scope.Lines) bool {
	withWhiteAfter := text.Span{Start: span.Start, End: lex.NextToken(body, span.End)}
	return allowed.IsWithinLimit(span) && allowed.IsSafe(withWhiteAfter)
}
