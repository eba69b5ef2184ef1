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

// A Printer builds the edits of one file, in the order of the file. Between [Printer.BeginEdit] and [Printer.EndEdit],
// the caller builds one replacement by writing new text, and by copying or skipping the file's own text.
type Printer struct {
	// Shift changes the indentation of each line that is copied from the file.
	Shift Shift
	// Indents returns how far to indent new lines. It scans the file on its first call only.
	Indents func() Indents
	// Newline is the line break that ends new lines.
	Newline string
	// Inline returns the text of a node that should be written on the current line. It reports false for a collection
	// that should be written in block style, and for a scalar that should be a literal block. It must be set before
	// calling [Printer.BeginBlockEdit] or [Printer.Document].
	Inline func(*syntax.Node) (string, bool)

	file  *syntax.File
	style *style.Style
	edits []edit.Edit
	// totalSize counts the bytes of all replacements. Once it exceeds the size limit, further text is discarded.
	totalSize int

	// The remaining fields describe the edit that is being built.
	isOpen      bool
	start, pos  int             // the edit so far replaces the file's text from start to pos
	out         strings.Builder // the replacement so far
	atLineStart bool            // pos is at the start of a line whose indentation has not been shifted yet
	tabsEnd     int             // tabs before this offset are copied as spaces
}

// New returns a printer for f. It indents new lines as st says. Where st says "keep", it uses the indentation that is
// most common in f.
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

// EndEdit ends the edit at the printer's current position in the file. If the edit ends in a block scalar, it is
// extended over the comments and blank lines below, which may have to move so that they do not become part of the
// scalar's text.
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

// Column returns the width of the output line so far, including any text of the file before the start of the edit.
func (p *Printer) Column() int {
	out := p.out.String()
	if start := strings.LastIndexAny(out, "\r\n"); start >= 0 {
		return text.Width(out[start+1:])
	}
	return text.Width(p.file.Body[lex.LineStart(p.file.Body, p.start):p.start] + out)
}

// StartLine writes a line break, and indents the new line to the given column.
func (p *Printer) StartLine(column int) { p.Write(p.Newline, lex.Spaces(column)) }

// SkipTo advances to offset without copying, so the edit deletes the file's text up to there.
func (p *Printer) SkipTo(offset int) {
	p.pos = max(p.pos, offset)
	p.atLineStart = false
}

// EndToken must be called after writing a token that replaces a token of another kind, such as b for [b]. It fixes the
// white space that follows, because parsers accept a comment with no space before it only after a quote or a bracket,
// and accept a tab only after a plain scalar.
func (p *Printer) EndToken() {
	if strings.HasPrefix(p.file.Body[p.pos:], "#") {
		p.Write(" ")
	}
	p.ReplaceTabsAhead()
}

// ReplaceTabsAhead makes the edit replace each tab in the white space after the current position with a space.
func (p *Printer) ReplaceTabsAhead() {
	white := p.file.Body[p.pos:lex.SkipWhitespace(p.file.Body, p.pos)]
	p.tabsEnd = p.pos + strings.LastIndexByte(white, '\t') + 1
}
