package printer

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Shift describes how to move lines left or right without changing how they are parsed.
type Shift struct {
	By          int                 // the number of columns to move right, or left if negative
	MinColumn   int                 // no line moves further left than this column
	BlockScalar *BlockScalarColumns // set if the lines are directly below a block scalar, and nil otherwise
}

// BlockScalarColumns gives the position of a block scalar in the output. A comment or a line of spaces below the scalar
// must not be indented as far as the scalar's text, or it would become part of that text.
type BlockScalarColumns struct {
	Text  int // the column of the scalar's text
	Owner int // the column of the scalar's key or dash
}

// Column returns the new indentation for the line at the start of the given text. Usually that is the old indentation
// plus s.By.
//
// A comment in column 0 never moves. A line below a block scalar must not become part of the scalar's text. Where that
// would happen, a line of spaces is emptied, and a comment moves to the column of the scalar's key or dash.
//
// In this example, a dot is a space and s.By is -2. The last two lines would go from 7 spaces to 5, which is too many
// now that the scalar's text has only 4:
//
//	before            after
//	····Script: |     ··Script: |
//	········echo      ····echo
//	·······           (empty line)
//	·······# note     ··# note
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
		// In column 0, a line that starts with ---, ... or % would end the document.
		return max(column, 1)
	}
	return column
}

// CopyTo copies the file's text from the current position up to the given offset. Each line that starts in that text is
// reindented by [Printer.Shift]. CopyTo does nothing if the printer is already past the offset.
func (p *Printer) CopyTo(offset int) {
	body := p.file.Body
	for p.pos < offset {
		if p.atLineStart {
			p.shiftIndent(body[p.pos:])
		}
		end := lex.NextLine(body[:max(offset, p.pos)], p.pos)
		white := max(p.pos, min(end, p.tabsEnd))
		p.Write(strings.ReplaceAll(body[p.pos:white], "\t", " "), body[white:end])
		p.pos = end
		// Only LF and CR count as line breaks here. YAML 1.1 also ends a line at U+0085, U+2028 and U+2029, but YAML
		// 1.2 does not. In YAML 1.2 the spaces after those characters are not indentation, so they must not change.
		p.atLineStart = body[end-1] == '\n' || body[end-1] == '\r'
	}
}

// shiftIndent reindents the line at the start of the given text: it writes the new indentation and skips the old one.
func (p *Printer) shiftIndent(text string) {
	p.Write(lex.Spaces(p.Shift.Column(text)))
	indent := lex.Indent(text)
	p.pos += indent
	if !lex.EndsLine(text, indent) && text[indent] != '#' {
		p.Shift.BlockScalar = nil // this line is neither blank nor a comment, so the block scalar has ended
	}
}

// CopyBlockScalar copies the file up to the end of the block scalar n. It records where the scalar now is, so that the
// lines copied next are not indented far enough to become part of the scalar's text. ownerColumn is the new column of
// the scalar's key or dash.
func (p *Printer) CopyBlockScalar(n *syntax.Node, ownerColumn int) {
	p.CopyTo(n.End)
	p.Shift.BlockScalar = &BlockScalarColumns{Text: n.Indent() + p.Shift.By, Owner: ownerColumn}
	if !n.HasText() && p.file.Header(n).IndentIndicator() == 0 {
		// The scalar is empty, so any line that is indented further than its key or dash would become its text.
		p.Shift.BlockScalar.Text = ownerColumn + 1
	}
}

// CopyCommentsOf copies the comment lines below n that belong to n, so that they are reindented together with n. The
// caller must have just copied n. ownerColumn is the original column of n's key or dash.
//
// A comment belongs to n if it is indented further than ownerColumn. If n is a list whose dashes are in ownerColumn, a
// commented-out item in that column belongs to n too. The copying stops at the first other comment, even if that
// comment looks like commented-out code.
func (p *Printer) CopyCommentsOf(n *syntax.Node, ownerColumn int) {
	body := p.file.Body
	isFlush := n.Kind == syntax.Sequence && n.Form == syntax.Block && n.Indent() == ownerColumn
	inItem := false
	start := p.pos
	if !p.atLineStart {
		start = lex.NextLine(body, start)
	}
	for {
		first := lex.SkipWhitespace(body, start)
		start = lex.LineEnd(body, first)
		comment, column := body[first:start], lex.Column(body, first)
		inItem = lex.IsCommentedItem(comment, inItem)
		belongs := column > ownerColumn || column == ownerColumn && isFlush && inItem
		if !strings.HasPrefix(comment, "#") || !belongs {
			return
		}
		p.CopyTo(start)
	}
}
