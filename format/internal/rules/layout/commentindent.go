package layout

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// moveComments reindents the comment lines between the last token and the offset end. next is the level of the token
// after the comments, or nil at the end of the file.
//
// Each comment moves as far as the deepest level that starts in the comment's column or to the left of it:
//
//	Role:
//	    Arns:             The open levels are Role in column 0, and Arns and its list, both in column 4.
//	    - one
//	    # - two           A commented-out item moves with the list.
//	    #   more          So does the rest of that item.
//	    # about the path  Any other comment in this column moves with the next entry, Path.
//	       # a note       This comment stays 3 columns to the right of its level.
//	# old                 A comment in column 0 never moves.
//	    Path: /
func (x *indenter) moveComments(end int, next *level) {
	body := x.file.Body
	start := x.lastTokenEnd
	if start > 0 && !lex.EndsWithBreak(body[:start]) {
		start = lex.NextLine(body, start)
	}
	inItem := false      // the previous comment is part of a commented-out list item
	scalarEnded := false // after a comment, a blank line can no longer become part of a block scalar above
	for ; start < end; start = lex.NextLine(body, start) {
		line := body[start:lex.LineEnd(body, start)]
		indent := lex.Indent(line)
		switch {
		case indent == len(line):
			if x.scalar != nil && !scalarEnded {
				x.scalar.text.fix.shift(body, start, printer.Shift{BlockScalar: &x.scalar.columns})
			}
		case lex.LooksLikeMarker(line, 0):
			x.open, x.scalar = x.open[:0], nil
		case indent > 0:
			inItem = lex.IsCommentedItem(line[indent:], inItem)
			x.moveComment(text.Span{Start: start, End: start + len(line)}, x.levelOf(indent, inItem, next))
			scalarEnded = true
		default:
			scalarEnded = true
		}
	}
}

// moveComment moves one comment line as far as the level l moves. Below a block scalar, it also keeps the comment to
// the left of the scalar's text, so that the comment does not become part of the text.
func (x *indenter) moveComment(line text.Span, l level) {
	indent := lex.Indent(x.file.Slice(line))
	var shift printer.Shift
	if x.allowed.MayMove(line) || x.file.Body[line.Start+indent] == '\t' {
		shift.By = l.shift()
	}
	fix := l.fix
	if s := x.scalar; s != nil && indent < s.text.oldColumn {
		shift.BlockScalar = &s.columns
		fix = cmp.Or(s.text.fix, fix)
	}
	fix.shift(x.file.Body, line.Start, shift)
}

// levelOf returns the level that a comment in the given column moves with. inItem says that the comment is part of a
// commented-out list item, and next is the level of the token after the comment, if there is one.
func (x *indenter) levelOf(column int, inItem bool, next *level) level {
	var found level // the zero level is column 0, which does not move
	for i, l := range slices.Backward(x.open) {
		if l.oldColumn > column {
			continue
		}
		found = l
		// If a list's dashes are in the same column as its key, only a commented-out item moves with the list.
		sharesColumn := l.isList && l.oldColumn == column && i > 0 && x.open[i-1].oldColumn == column
		if sharesColumn && inItem {
			return l
		}
		if sharesColumn {
			found = x.open[i-1]
		}
		break
	}
	if next != nil && next.oldColumn <= column && (next.oldColumn > found.oldColumn || next.oldColumn == column) {
		return *next
	}
	return found
}
