package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// BeginBlockEdit opens an edit that writes n anew, as a block unless [Printer.Inline] has text
// for it. n stands in a block or at the root, and holds no comment.
//
//	Name:                   Name: !Join       the tag goes beside the key,
//	  !Join ["-", [     →     - "-"           and each entry on a line of its own
//	    a, b]]                - - a
//	                            - b
func (p *Printer) BeginBlockEdit(n *syntax.Node) {
	body := p.file.Body
	lineStart := lex.LineStart(body, n.Head)
	switch {
	case n.Parent == nil && lex.SkipBlanks(body, lineStart) == n.Head:
		p.BeginEdit(lineStart)
		p.onOwnLine(n, 0, 0)
	case n.Parent == nil:
		p.BeginEdit(len(strings.TrimRight(body[:n.Head], lex.Blanks))) // after ---
		p.value(n, 0)
	case strings.Contains(body[n.Indicator:n.Head], "#"):
		// Nothing moves up past a comment.
		p.BeginEdit(lineStart)
		owner, offset := n.Parent.Indent(), p.offsetOf(n)
		p.onOwnLine(n, owner+max(offset, ItemOffset), owner+offset)
	default:
		p.BeginEdit(n.Indicator + 1)
		p.value(n, n.Parent.Indent())
	}
	p.SkipTo(n.End)
	p.EndToken()
}

// Document returns a whole file that holds root. It fails if that passes the size limit.
func (p *Printer) Document(root *syntax.Node) (string, error) {
	p.onOwnLine(root, 0, 0)
	p.Write(p.Newline)
	_, err := p.Edits()
	return p.out.String(), err
}

// offsetOf returns how much deeper than its key or dash the block n goes.
func (p *Printer) offsetOf(n *syntax.Node) int {
	switch {
	case n.Parent == nil:
		return 0
	case n.IsItem():
		return ItemOffset
	}
	return p.Indents().Of(n)
}

// onOwnLine writes n from the start of a line: its entries in one column, and its tag or [] in another.
func (p *Printer) onOwnLine(n *syntax.Node, otherColumn, entriesColumn int) {
	properties := p.PropertiesOf(n)
	switch inline, isInline := p.Inline(n); {
	case isInline:
		p.Write(lex.Spaces(otherColumn), properties, inline)
		return
	case properties != "":
		p.Write(lex.Spaces(otherColumn), strings.TrimSuffix(properties, " "), p.Newline)
	}
	p.Write(lex.Spaces(entriesColumn))
	p.entries(n, entriesColumn)
}

// value writes what follows a colon or a dash, which is in the column owner.
func (p *Printer) value(n *syntax.Node, owner int) {
	properties := p.PropertiesOf(n)
	if properties != "" {
		p.Write(" ", strings.TrimSuffix(properties, " "))
	}
	if n.Form == syntax.Empty {
		return
	}
	column := owner + p.offsetOf(n)
	switch inline, isInline := p.Inline(n); {
	case isInline:
		p.Write(" ", inline)
	case n.Kind == syntax.Scalar:
		p.literal(n.Value, owner, p.TextOffset(n))
	case n.IsItem() && properties == "":
		p.Write(" ")
		p.entries(n, column)
	default:
		p.StartLine(column)
		p.entries(n, column)
	}
}

// entries writes a block whose first line is already indented.
func (p *Printer) entries(n *syntax.Node, column int) {
	for i, child := range n.Content {
		if i > 0 && (child.IsKey || child.IsItem()) {
			p.StartLine(column)
		}
		switch {
		case child.IsKey:
			p.key(child, column)
		case child.IsItem():
			p.Write("-")
			p.value(child, column)
		default:
			p.value(child, column)
		}
	}
}

func (p *Printer) key(key *syntax.Node, column int) {
	spelling, _ := p.Inline(key)
	switch {
	case len(spelling) >= syntax.MaxKeySize:
		p.Write("? ", spelling)
		p.StartLine(column)
	case key.Kind == syntax.Alias:
		p.Write(spelling, " ") // YAML 1.2 would take the colon for part of the name
	default:
		p.Write(p.PropertiesOf(key), spelling)
	}
	p.Write(":")
}

// PropertiesOf returns the tag and the anchor of n, each before a space.
func (p *Printer) PropertiesOf(n *syntax.Node) string {
	properties := ""
	for span := range p.file.Properties(n) {
		properties += p.file.Slice(span) + " "
	}
	return properties
}
