// Package printer writes the parts of a template that a rule spells anew: a collection as a
// block or in brackets, a literal block, and copies of the file's own lines, moved sideways.
// Everything else stays as its bytes, so no whole file is ever printed but one that was JSON.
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

// A Printer builds the edits of one file from left to right. Between [Printer.BeginEdit] and
// [Printer.EndEdit] it writes new text, and copies or skips the file's.
type Printer struct {
	Shift   Shift          // moves each line that is copied
	Indents func() Indents // is worked out when first needed
	Newline string
	// Inline returns the text of a node that stays on the current line. It
	// reports false for one that is to be a block, or a literal block.
	Inline func(*syntax.Node) (string, bool)

	file    *syntax.File
	style   *style.Style
	edits   []edit.Edit
	written int // the bytes of all replacements; past the size limit, no more are kept

	// These describe the edit that is open.
	isOpen      bool
	start, done int
	out         strings.Builder
	atLineStart bool // the line at done has yet to be moved
	tabsEnd     int  // tabs before it become spaces
}

// New returns a printer that indents new lines as st says, or else as f does.
func New(f *syntax.File, st *style.Style) *Printer {
	return &Printer{file: f, style: st, Newline: f.Newline(), Indents: sync.OnceValue(func() Indents { return habitOf(f, st) })}
}

// BeginEdit starts an edit at an offset of the file.
func (p *Printer) BeginEdit(start int) {
	p.isOpen = true
	p.start, p.done = start, start
	p.atLineStart = false
}

// InEdit reports whether an edit has been started, and not yet ended.
func (p *Printer) InEdit() bool { return p.isOpen }

// EndEdit ends the edit where the printer stands. After a block scalar the edit
// takes in the comments below, which must keep clear of the scalar's text.
func (p *Printer) EndEdit(rule style.RuleID, message string) {
	if body := p.file.Body; p.Shift.BlockScalar != nil {
		end := lex.NextToken(body, p.done)
		if end < len(body) {
			end = lex.LineStart(body, end)
		}
		p.CopyTo(end)
	}
	p.CopyTo(p.tabsEnd)
	span := text.Span{Start: p.start, End: p.done}
	p.edits = append(p.edits, edit.Edit{Span: span, Replacement: p.out.String(), Rule: rule, Message: message})
	p.out.Reset()
	p.isOpen = false
	p.Shift.BlockScalar = nil
}

// Edits returns those that have been closed. It fails if they pass the size limit.
func (p *Printer) Edits() ([]edit.Edit, error) {
	if p.written > syntax.MaxSize {
		return nil, syntax.ErrTooLarge
	}
	return p.edits, nil
}

// Write adds new text.
func (p *Printer) Write(parts ...string) {
	for _, part := range parts {
		p.written += len(part)
		if p.written <= syntax.MaxSize {
			p.out.WriteString(part)
		}
	}
}

// Column returns the width of the current line so far.
func (p *Printer) Column() int {
	out := p.out.String()
	if start := strings.LastIndexAny(out, "\r\n"); start >= 0 {
		return text.Width(out[start+1:])
	}
	return text.Width(p.file.Body[lex.LineStart(p.file.Body, p.start):p.start] + out)
}

// StartLine ends the current line, and indents the next.
func (p *Printer) StartLine(column int) { p.Write(p.Newline, lex.Spaces(column)) }

// SkipTo drops the file's text up to offset.
func (p *Printer) SkipTo(offset int) {
	p.done = max(p.done, offset)
	p.atLineStart = false
}

// EndToken follows a token that replaces one of another kind. Readers allow a
// glued comment only after a quote or bracket, and a tab only after a plain scalar.
func (p *Printer) EndToken() {
	if strings.HasPrefix(p.file.Body[p.done:], "#") {
		p.Write(" ")
	}
	p.DropTabs()
}

// DropTabs turns the tabs in the white space ahead into spaces.
func (p *Printer) DropTabs() {
	white := p.file.Body[p.done:lex.SkipWhitespace(p.file.Body, p.done)]
	p.tabsEnd = p.done + strings.LastIndexByte(white, '\t') + 1
}
