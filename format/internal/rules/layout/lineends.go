package layout

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// trimToken trims a comment, and the empty lines of a block scalar. A line of
// spaces that is deeper than the text is not empty: it is part of the value.
func (s *spacer) trimToken(token *syntax.Token) {
	written := s.file.Slice(token.Span)
	switch token.Kind {
	case syntax.Comment:
		s.trim(token.Start+len(strings.TrimRight(written, lex.Blanks)), token.End)
	case syntax.BlockText:
		for start, line := range lex.Lines(written) {
			if len(line) <= token.Node.Indent() {
				s.trim(token.Start+start, token.Start+start+len(line))
			}
		}
	}
}

// trimLines trims each line that ends in g.
func (s *spacer) trimLines(g gap) {
	first := len(s.edits)
	for start, line := range lex.Lines(s.file.Slice(g.Span)) {
		end := g.Start + start + len(line)
		if isIndentation := end == g.End && g.after != nil; !isIndentation {
			s.trim(g.Start+start, end)
		}
	}
	s.edits = append(s.edits[:first], g.tieToScalar(s.file.Body, s.edits[first:])...)
}

func (s *spacer) trim(start, end int) {
	span := text.Span{Start: start, End: end}
	if start < end && s.allowed.MayEdit(span) {
		const message = "remove the white space at the end of the line"
		s.edits = append(s.edits, edit.Edit{Span: span, Rule: style.TrailingSpace, Message: message})
	}
}

// endWithBreak adds a line break in the file's last gap, unless a block scalar's value would gain it.
func (s *spacer) endWithBreak(last gap) {
	if last.before == nil || last.startsAtLineStart(s.file.Body) || lex.SpansLines(s.file.Slice(last.Span)) {
		return
	}
	if last.before.Kind == syntax.BlockText && !s.file.Header(last.before.Node).StripsFinalBreak() {
		return
	}
	end := text.Span{Start: last.End, End: last.End}
	if s.allowed.MayEdit(end) {
		s.edits = append(s.edits, edit.Edit{
			Span: end, Replacement: s.file.Newline(), Rule: style.FinalNewline, Message: "end the file with a line break",
		})
	}
}
