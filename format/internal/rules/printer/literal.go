package printer

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// BeginValueEdit starts an edit that replaces n, which must follow a colon or a dash. It writes the given tag and
// anchor directly after that colon or dash. The caller then writes the new value.
func (p *Printer) BeginValueEdit(n *syntax.Node, properties string) {
	p.BeginEdit(n.Indicator + 1)
	p.Write(strings.TrimSuffix(" "+properties, " "))
	p.SkipTo(n.End)
}

// EndValue must be called after writing a one-line value in place of n. If n ended in a block scalar, its last line
// break was deleted with it, so EndValue writes that line break again.
func (p *Printer) EndValue(n *syntax.Node) {
	if lex.EndsWithBreak(p.file.Body[:n.End]) {
		p.Write(p.Newline)
	}
	p.EndToken()
}

// TextOffset returns how far to indent the text of a block scalar that replaces n, measured from the key or dash of n.
// It is at most 9, because an indentation indicator, such as the 2 in |2, is a single digit.
func (p *Printer) TextOffset(n *syntax.Node) int {
	const greatestDigit = 9
	if n.IsItem() {
		return ItemOffset
	}
	return min(p.Indents().Mapping, greatestDigit)
}

// EndWithLiteral writes value as a literal block, and deletes the rest of the file's current line, which must be blank.
// owner is the column of the block's key or dash, and the text is indented by offset from that column.
func (p *Printer) EndWithLiteral(value string, owner, offset int) {
	p.writeLiteral(value, owner, offset)
	body := p.file.Body
	if !lex.EndsWithBreak(body[:p.pos]) {
		p.SkipTo(lex.NextLine(body, p.pos))
	}
	if lex.EndsWithBreak(body[:p.pos]) || strings.HasSuffix(value, "\n") {
		p.Write(p.Newline)
	}
	p.atLineStart = true
	p.ReplaceTabsAhead()
	p.Shift.BlockScalar = &BlockScalarColumns{Text: owner + offset, Owner: owner}
}

// writeLiteral writes the header and the lines of a literal block, without a line break after the last line. value must
// not end in an empty line, because that needs the header |+, which is never written.
func (p *Printer) writeLiteral(value string, owner, offset int) {
	lines, endsWithBreak := strings.CutSuffix(value, "\n")
	p.Write(" |")
	// When converting JSON, a block that starts with an empty line gets no indentation indicator (the 2 in |2). An
	// indicator would keep the function around the block from being written in its short form.
	if scalar.NeedsIndentIndicator(value) && !p.file.JSON {
		p.Write(strconv.Itoa(offset))
	}
	if !endsWithBreak {
		p.Write("-")
	}
	for line := range strings.SplitSeq(lines, "\n") {
		if line == "" {
			p.StartLine(0)
		} else {
			p.StartLine(owner + offset)
			p.Write(line)
		}
	}
}
