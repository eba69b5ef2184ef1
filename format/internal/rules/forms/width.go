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

// Width is the pass that chooses flow style or block style for a collection, depending on what fits in the line width.
// It handles outer collections before inner ones. This example has a width of 20:
//
//	before                      | after
//	A: !If                      | A: !If [b, c, d]   A function's list uses flow style if it fits.
//	  - b                       |
//	  - c                       |
//	  - d                       |
//	E: [the first, the second]  | E:                 A flow collection that is too wide becomes a block.
//	                            |   - the first
//	                            |   - the second
//	F:                          | F: g               A value moves up beside its key if it fits.
//	  g                         |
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

// fit rewrites n, or the nodes inside n, to suit the style's line width. The node must not be a key, and must not be
// inside a flow collection.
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
	case w.isRowOfShortItems(n):
	default:
		w.rewrite(n, fmt.Sprintf("write the brackets as a block: the line is wider than %d columns", w.width))
	}
}

// fitBlock rewrites the block collection n in flow style, if n is the argument list of an intrinsic function and fits
// on one line. Otherwise it calls fit on each value in n.
func (w *widthFitter) fitBlock(n *syntax.Node) {
	if n.Parent != nil && w.isFunctionList(n) && w.fitsBesideOwner(n) {
		lineEnd := lex.NextLine(w.Body, n.End)
		message := fmt.Sprintf("write the function's list in brackets: it fits in %d columns", w.width)
		// A comment below the list might be a commented-out item, so a list with such a comment stays in block style.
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

// rewrite makes an edit that writes n in flow style or block style, whichever suits the line width. It reports whether
// it made the edit. There is no edit if n contains an anchor, an alias or a comment, if n has a comment at the end of
// its line, or if [mayReprint] finds the change unsafe.
func (w *widthFitter) rewrite(n *syntax.Node, message string) bool {
	ok := !n.ContainsAnchor && !n.ContainsAlias && !w.ContainsComment(n) && !w.HasTrailingComment(n) &&
		mayReprint(w.File, n)
	if ok {
		w.BeginBlockEdit(n)
		w.EndEdit(style.LineWidth, message)
	}
	return ok
}

// roomBesideOwner returns how many columns n would have available if it were on the same line as its key or dash. The
// columns that its tag and anchor need are already subtracted.
func (w *widthFitter) roomBesideOwner(n *syntax.Node) int {
	return w.width - text.Width(w.Body[lex.LineStart(w.Body, n.Indicator):n.Indicator+1]+" "+w.PropertiesOf(n))
}

// fitsBesideOwner reports whether all of n fits on the line of its key or dash.
func (w *widthFitter) fitsBesideOwner(n *syntax.Node) bool {
	room := w.roomBesideOwner(n)
	line, fits := w.oneLine(n, room)
	return fits && text.FitsWidth(line, room)
}

// inline implements [printer.Printer.Inline]: it returns the one-line text of n. It reports false for a collection that
// does not fit in the rest of the current line.
func (w *widthFitter) inline(n *syntax.Node) (string, bool) {
	if !n.IsCollection() {
		return w.oneLine(n, 0)
	}
	line, fits := w.oneLine(n, w.width-w.Column()-len(" "))
	if !fits && w.isRowOfShortItems(n) {
		return w.Slice(n.Span), true
	}
	return line, fits
}

// isRowOfShortItems reports whether n is a list in brackets with many short items, such as the days of a month. Such a
// list stays on its line however wide that is, because a long column of tiny items would be harder to read.
func (w *widthFitter) isRowOfShortItems(n *syntax.Node) bool {
	const manyItems, shortItem = 8, 8 // the list has more than manyItems items, which average under shortItem columns
	if n.Kind != syntax.Sequence || n.Form != syntax.Flow || len(n.Content) <= manyItems || lex.SpansLines(w.Slice(n.Span)) {
		return false
	}
	columns := 0
	for _, item := range n.Content {
		columns += text.Width(w.Body[item.Head:item.End])
	}
	return columns < shortItem*len(n.Content)
}

// oneLine returns the text of n on one line. It reports false if n is a collection that is wider than maxWidth or
// cannot use flow style. Such a collection must be written in block style. The width of a scalar is not checked.
func (w *widthFitter) oneLine(n *syntax.Node, maxWidth int) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case n.Kind == syntax.Scalar && n.InFlow && n.Form != syntax.Empty:
		spelling, _ := quoting.InBlock(w.File, n)
		return spelling, true
	case len(n.Content) == 0, n.Form == syntax.Flow && text.FitsWidth(written, maxWidth):
		return written, true
	case w.isFunctionList(n):
		return w.Brackets(n, maxWidth, w.spellInFlow)
	}
	return "", false
}

// spellInFlow is the [printer.Speller] for the lists of intrinsic functions. It reports whether n can be written in
// flow style. If n is a scalar, it also returns the text that n would have there.
func (w *widthFitter) spellInFlow(n *syntax.Node) (string, bool) {
	written := w.Slice(n.Span)
	switch {
	case strings.ContainsAny(n.Tag, scalar.ForbiddenInFlow), n.IsKey && n.Indicator != syntax.NoIndicator, n.InKey:
		return "", false
	case n.Kind == syntax.Sequence:
		return "", true
	case !text.FitsWidth(written, 2*w.width) || lex.SpansLines(written):
		// The width test only saves time: there is no point in choosing quotes for a value that is far too long to fit.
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
//	before      after
//	Script:     Script: !Sub |
//	  !Sub |      echo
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
