package layout

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// moveLaterLines reindents a multi-line scalar or flow collection whose first line has moved. Each later line moves by
// the same number of columns as the first line.
//
//	····Text: one          ··Text: one
//	······two       →      ····two
func (x *indenter) moveLaterLines(p *placement) {
	if p.line.fix == nil {
		return
	}
	body := x.file.Body[:p.End]
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		indent := lex.Indent(body[start:])
		// Only LF and CR count as line breaks here. YAML 1.1 also ends a line at U+0085, U+2028 and U+2029, but YAML
		// 1.2 does not. In YAML 1.2 the spaces after those characters are not indentation, so they must not change.
		isNewLine := body[start-1] == '\n' || body[start-1] == '\r'
		if isNewLine && !lex.EndsLine(body, start+indent) {
			// If the line was to the right of the value's key or dash, it must stay to the right after the move.
			floor := p.owner.newColumn + min(indent-p.owner.oldColumn, 1)
			p.line.fix.shift(body, start, printer.Shift{By: p.line.shift(), MinColumn: floor})
		}
	}
}

// A blockScalar records the position of the block scalar that the indenter has just visited. The comments and blank
// lines below the scalar must not be indented so far that they become part of its text.
type blockScalar struct {
	text    level                      // the indentation level of the scalar's text
	columns printer.BlockScalarColumns // the new columns of the text, and of the scalar's key or dash
}

// moveText indents the text of a block scalar. All lines of the text move by the same number of columns:
//
//	Script: |             Script: |
//	······echo      →     ··echo
//	········more          ····more
//
// If the header has an indentation indicator, such as the 2 in |2, the text must keep its distance from its key or
// dash. It then moves exactly as far as the key or dash moves.
func (x *indenter) moveText(p *placement) {
	text := level{oldColumn: p.Indent(), newColumn: p.Indent() + p.owner.shift(), fix: p.line.fix}
	switch {
	case x.file.Header(p.Node).IndentIndicator() > 0:
	case !p.HasText():
		// The scalar is empty, so any line that is indented further than its key or dash would become its text.
		text.oldColumn, text.newColumn = p.owner.oldColumn+1, p.owner.newColumn+1
	case p.mayMove && x.width > 0:
		above, offset := p.owner, x.width
		if p.isOnOwnLine {
			above = p.line
		} else if p.IsItem() {
			offset = printer.ItemOffset
		}
		text.newColumn = above.newColumn + offset
		if written := text.oldColumn - above.oldColumn; written != offset && text.fix == nil {
			text.fix = x.fixFor(nil, p.Node, fmt.Sprintf("indent by %d, not %d", offset, written))
		}
	}
	columns := printer.BlockScalarColumns{Text: text.newColumn, Owner: p.owner.newColumn}
	x.scalar = &blockScalar{text: text, columns: columns}
	if text.fix == nil {
		return
	}
	body := x.file.Body
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		shift := printer.Shift{By: text.shift()}
		if indent := lex.Indent(body[start:]); lex.EndsLine(body, start+indent) && indent <= p.Indent() {
			// This line has only spaces, and is an empty line in the scalar's value. It must not end up with more
			// spaces than the text's new indentation, or the extra spaces would become part of the value.
			shift = printer.Shift{BlockScalar: &x.scalar.columns}
		}
		text.fix.shift(body, start, shift)
	}
}
