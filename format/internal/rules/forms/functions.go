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

// Functions writes functions in the form that the style wants. The outermost one that
// changes is one edit, with all that is inside it:
//
//	Zone:                    Zone: !Select     the tag goes beside the key above,
//	  Fn::Select:              - 0             and the operand keeps its offset
//	    - 0            ↔       - !GetAZs ""    from whatever owns it
//	    - Fn::GetAZs: ""
var Functions = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Functions != style.FunctionsKeep && !f.Lines().KeepsColumns },
	Run:      functions,
}

func functions(f *pass.File) ([]edit.Edit, error) {
	r := rewriter{Template: f.Template(), Printer: printer.New(f.File, f.Style), style: f.Style, allowed: f.Lines()}
	for _, root := range f.Roots {
		r.inside(root, site{})
	}
	return r.Edits()
}

type rewriter struct {
	cfn.Template
	*printer.Printer
	style   *style.Style
	allowed scope.Lines
}

// A site is the place that a key or a dash, its owner, gives a node.
type site struct {
	start    int // where the node's text may start: after the indicator, or at the node if it is in brackets
	from, to int // the owner's column in the file, and in the output
	isItem   bool
}

// A call is a function, as it is written.
type call struct {
	*syntax.Node
	name    string
	operand *syntax.Node // the node itself in the short form
	nameEnd int          // after the tag, or the key's colon
}

// node rewrites n if it is a function in the other form, and any that are inside it.
func (r *rewriter) node(n *syntax.Node, at site) {
	name := cfn.FunctionOfTag(n.Tag)
	switch {
	case !n.Tagged:
		r.untagged(n, at)
	case name == "" || n.Anchor != "":
		r.inside(n, at)
	default:
		r.short(call{Node: n, name: name, operand: n, nameEnd: lex.PropertyEnd(r.Body, n.Head)}, at)
	}
}

// untagged is node for one that has no tag, or no longer.
func (r *rewriter) untagged(n *syntax.Node, at site) {
	name := cfn.FunctionOfMapping(n)
	if name == "" || r.style.Functions != style.FunctionsShort {
		r.inside(n, at)
		return
	}
	operand := n.Content[1]
	c := call{Node: n, name: name, operand: operand, nameEnd: operand.Indicator + 1}
	// A node takes one tag, so a function whose operand is another stays long.
	takesTag := !operand.Tagged && operand.Kind != syntax.Mapping && !n.IsExplicitAt(0)
	if takesTag && !r.keepsDottedString(c) && r.MayUseShortForm(n, name, operand) && r.mayRewrite(c, at) && r.mayLoseBraces(c) {
		r.edit(r.startOfShortening(c, at), "write !"+name, func() { r.shorten(c, at) })
	} else {
		r.inside(n, at)
	}
}

// short handles a function that is written with a tag.
func (r *rewriter) short(c call, at site) {
	isLong := r.style.Functions == style.FunctionsLong
	mayChange := (isLong || r.AllowsTag(c.Node, c.name)) && r.MayUseLongForm(c.Node, c.name, c.Node)
	switch {
	case !mayChange:
	case isLong || c.Kind == syntax.Mapping:
		if r.mayRewrite(c, at) && r.mayLengthenOperand(c) {
			r.edit(at.start, "write "+cfn.LongFormKey(c.name)+":", func() { r.lengthen(c, at) })
			return
		}
	default:
		if joined, ok := r.joinedAttribute(c); ok && r.mayRewrite(c, site{start: c.Head}) {
			r.edit(c.Head, "write !GetAtt "+text.Excerpt(joined), func() {
				r.CopyTo(c.nameEnd)
				r.replaceOperand(c, joined)
			})
			return
		}
	}
	r.inside(c.Node, at)
}

// inside goes through what is in n, and copies n if it is part of an edit.
func (r *rewriter) inside(n *syntax.Node, at site) {
	for i, child := range n.Content {
		inner := site{start: child.Head}
		if n.Form == syntax.Block {
			inner = site{start: child.Indicator + 1, from: n.Indent(), to: n.Indent() + r.Shift.By, isItem: child.IsItem()}
		}
		if child.IsKey || n.IsExplicitAt(i) {
			r.inside(child, inner)
		} else {
			r.node(child, inner)
		}
	}
	if r.InEdit() && n.Form == syntax.BlockScalar {
		r.CopyBlockScalar(n, at.to)
	}
}

// edit runs rewrite from start on, in an edit of its own unless one is open.
func (r *rewriter) edit(start int, message string, rewrite func()) {
	if r.InEdit() {
		r.CopyTo(start)
		rewrite()
		return
	}
	r.BeginEdit(start)
	rewrite()
	r.EndEdit(style.FunctionForm, message)
}

// mayRewrite reports whether the scope and the comments let c change.
func (r *rewriter) mayRewrite(c call, at site) bool {
	whole := text.Span{Start: at.start, End: c.End}
	if !mayReplace(r.Body, whole, r.allowed) {
		return false
	}
	if r.mayChangeLines(c, at) && r.allowed.IsReadByTool(text.Span{Start: at.start, End: c.endOfRewrite()}) {
		return false
	}
	// A comment before the operand would have no place.
	return !strings.Contains(r.Body[at.start:c.operand.Start], "#") &&
		!r.allowed.HasExempt(text.Span{Start: at.start - 1, End: c.nameEnd})
}

// mayChangeLines reports whether the other form of c can take more or fewer lines.
func (r *rewriter) mayChangeLines(c call, at site) bool {
	gainsLine := c.operand == c.Node && !c.InFlow && !at.isItem && at.start < c.Head
	return gainsLine || lex.SpansLines(r.Body[at.start:c.End])
}

// endOfRewrite returns the end of the text whose line breaks the other form of c can change. The lines
// of an operand in a block only move sideways, except that GetAtt's list is joined into one string.
func (c call) endOfRewrite() int {
	hasBraces := c.operand != c.Node && c.Form != syntax.Block
	if c.name == cfn.GetAtt || c.InFlow || hasBraces {
		return c.End
	}
	return c.nameEnd
}

// mayReplace reports whether span may be written anew. That can change the white space after it too.
func mayReplace(body string, span text.Span, allowed scope.Lines) bool {
	withWhiteAfter := text.Span{Start: span.Start, End: lex.NextToken(body, span.End)}
	return allowed.IsWithinLimit(span) && allowed.IsSafe(withWhiteAfter)
}
