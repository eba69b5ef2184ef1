package layout

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
)

// moveLaterLines moves the lines that continue a scalar or brackets, as far as the line on which it starts.
func (x *indenter) moveLaterLines(p *placing) {
	if p.line.block == nil {
		return
	}
	body := x.file.Body[:p.End]
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		indent := lex.Indent(body[start:])
		isNewLine := body[start-1] == '\n' || body[start-1] == '\r' // to YAML 1.2 as well
		isComment := p.Form == syntax.Brackets && body[start] == '#'
		if !isNewLine || isComment || lex.EndsLine(body, start+indent) {
			continue
		}
		// What was deeper than its owner must stay so.
		least := p.owner.to + min(indent-p.owner.from, 1)
		column := max(indent+p.line.shift(), least, 0)
		if indent > 0 && lex.LooksLikeMarker(body, start+indent) {
			column = max(column, 1)
		}
		p.line.block.reindent(body, start, column)
	}
}

// A blockScalar is what the lines below one must keep clear of: whatever
// reaches the column of its text becomes part of it.
type blockScalar struct {
	text  level
	owner level
}

// moveText moves the text of a block scalar.
func (x *indenter) moveText(p *placing) {
	text := level{from: p.Indent(), to: p.Indent() + p.owner.shift(), block: p.line.block}
	switch {
	case x.file.Header(p.Node).Digit() > 0:
	case !p.HasText():
		text.from, text.to = p.owner.from+1, p.owner.to+1
	case p.mayMove && x.width > 0:
		above, offset := p.owner, x.width
		if p.ownLine {
			above = p.line
		} else if p.IsItem() {
			offset = itemOffset
		}
		text.to = above.to + offset
		if written := text.from - above.from; written != offset && text.block == nil {
			text.block = x.blockFor(nil, p.Node, fmt.Sprintf("indent by %d, not %d", offset, written))
		}
	}
	x.scalar = &blockScalar{text: text, owner: p.owner}
	if text.block == nil {
		return
	}
	body := x.file.Body
	for start := lex.NextLine(body, p.Start); start < p.End; start = lex.NextLine(body, start) {
		indent := lex.Indent(body[start:])
		if lex.EndsLine(body, start+indent) && indent <= p.Indent() {
			x.scalar.keepEmpty(body, start)
		} else {
			text.block.reindent(body, start, indent+text.shift())
		}
	}
}

// keepEmpty removes the spaces of an empty line that the text has moved to the left of.
func (s *blockScalar) keepEmpty(body string, lineStart int) {
	if lex.Indent(body[lineStart:]) > s.text.to {
		s.text.block.reindent(body, lineStart, 0)
	}
}
