package layout

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// trimToken removes trailing white space that is part of a token: at the end of a comment, and on the blank lines of a
// block scalar. If such a blank line has more spaces than the scalar's indentation, it is left alone, because the extra
// spaces are part of the value.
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

// trimLines removes the trailing white space of each line that ends within the gap g.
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

// trim deletes the trailing white space between the two offsets. It does nothing if that range is empty, or if editing
// it is not allowed.
func (s *spacer) trim(start, end int) {
	span := text.Span{Start: start, End: end}
	if start < end && s.allowed.MayEdit(span) {
		const message = "remove the white space at the end of the line"
		s.edits = append(s.edits, edit.Edit{Span: span, Rule: style.TrailingSpace, Message: message})
	}
}

// endWithBreak adds a line break at the end of the file if there is none. lastGap is the white space after the file's
// last token. Nothing is added if the file ends in a block scalar and the line break would become part of its value.
func (s *spacer) endWithBreak(lastGap gap) {
	if lastGap.before == nil || lastGap.startsAtLineStart(s.file.Body) || lex.SpansLines(s.file.Slice(lastGap.Span)) {
		return
	}
	if lastGap.before.Kind == syntax.BlockText && !s.file.Header(lastGap.before.Node).StripsFinalBreak() {
		return
	}
	end := text.Span{Start: lastGap.End, End: lastGap.End}
	if s.allowed.MayEdit(end) {
		s.edits = append(s.edits, edit.Edit{
			Span: end, Replacement: s.file.Newline(), Rule: style.FinalNewline,
			Message: "end the file with a line break",
		})
	}
}
