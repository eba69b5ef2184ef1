package layout

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// moveComments reindents the comment lines between the most recently visited token and the given end offset. The next
// argument is the indentation level of the token below the comments, or nil at the end of the file.
//
// Each comment moves as far as the code that it lines up with. A comment that lines up with nothing moves with the
// nearest indentation level to its left:
//
//	input                 | how the comment moves
//	Role:                 |
//	    Arns:             |
//	    - one             |
//	    # - two           | A commented-out item moves with the list.
//	    #   more          | So does the rest of that item.
//	    # about the path  | Any other comment in this column moves with the next key, Path.
//	       # a note       | This comment stays 3 columns to the right of Path.
//	# old                 | A comment in column 0 never moves.
//	    Path: /           |
func (x *indenter) moveComments(end int, next *level) {
	body := x.file.Body
	start := x.lastTokenEnd
	if start > 0 && !lex.EndsWithBreak(body[:start]) {
		start = lex.NextLine(body, start)
	}
	inItem := false      // true if the previous comment is part of a commented-out list item
	scalarEnded := false // true once a comment has been seen, because a comment ends any block scalar above it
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

// moveComment moves one comment line by the same number of columns as the indentation level l. A comment below a block
// scalar is also kept to the left of the scalar's text, so that it does not become part of that text.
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

// levelOf returns the indentation level that a comment in the given column is attached to, and so moves with. inItem is
// true if the comment is part of a commented-out list item. The next argument is the level of the token below the
// comment, or nil at the end of the file.
func (x *indenter) levelOf(column int, inItem bool, next *level) level {
	var found level // if no level matches, the zero value leaves the comment where it is
	for i, l := range slices.Backward(x.open) {
		if l.oldColumn > column {
			continue
		}
		found = l
		// When a list's dashes are in the same column as its key, a comment in that column could belong to the list or
		// to the key. It moves with the list only if it is a commented-out item.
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
