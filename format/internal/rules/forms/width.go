package forms

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Width chooses between brackets and a block, from the outside in. At a width of 30:
//
//	A: !If                            A: !If [b, c, d]     a function's list is in brackets if it fits,
//	  - b
//	  - c
//	  - d
//	E: [first, second, the third]  →  E:                   data leaves brackets that do not fit,
//	                                    - first ...
//	F:                                F: g                 and a value moves up if it fits
//	  g
var Width = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Width != style.WidthKeep && !f.Lines().KeepsColumns },
	Run:      width,
}

func width(f *pass.File) ([]edit.Edit, error) {
	w := fitter{File: f, Printer: printer.New(f.File, f.Style), width: int(f.Style.Width)}
	w.Inline = w.inline
	for _, root := range f.Roots {
		w.node(root)
	}
	return w.Edits()
}

type fitter struct {
	*pass.File
	*printer.Printer
	width int
}

// node fits a root, or a value or an item of a block.
func (w *fitter) node(n *syntax.Node) {
	isBelowKey := n.Parent != nil && !n.IsItem() && lex.SpansLines(w.Body[n.Indicator:n.Start])
	switch {
	case n.Form == syntax.Block:
		w.block(n)
	case n.Form == syntax.BlockScalar && isBelowKey:
		w.moveHeader(n)
	case n.Form == syntax.BlockScalar, n.Form == syntax.Empty, lex.SpansLines(w.Slice(n.Span)):
	case isBelowKey && w.fitsBesideOwner(n):
		w.rewrite(n, "move the value up beside its key")
	case len(n.Content) == 0 || text.FitsWidth(w.Body[lex.LineStart(w.Body, n.Start):n.End], w.width):
	case n.Parent != nil && w.isFunctionList(n) && w.fitsBesideOwner(n):
		w.rewrite(n, fmt.Sprintf("space the list evenly, and it fits in %d columns", w.width))
	default:
		w.rewrite(n, fmt.Sprintf("write the brackets as a block: the line is wider than %d columns", w.width))
	}
}

func (w *fitter) block(n *syntax.Node) {
	// A comment below the list may be an item that is commented out.
	if n.Parent != nil && w.isFunctionList(n) && w.fitsBesideOwner(n) {
		lineEnd := lex.NextLine(w.Body, n.End)
		message := fmt.Sprintf("write the function's list in brackets: it fits in %d columns", w.width)
		if w.EndOfComments(n, lineEnd, false) == lineEnd && w.rewrite(n, message) {
			return
		}
	}
	for i, child := range n.Content {
		if !child.IsKey && !n.IsExplicitAt(i) {
			w.node(child)
		}
	}
}

func (w *fitter) isFunctionList(n *syntax.Node) bool { return w.Template().Role(n).IsFunctionList }

// rewrite prints n anew, unless something in it or beside it must stay as written.
func (w *fitter) rewrite(n *syntax.Node, message string) bool {
	ok := !n.HoldsAnchor && !n.HoldsAlias && !w.HoldsComment(n) && !w.IsBeforeComment(n) && mayPrintAnew(w.File, n)
	if ok {
		w.BeginBlockEdit(n)
		w.EndEdit(style.LineWidth, message)
	}
	return ok
}

// roomBesideOwner returns the columns that are left for n after its key or dash, and its tag.
func (w *fitter) roomBesideOwner(n *syntax.Node) int {
	return w.width - text.Width(w.Body[lex.LineStart(w.Body, n.Indicator):n.Indicator+1]+" "+w.PropertiesOf(n))
}

func (w *fitter) fitsBesideOwner(n *syntax.Node) bool {
	room := w.roomBesideOwner(n)
	line, fits := w.oneLine(n, room)
	return fits && text.FitsWidth(line, room)
}

func (w *fitter) inline(n *syntax.Node) (string, bool) {
	if !n.IsCollection() {
		return w.oneLine(n, 0)
	}
	return w.oneLine(n, w.width-w.Column()-len(" "))
}

// oneLine returns n on one line, and false for a collection that must be a block in so little room.
func (w *fitter) oneLine(n *syntax.Node, room int) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case n.Kind == syntax.Scalar && n.InFlow && n.Form != syntax.Empty:
		spelling, _ := quoting.InBlock(w.File, n)
		return spelling, true
	case len(n.Content) == 0, n.Form == syntax.Flow && text.FitsWidth(written, room):
		return written, true
	case w.isFunctionList(n):
		return w.Brackets(n, room, w.inBrackets)
	}
	return "", false
}

// inBrackets returns the text of a scalar in brackets, and false for a node that may not stand there.
func (w *fitter) inBrackets(n *syntax.Node) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case strings.ContainsAny(n.Tag, scalar.ForbiddenInFlow), n.IsKey && n.Indicator != syntax.NoIndicator, n.InKey:
		return "", false
	case n.Kind == syntax.Sequence:
		return "", true
	case !text.FitsWidth(written, 2*w.width) || lex.SpansLines(written):
		return "", false // the bound only spares a long one the work
	case n.Kind == syntax.Mapping:
		return "", n.Form == syntax.Flow
	case n.Form != syntax.Plain && !n.IsQuoted():
		return "", false
	case isInBraces(n):
		return written, true
	}
	return quoting.InBrackets(w.File, n)
}

func isInBraces(n *syntax.Node) bool {
	for n.InFlow && n.Parent.Kind != syntax.Mapping {
		n = n.Parent
	}
	return n.InFlow
}

// moveHeader moves a block scalar's header up, and indents its text from the key.
//
//	Script:            Script: !Sub |
//	  !Sub |      →      echo
//	    echo
func (w *fitter) moveHeader(n *syntax.Node) {
	header := w.Header(n)
	if header.IndentIndicator() > 0 || !n.HasText() || n.HoldsAnchor || len(header) > w.roomBesideOwner(n) {
		return
	}
	if w.HoldsComment(n) || !mayMoveLines(w.File, n) {
		return
	}
	owner := n.Parent.Indent()
	w.BeginEdit(n.Indicator + 1)
	w.Write(" ", w.PropertiesOf(n))
	w.SkipTo(n.Start)
	w.Shift.By = owner + w.Indents().Mapping - n.Indent()
	w.CopyBlockScalar(n, owner)
	w.Shift.By = 0
	w.EndEdit(style.LineWidth, "move "+w.PropertiesOf(n)+string(header)+" up beside its key")
}
