package layout

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// moveLaterLines moves the lines that continue a scalar or brackets, as far as the line on which it starts.
//
//	····Text: one          ··Text: one
//	······two       →      ····two
func (x *indenter) moveLaterLines(p *placing) {
	if p.line.block == nil {
		return
	}
	body := x.file.Body[:p.End]
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		indent := lex.Indent(body[start:])
		isNewLine := body[start-1] == '\n' || body[start-1] == '\r' // to YAML 1.2 as well
		if isNewLine && !lex.EndsLine(body, start+indent) {
			// What was deeper than its owner must stay so.
			floor := p.owner.to + min(indent-p.owner.from, 1)
			p.line.block.shift(body, start, printer.Shift{By: p.line.shift(), MinColumn: floor})
		}
	}
}

// A blockScalar is the last token that was placed, which the lines below must keep clear of.
type blockScalar struct {
	text    level
	ceiling printer.BlockScalarColumns
}

// moveText moves the text of a block scalar. With an indentation digit, it moves as far as its owner does.
//
//	Script: |             Script: |
//	······echo      →     ··echo
//	········more          ····more
func (x *indenter) moveText(p *placing) {
	text := level{from: p.Indent(), to: p.Indent() + p.owner.shift(), block: p.line.block}
	switch {
	case x.file.Header(p.Node).IndentIndicator() > 0:
	case !p.HasText():
		text.from, text.to = p.owner.from+1, p.owner.to+1
	case p.mayMove && x.width > 0:
		above, offset := p.owner, x.width
		if p.ownLine {
			above = p.line
		} else if p.IsItem() {
			offset = printer.ItemOffset
		}
		text.to = above.to + offset
		if written := text.from - above.from; written != offset && text.block == nil {
			text.block = x.blockFor(nil, p.Node, fmt.Sprintf("indent by %d, not %d", offset, written))
		}
	}
	x.scalar = &blockScalar{text: text, ceiling: printer.BlockScalarColumns{Text: text.to, Owner: p.owner.to}}
	if text.block == nil {
		return
	}
	body := x.file.Body
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		shift := printer.Shift{By: text.shift()}
		if indent := lex.Indent(body[start:]); lex.EndsLine(body, start+indent) && indent <= p.Indent() {
			shift = printer.Shift{BlockScalar: &x.scalar.ceiling} // an empty line must stay empty
		}
		text.block.shift(body, start, shift)
	}
}
