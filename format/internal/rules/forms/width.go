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

// Width chooses between flow style and block style by the width of the line, for outer collections before inner ones.
// With a width of 30:
//
//	A: !If                            A: !If [b, c, d]     A function's list uses flow style if it fits.
//	  - b
//	  - c
//	  - d
//	E: [first, second, the third]  →  E:                   A flow collection that is too wide becomes a block.
//	                                    - first ...
//	F:                                F: g                 A value moves up beside its key if it fits.
//	  g
var Width = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Width != style.WidthKeep && !f.Lines().KeepsColumns },
	Run:      width,
}

func width(f *pass.File) ([]edit.Edit, error) {
	w := widthFitter{File: f, Printer: printer.New(f.File, f.Style), width: int(f.Style.Width)}
	w.Inline = w.inline
	for _, root := range f.Roots {
		w.fit(root)
	}
	return w.Edits()
}

// A widthFitter builds the edits of the [Width] pass.
type widthFitter struct {
	*pass.File
	*printer.Printer
	width int
}

// fit rewrites n, or the nodes inside n, to suit the width. n must not be a key or be inside a flow collection.
func (w *widthFitter) fit(n *syntax.Node) {
	isBelowKey := n.Parent != nil && !n.IsItem() && lex.SpansLines(w.Body[n.Indicator:n.Start])
	switch {
	case n.Form == syntax.Block:
		w.fitBlock(n)
	case n.Form == syntax.BlockScalar && isBelowKey:
		w.moveHeader(n)
	case n.Form == syntax.BlockScalar, n.Form == syntax.Empty, lex.SpansLines(w.Slice(n.Span)):
		// The value is empty or takes several lines, so it cannot be moved or joined.
	case isBelowKey && w.fitsBesideOwner(n):
		w.rewrite(n, "move the value up beside its key")
	case len(n.Content) == 0 || text.FitsWidth(w.Body[lex.LineStart(w.Body, n.Start):n.End], w.width):
		// The line already fits, or the value has no entries to spread over several lines.
	case n.Parent != nil && w.isFunctionList(n) && w.fitsBesideOwner(n):
		w.rewrite(n, fmt.Sprintf("space the list evenly, and it fits in %d columns", w.width))
	default:
		w.rewrite(n, fmt.Sprintf("write the brackets as a block: the line is wider than %d columns", w.width))
	}
}

// fitBlock rewrites the block collection n in flow style if n is a function's list and fits on one line. Otherwise it
// fits each value in n.
func (w *widthFitter) fitBlock(n *syntax.Node) {
	if n.Parent != nil && w.isFunctionList(n) && w.fitsBesideOwner(n) {
		lineEnd := lex.NextLine(w.Body, n.End)
		message := fmt.Sprintf("write the function's list in brackets: it fits in %d columns", w.width)
		// A comment below the list may be a commented-out item, so a list with such a comment stays in block style.
		if w.EndOfComments(n, lineEnd, false) == lineEnd && w.rewrite(n, message) {
			return
		}
	}
	for i, child := range n.Content {
		if !child.IsKey && !n.IsExplicitAt(i) {
			w.fit(child)
		}
	}
}

// isFunctionList reports whether n is the argument list of an intrinsic function, or a list nested in such a list.
func (w *widthFitter) isFunctionList(n *syntax.Node) bool { return w.Template().Role(n).IsFunctionList }

// rewrite prints n again to suit the width, and reports whether it did. It leaves n alone if n contains an anchor, an
// alias or a comment, if a comment follows n on its line, or if [mayReprint] forbids the change.
func (w *widthFitter) rewrite(n *syntax.Node, message string) bool {
	ok := !n.ContainsAnchor && !n.ContainsAlias && !w.ContainsComment(n) && !w.HasTrailingComment(n) && mayReprint(w.File, n)
	if ok {
		w.BeginBlockEdit(n)
		w.EndEdit(style.LineWidth, message)
	}
	return ok
}

// roomBesideOwner returns how many columns are left for n on the line of its key or dash, after n's tag and anchor.
func (w *widthFitter) roomBesideOwner(n *syntax.Node) int {
	return w.width - text.Width(w.Body[lex.LineStart(w.Body, n.Indicator):n.Indicator+1]+" "+w.PropertiesOf(n))
}

// fitsBesideOwner reports whether all of n fits on the line of its key or dash.
func (w *widthFitter) fitsBesideOwner(n *syntax.Node) bool {
	room := w.roomBesideOwner(n)
	line, fits := w.oneLine(n, room)
	return fits && text.FitsWidth(line, room)
}

// inline is the printer's Inline function. It keeps a collection on the current line only if there is room for it.
func (w *widthFitter) inline(n *syntax.Node) (string, bool) {
	if !n.IsCollection() {
		return w.oneLine(n, 0)
	}
	return w.oneLine(n, w.width-w.Column()-len(" "))
}

// oneLine returns the text of n on one line. It reports false for a collection that must be written in block style,
// because it is wider than room columns or cannot use flow style. The width of a scalar is not checked.
func (w *widthFitter) oneLine(n *syntax.Node, room int) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case n.Kind == syntax.Scalar && n.InFlow && n.Form != syntax.Empty:
		spelling, _ := quoting.InBlock(w.File, n)
		return spelling, true
	case len(n.Content) == 0, n.Form == syntax.Flow && text.FitsWidth(written, room):
		return written, true
	case w.isFunctionList(n):
		return w.Brackets(n, room, w.spellInFlow)
	}
	return "", false
}

// spellInFlow is the [printer.Speller] for a function's list. It returns the text that a scalar has in flow style, and
// reports false for a node that must not be written in flow style.
func (w *widthFitter) spellInFlow(n *syntax.Node) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case strings.ContainsAny(n.Tag, scalar.ForbiddenInFlow), n.IsKey && n.Indicator != syntax.NoIndicator, n.InKey:
		return "", false
	case n.Kind == syntax.Sequence:
		return "", true
	case !text.FitsWidth(written, 2*w.width) || lex.SpansLines(written):
		// The width test is only a shortcut: it avoids respelling a value that is far too long to fit.
		return "", false
	case n.Kind == syntax.Mapping:
		return "", n.Form == syntax.Flow
	case n.Form != syntax.Plain && !n.IsQuoted():
		return "", false
	case isInBraces(n):
		return written, true
	}
	return quoting.InBrackets(w.File, n)
}

// isInBraces reports whether n is inside a flow mapping, at any depth.
func isInBraces(n *syntax.Node) bool {
	for n.InFlow && n.Parent.Kind != syntax.Mapping {
		n = n.Parent
	}
	return n.InFlow
}

// moveHeader moves a block scalar's header, such as "!Sub |", up beside its key, and reindents the text to match.
//
//	Script:            Script: !Sub |
//	  !Sub |      →      echo
//	    echo
func (w *widthFitter) moveHeader(n *syntax.Node) {
	header := w.Header(n)
	if header.IndentIndicator() > 0 || !n.HasText() || n.ContainsAnchor || len(header) > w.roomBesideOwner(n) {
		return
	}
	if w.ContainsComment(n) || !mayChangeLineBreaks(w.File, n) {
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
