package layout

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A block is a wrongly placed node that lies in no other. It collects the
// changes to its lines, which are safe only all together.
type block struct {
	end     int
	message string
	changes []edit.Edit
}

// blockFor returns outer, or if that is nil a new block for n.
func (x *indenter) blockFor(outer *block, n *syntax.Node, message string) *block {
	if outer != nil {
		return outer
	}
	b := &block{end: n.End, message: message}
	x.blocks = append(x.blocks, b)
	return b
}

func (b *block) replace(span text.Span, replacement string) {
	b.changes = append(b.changes, edit.Edit{Span: span, Replacement: replacement})
}

// reindent gives a line that many spaces. A line that is in no block stays as it is.
func (b *block) reindent(body string, lineStart, column int) {
	if b == nil {
		return
	}
	if indent := lex.Indent(body[lineStart:]); indent != column {
		b.replace(text.Span{Start: lineStart, End: lineStart + indent}, lex.Spaces(column))
	}
}

func (b *block) shift(body string, lineStart int, s printer.Shift) {
	b.reindent(body, lineStart, s.Column(body[lineStart:]))
}

func (b *block) edit(body string) edit.Edit {
	span := text.Span{Start: b.changes[0].Start, End: max(b.end, b.changes[len(b.changes)-1].End)}
	return edit.Edit{
		Span:        span,
		Replacement: edit.SpliceWithin(body, span, b.changes),
		Rule:        style.Indentation,
		Message:     b.message,
	}
}
