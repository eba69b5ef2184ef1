package layout

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// An indentFix collects the changes that correct one wrongly indented node and everything inside it. The changes become
// a single edit, because applying only some of them could change the template's structure.
type indentFix struct {
	end     int // the offset at which the node ends
	message string
	changes []edit.Edit
}

// fixFor returns the indentFix that collects the changes to n. outerFix is the fix of a wrongly indented node that
// contains n, or nil. If there is an outerFix, n shares it. Otherwise fixFor starts a new fix with the given message.
func (x *indenter) fixFor(outerFix *indentFix, n *syntax.Node, message string) *indentFix {
	if outerFix != nil {
		return outerFix
	}
	fix := &indentFix{end: n.End, message: message}
	x.fixes = append(x.fixes, fix)
	return fix
}

func (fix *indentFix) replace(span text.Span, replacement string) {
	fix.changes = append(fix.changes, edit.Edit{Span: span, Replacement: replacement})
}

// reindent indents the line at lineStart to the given column. It does nothing on a nil receiver, which means that the
// line is not part of a wrongly indented node.
func (fix *indentFix) reindent(body string, lineStart, column int) {
	if fix == nil {
		return
	}
	if indent := lex.Indent(body[lineStart:]); indent != column {
		fix.replace(text.Span{Start: lineStart, End: lineStart + indent}, lex.Spaces(column))
	}
}

// shift moves the line at lineStart left or right, as the given Shift describes.
func (fix *indentFix) shift(body string, lineStart int, s printer.Shift) {
	fix.reindent(body, lineStart, s.Column(body[lineStart:]))
}

// edit combines the collected changes into one edit.
func (fix *indentFix) edit(body string) edit.Edit {
	span := text.Span{Start: fix.changes[0].Start, End: max(fix.end, fix.changes[len(fix.changes)-1].End)}
	return edit.Edit{
		Span:        span,
		Replacement: edit.SpliceWithin(body, span, fix.changes),
		Rule:        style.Indentation,
		Message:     fix.message,
	}
}
