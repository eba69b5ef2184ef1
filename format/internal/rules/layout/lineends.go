package layout

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// trimToken removes the trailing white space inside a token: at the end of a comment, and on the empty lines of a block
// scalar. A line with more spaces than the scalar's indentation is left alone, because the extra spaces are part of the
// value.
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

// trimLines removes the trailing white space of each line that ends within g.
func (s *spacer) trimLines(g gap) {
	first := len(s.edits)
	for start, line := range lex.Lines(s.file.Slice(g.Span)) {
		end := g.Start + start + len(line)
		if isIndentation := end == g.End && g.after != nil; !isIndentation {
			s.trim(g.Start+start, end)
		}
	}
	s.edits = append(s.edits[:first], g.mergeEditsIfTab(s.file.Body, s.edits[first:])...)
}

// trim deletes the trailing white space from start to end, if there is any and it may be edited.
func (s *spacer) trim(start, end int) {
	span := text.Span{Start: start, End: end}
	if start < end && s.allowed.MayEdit(span) {
		const message = "remove the white space at the end of the line"
		s.edits = append(s.edits, edit.Edit{Span: span, Rule: style.TrailingSpace, Message: message})
	}
}

// endWithBreak adds a line break at the end of the file if there is none. last is the gap after the file's last token.
// Nothing is added if the file ends in a block scalar whose value would include the new line break.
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
			Span: end, Replacement: s.file.Newline(), Rule: style.FinalNewline,
			Message: "end the file with a line break",
		})
	}
}
