package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Shift moves lines sideways, without changing what they are to a parser.
type Shift struct {
	By          int
	MinColumn   int                 // no line moves left of this column
	BlockScalar *BlockScalarColumns // is set while the last token is a block scalar
}

// A BlockScalarColumns is the column of a block scalar's text. Whatever reaches it on the lines below becomes part of the text.
type BlockScalarColumns struct {
	Text  int
	Owner int // the column of the scalar's key or dash
}

// Column returns the indentation for the line that text starts with. By -2, below a scalar whose text moves too:
//
//	····Script: |         ··Script: |
//	········echo          ····echo
//	·······                               a blank line that would become text is emptied,
//	·······# note    →    ··# note        and such a comment goes to the scalar's key
//	# old                 # old           what is at the margin stays there
func (s Shift) Column(text string) int {
	indent := lex.Indent(text)
	isBlank := lex.EndsLine(text, indent)
	isComment := !isBlank && text[indent] == '#'
	column := max(indent+s.By, s.MinColumn, 0)
	switch {
	case indent == 0 && (isBlank || isComment), isBlank && s.BlockScalar != nil && column > s.BlockScalar.Text:
		return 0
	case isComment && s.BlockScalar != nil && column >= s.BlockScalar.Text:
		return max(s.BlockScalar.Owner, 0)
	case indent > 0 && lex.LooksLikeMarker(text, indent):
		return max(column, 1) // at the margin it would end the document
	}
	return column
}

// CopyTo copies the file's text up to offset, if the printer is not yet past it.
func (p *Printer) CopyTo(offset int) {
	body := p.file.Body
	for p.done < offset {
		if p.atLineStart {
			p.indentCopy(body[p.done:])
		}
		end := lex.NextLine(body[:max(offset, p.done)], p.done)
		white := max(p.done, min(end, p.tabsEnd))
		p.Write(strings.ReplaceAll(body[p.done:white], "\t", " "), body[white:end])
		p.done = end
		// What follows a break of YAML 1.1 alone is the middle of a line to other readers.
		p.atLineStart = body[end-1] == '\n' || body[end-1] == '\r'
	}
}

func (p *Printer) indentCopy(text string) {
	p.Write(lex.Spaces(p.Shift.Column(text)))
	indent := lex.Indent(text)
	p.done += indent
	if !lex.EndsLine(text, indent) && text[indent] != '#' {
		p.Shift.BlockScalar = nil // a token has ended the block scalar
	}
}

// CopyBlockScalar copies n to its end, and keeps the lines below clear of its text.
// owner is the new column of its key or dash.
func (p *Printer) CopyBlockScalar(n *syntax.Node, owner int) {
	p.CopyTo(n.End)
	p.Shift.BlockScalar = &BlockScalarColumns{Text: n.Indent() + p.Shift.By, Owner: owner}
	if !n.HasText() && p.file.Header(n).IndentIndicator() == 0 {
		p.Shift.BlockScalar.Text = owner + 1 // any deeper line would start the text
	}
}

// CopyCommentsOf copies the comments on the next lines that belong to n, which was just
// copied: those deeper than its owner's column, and the commented-out items of a flush list.
func (p *Printer) CopyCommentsOf(n *syntax.Node, owner int) {
	body := p.file.Body
	isFlush := n.Kind == syntax.Sequence && n.Form == syntax.Block && n.Indent() == owner
	inItem := false
	start := p.done
	if !p.atLineStart {
		start = lex.NextLine(body, start)
	}
	for {
		first := lex.SkipWhitespace(body, start)
		start = lex.LineEnd(body, first)
		comment, column := body[first:start], lex.Column(body, first)
		inItem = lex.IsCommentedItem(comment, inItem)
		belongs := column > owner || column == owner && isFlush && inItem
		if !strings.HasPrefix(comment, "#") || !belongs {
			return
		}
		p.CopyTo(start)
	}
}
