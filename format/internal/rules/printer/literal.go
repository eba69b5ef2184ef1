package printer

import (
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// BeginValueEdit opens an edit that replaces n, which follows a colon or a dash, and writes the properties beside that.
func (p *Printer) BeginValueEdit(n *syntax.Node, properties string) {
	p.BeginEdit(n.Indicator + 1)
	p.Write(strings.TrimSuffix(" "+properties, " "))
	p.SkipTo(n.End)
}

// EndValue follows a token that has replaced n. It gives back the line break that a block scalar at the end of n took along.
func (p *Printer) EndValue(n *syntax.Node) {
	if lex.EndsWithBreak(p.file.Body[:n.End]) {
		p.Write(p.Newline)
	}
	p.EndToken()
}

// TextOffset returns how much deeper than the key or dash of n a block scalar's text goes.
func (p *Printer) TextOffset(n *syntax.Node) int {
	const greatestDigit = 9
	if n.IsItem() {
		return ItemOffset
	}
	return min(p.Indents().Mapping, greatestDigit)
}

// EndWithLiteral writes value as a literal block, in place of the rest of the line. Nothing but blanks may be left there.
func (p *Printer) EndWithLiteral(value string, owner, offset int) {
	p.literal(value, owner, offset)
	body := p.file.Body
	if !lex.EndsWithBreak(body[:p.done]) {
		p.SkipTo(lex.NextLine(body, p.done))
	}
	if lex.EndsWithBreak(body[:p.done]) || strings.HasSuffix(value, "\n") {
		p.Write(p.Newline)
	}
	p.atLineStart = true
	p.DropTabs()
	p.Shift.BlockScalar = &BlockScalarColumns{Text: owner + offset, Owner: owner}
}

// literal leaves the last line open. value must not end in an empty line, which only |+ would keep.
func (p *Printer) literal(value string, owner, offset int) {
	lines, endsWithBreak := strings.CutSuffix(value, "\n")
	p.Write(" |")
	// From JSON, a block that starts with an empty line has no digit, so that its function can take a tag.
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
