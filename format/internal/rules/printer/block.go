package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// BeginBlockEdit starts an edit that rewrites n in block style. The tag moves up beside the key, and each entry gets
// its own line:
//
//	before           | after
//	Name:            | Name: !Join
//	  !Join ["-", [  |   - "-"
//	    a, b]]       |   - - a
//	                 |     - b
//
// The node must not be inside a flow collection, and must not contain a comment. The caller must end the edit. The
// caller can keep any collection on one line, including n itself, by returning its text from [Printer.Inline].
func (p *Printer) BeginBlockEdit(n *syntax.Node) {
	body := p.file.Body
	lineStart := lex.LineStart(body, n.Head)
	switch {
	case n.Parent == nil && lex.SkipBlanks(body, lineStart) == n.Head:
		p.BeginEdit(lineStart)
		p.writeOnOwnLine(n, 0, 0)
	case n.Parent == nil:
		// The root is on the same line as the document marker, as in "--- [a, b]".
		p.BeginEdit(len(strings.TrimRight(body[:n.Head], lex.Blanks)))
		p.writeValue(n, 0)
	case strings.Contains(body[n.Indicator:n.Head], "#"):
		// There is a comment between n and its key or dash. The node cannot move up past the comment, so it stays on
		// its own line.
		p.BeginEdit(lineStart)
		owner, offset := n.Parent.Indent(), p.offsetOf(n)
		p.writeOnOwnLine(n, owner+max(offset, ItemOffset), owner+offset)
	default:
		p.BeginEdit(n.Indicator + 1)
		p.writeValue(n, n.Parent.Indent())
	}
	p.SkipTo(n.End)
	p.EndToken()
}

// Document returns the text of a whole YAML file with the given root node. It returns an error if the text exceeds the
// size limit.
func (p *Printer) Document(root *syntax.Node) (string, error) {
	p.writeOnOwnLine(root, 0, 0)
	p.Write(p.Newline)
	_, err := p.Edits()
	return p.out.String(), err
}

// offsetOf returns how far the entries of the block collection n are indented from the key or dash that owns n.
func (p *Printer) offsetOf(n *syntax.Node) int {
	switch {
	case n.Parent == nil:
		return 0
	case n.IsItem():
		return ItemOffset
	}
	return p.Indents().Of(n)
}

// writeOnOwnLine writes n starting on a line of its own, including the indentation. The entries of a block collection
// go in entriesColumn. A tag, an anchor, or one-line text such as [] goes in otherColumn. The two columns can differ
// because a list's dashes are allowed in the same column as its key, but the list's tag is not.
func (p *Printer) writeOnOwnLine(n *syntax.Node, otherColumn, entriesColumn int) {
	properties := p.PropertiesOf(n)
	switch inline, isInline := p.Inline(n); {
	case isInline:
		p.Write(lex.Spaces(otherColumn), properties, inline)
		return
	case properties != "":
		p.Write(lex.Spaces(otherColumn), strings.TrimSuffix(properties, " "), p.Newline)
	}
	p.Write(lex.Spaces(entriesColumn))
	p.writeEntries(n, entriesColumn)
}

// writeValue writes n as the value of a key or as a list item. The caller has already written the key and its colon, or
// the dash. ownerColumn is the column of that key or dash.
func (p *Printer) writeValue(n *syntax.Node, ownerColumn int) {
	properties := p.PropertiesOf(n)
	if properties != "" {
		p.Write(" ", strings.TrimSuffix(properties, " "))
	}
	if n.Form == syntax.Empty {
		return
	}
	column := ownerColumn + p.offsetOf(n)
	switch inline, isInline := p.Inline(n); {
	case isInline:
		p.Write(" ", inline)
	case n.Kind == syntax.Scalar:
		p.writeLiteral(n.Value, ownerColumn, p.TextOffset(n))
	case n.IsItem() && properties == "":
		p.Write(" ")
		p.writeEntries(n, column)
	default:
		p.StartLine(column)
		p.writeEntries(n, column)
	}
}

// writeEntries writes the entries of n in block style, starting each in the given column. The caller has already
// indented the first line.
func (p *Printer) writeEntries(n *syntax.Node, column int) {
	for i, child := range n.Content {
		if i > 0 && (child.IsKey || child.IsItem()) {
			p.StartLine(column)
		}
		switch {
		case child.IsKey:
			p.writeKey(child, column)
		case child.IsItem():
			p.Write("-")
			p.writeValue(child, column)
		default:
			p.writeValue(child, column)
		}
	}
}

// writeKey writes a mapping key and its colon. A key that is too long for YAML's ordinary syntax is written as an
// explicit key, after "?".
func (p *Printer) writeKey(key *syntax.Node, column int) {
	spelling, _ := p.Inline(key)
	switch {
	case len(spelling) >= syntax.MaxKeySize:
		p.Write("? ", spelling)
		p.StartLine(column)
	case key.Kind == syntax.Alias:
		// Without a space, a YAML 1.2 parser would read the colon as part of the alias's name.
		p.Write(spelling, " ")
	default:
		p.Write(p.PropertiesOf(key), spelling)
	}
	p.Write(":")
}

// PropertiesOf returns the tag and the anchor of n as they are written, each followed by a space: "&name !Sub ".
func (p *Printer) PropertiesOf(n *syntax.Node) string {
	properties := ""
	for span := range p.file.Properties(n) {
		properties += p.file.Slice(span) + " "
	}
	return properties
}
