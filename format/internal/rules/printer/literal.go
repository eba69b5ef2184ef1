package printer

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// BeginValueEdit starts an edit that replaces the value n, which must follow a colon or a dash. The properties argument
// is the new value's tag and anchor, and is written directly after that colon or dash. The caller then writes the new
// value itself.
func (p *Printer) BeginValueEdit(n *syntax.Node, properties string) {
	p.BeginEdit(n.Indicator + 1)
	p.Write(strings.TrimSuffix(" "+properties, " "))
	p.SkipTo(n.End)
}

// EndValue finishes a one-line value that the caller has written in place of n. If n ended in a block scalar, deleting
// n also deleted the scalar's last line break, so EndValue restores that line break.
func (p *Printer) EndValue(n *syntax.Node) {
	if lex.EndsWithBreak(p.file.Body[:n.End]) {
		p.Write(p.Newline)
	}
	p.EndToken()
}

// TextOffset returns the indent for the text of a block scalar that replaces n. The indent is measured from n's key or
// dash. It is at most 9, because an indentation indicator, such as the 2 in |2, is a single digit.
func (p *Printer) TextOffset(n *syntax.Node) int {
	const greatestDigit = 9
	if n.IsItem() {
		return ItemOffset
	}
	return min(p.Indents().Mapping, greatestDigit)
}

// EndWithLiteral writes the given value as a literal block. It also deletes the rest of the current input line, which
// must be blank. ownerColumn is the column of the block's key or dash, and textOffset is how far the text is indented
// from that column.
func (p *Printer) EndWithLiteral(value string, ownerColumn, textOffset int) {
	p.writeLiteral(value, ownerColumn, textOffset)
	body := p.file.Body
	if !lex.EndsWithBreak(body[:p.pos]) {
		p.SkipTo(lex.NextLine(body, p.pos))
	}
	if lex.EndsWithBreak(body[:p.pos]) || strings.HasSuffix(value, "\n") {
		p.Write(p.Newline)
	}
	p.atLineStart = true
	p.ReplaceTabsAhead()
	p.Shift.BlockScalar = &BlockScalarColumns{Text: ownerColumn + textOffset, Owner: ownerColumn}
}

// writeLiteral writes the header and the lines of a literal block, without a line break after the last line. The given
// value must not end in an empty line. Such a value needs the header |+, which the printer never writes.
func (p *Printer) writeLiteral(value string, ownerColumn, textOffset int) {
	lines, endsWithBreak := strings.CutSuffix(value, "\n")
	p.Write(" |")
	// A block whose first line is empty normally gets an indentation indicator, such as the 2 in |2. A block that is
	// converted from JSON gets none, so that an Fn::Sub around it can still become !Sub. With the indicator, the short
	// form would be "!Sub |2", which the CDK misreads.
	if scalar.NeedsIndentIndicator(value) && !p.file.JSON {
		p.Write(strconv.Itoa(textOffset))
	}
	if !endsWithBreak {
		p.Write("-")
	}
	for line := range strings.SplitSeq(lines, "\n") {
		if line == "" {
			p.StartLine(0)
		} else {
			p.StartLine(ownerColumn + textOffset)
			p.Write(line)
		}
	}
}
