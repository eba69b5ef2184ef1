package layout

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// moveComments moves the comments on the lines between the last token and end.
// next is the level of the token after them, if there is one.
//
// A comment keeps its offset from the deepest level that starts at or left of it:
//
//	Role:
//	    Arns:             the open levels start in columns 0, 4 and, for the list, 4 again
//	    - one
//	    # - two           looks like an item, so it goes with the list,
//	    #   more          and so does what is indented after the # below it
//	    # about the path  goes with the next entry
//	       # a note       stays 3 deeper than the list
//	# old                 stays in column 0
//	    Path: /
func (x *indenter) moveComments(end int, next *level) {
	body := x.file.Body
	start := x.done
	if start > 0 && !lex.EndsWithBreak(body[:start]) {
		start = lex.NextLine(body, start)
	}
	inItem := false // the line above is part of an item that is commented out
	scalarEnded := false
	for ; start < end; start = lex.NextLine(body, start) {
		line := body[start:lex.LineEnd(body, start)]
		indent := lex.Indent(line)
		switch {
		case indent == len(line):
			if x.scalar != nil && !scalarEnded {
				x.scalar.text.block.shift(body, start, printer.Shift{BlockScalar: &x.scalar.ceiling})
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

func (x *indenter) moveComment(line text.Span, l level) {
	indent := lex.Indent(x.file.Slice(line))
	var shift printer.Shift
	if x.allowed.MayMove(line) || x.file.Body[line.Start+indent] == '\t' {
		shift.By = l.shift()
	}
	mover := l.block
	if s := x.scalar; s != nil && indent < s.text.from {
		shift.BlockScalar = &s.ceiling
		mover = cmp.Or(s.text.block, mover)
	}
	mover.shift(x.file.Body, line.Start, shift)
}

// levelOf returns the level that a comment in the given column goes with.
func (x *indenter) levelOf(column int, inItem bool, next *level) level {
	var found level // column 0, which stays
	for i, l := range slices.Backward(x.open) {
		if l.from > column {
			continue
		}
		found = l
		sharesColumn := l.isList && l.from == column && i > 0 && x.open[i-1].from == column
		if sharesColumn && inItem {
			return l
		}
		if sharesColumn {
			found = x.open[i-1]
		}
		break
	}
	if next != nil && next.from <= column && (next.from > found.from || next.from == column) {
		return *next
	}
	return found
}
