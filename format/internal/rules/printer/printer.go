// Package printer writes the replacement text for the rules that rewrite part of a template. It can write a collection
// in block style (block.go) or in flow style (flow.go), write a string as a literal block (literal.go), and copy lines
// of the file with a different indentation (shift.go).
//
// Text outside the edits keeps its original bytes. A whole file is printed only when it is converted from JSON.
//
// Throughout the package, a node's owner is the key or dash that the node belongs to, and its properties are its tag
// and its anchor. Columns count from 0.
package printer

import (
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Printer builds the edits of one file, from the top of the file to the bottom. The caller starts each edit with
// [Printer.BeginEdit] and finishes it with [Printer.EndEdit]. In between, the caller builds the replacement text by
// writing new text, and by copying or skipping the original text.
type Printer struct {
	// Shift changes the indentation of each line that is copied from the file.
	Shift Shift
	// Indents returns how far to indent new lines. The first call scans the file, and later calls reuse the result.
	Indents func() Indents
	// Newline is the line break, such as "\n" or "\r\n", that the printer writes at the end of a line.
	Newline string
	// Inline is a callback that returns the one-line text of a node. It reports false if the node needs several lines:
	// a collection is then written in block style, and a scalar as a literal block. The caller must set Inline before
	// calling [Printer.BeginBlockEdit] or [Printer.Document].
	Inline func(*syntax.Node) (string, bool)

	file  *syntax.File
	style *style.Style
	edits []edit.Edit
	// totalSize is the number of bytes written in all edits. Once it exceeds the size limit, Write discards any further
	// text.
	totalSize int

	// The remaining fields describe the edit that is being built.
	isOpen      bool
	start, pos  int             // the offsets of the original text that the edit replaces so far
	out         strings.Builder // the replacement text written so far
	atLineStart bool            // true if pos is at the start of a line that has not been reindented yet
	tabsEnd     int             // when text before this offset is copied, its tabs become spaces
}

// New returns a printer for the file f. The printer indents new lines as the style asks. If an indentation setting is
// "keep", the printer uses the indent that is most common in the file.
func New(f *syntax.File, st *style.Style) *Printer {
	indents := sync.OnceValue(func() Indents { return chooseIndents(f, st) })
	return &Printer{file: f, style: st, Newline: f.Newline(), Indents: indents}
}

// BeginEdit starts an edit at an offset of the file.
func (p *Printer) BeginEdit(start int) {
	p.isOpen = true
	p.start, p.pos = start, start
	p.atLineStart = false
}

// InEdit reports whether an edit has been started, and not yet ended.
func (p *Printer) InEdit() bool { return p.isOpen }

// EndEdit ends the edit at the printer's current position in the file. If the edit ends with a block scalar, EndEdit
// extends the edit over the comments and blank lines below the scalar. Those lines might need less indentation, so that
// they do not become part of the scalar's text.
func (p *Printer) EndEdit(rule style.RuleID, message string) {
	if body := p.file.Body; p.Shift.BlockScalar != nil {
		end := lex.NextToken(body, p.pos)
		if end < len(body) {
			end = lex.LineStart(body, end)
		}
		p.CopyTo(end)
	}
	p.CopyTo(p.tabsEnd)
	span := text.Span{Start: p.start, End: p.pos}
	p.edits = append(p.edits, edit.Edit{Span: span, Replacement: p.out.String(), Rule: rule, Message: message})
	p.out.Reset()
	p.isOpen = false
	p.Shift.BlockScalar = nil
}

// Edits returns the finished edits. It fails if their replacements together exceed the size limit.
func (p *Printer) Edits() ([]edit.Edit, error) {
	if p.totalSize > syntax.MaxSize {
		return nil, syntax.ErrTooLarge
	}
	return p.edits, nil
}

// Write appends new text to the replacement.
func (p *Printer) Write(parts ...string) {
	for _, part := range parts {
		p.totalSize += len(part)
		if p.totalSize <= syntax.MaxSize {
			p.out.WriteString(part)
		}
	}
}

// Column returns the width of the current output line so far. If the edit starts partway through this line, the width
// includes the part of the line that comes before the edit.
func (p *Printer) Column() int {
	out := p.out.String()
	if start := strings.LastIndexAny(out, "\r\n"); start >= 0 {
		return text.Width(out[start+1:])
	}
	return text.Width(p.file.Body[lex.LineStart(p.file.Body, p.start):p.start] + out)
}

// StartLine writes a line break, and indents the new line to the given column.
func (p *Printer) StartLine(column int) { p.Write(p.Newline, lex.Spaces(column)) }

// SkipTo advances to the given offset in the file without copying anything, so the edit deletes the skipped text.
func (p *Printer) SkipTo(offset int) {
	p.pos = max(p.pos, offset)
	p.atLineStart = false
}

// EndToken fixes the white space after a newly written token. Call it after replacing a token with a different kind of
// token, because what was valid after the old token might not be valid after the new token:
//   - If [b]#note became b#note, the comment would be part of the scalar. EndToken inserts a space before the #.
//   - Some parsers accept a tab only after an unquoted scalar. EndToken replaces the tabs with spaces.
func (p *Printer) EndToken() {
	if strings.HasPrefix(p.file.Body[p.pos:], "#") {
		p.Write(" ")
	}
	p.ReplaceTabsAhead()
}

// ReplaceTabsAhead extends the edit over any tabs in the white space that follows the current position. Each of those
// tabs becomes a space.
func (p *Printer) ReplaceTabsAhead() {
	white := p.file.Body[p.pos:lex.SkipWhitespace(p.file.Body, p.pos)]
	p.tabsEnd = p.pos + strings.LastIndexByte(white, '\t') + 1
}
