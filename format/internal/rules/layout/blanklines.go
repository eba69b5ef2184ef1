package layout

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/style"
)

// BlankLines is the pass that reduces consecutive blank lines to one. It also removes the blank lines at the start and
// the end of the file. In this example, ⏎ is a line break:
//
//	A: a⏎⏎⏎B: b⏎⏎   →   A: a⏎⏎B: b⏎
var BlankLines = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.BlankLines != style.BlankLinesKeep },
	Run:      blankLines,
}

func blankLines(f *pass.File) ([]edit.Edit, error) {
	var edits []edit.Edit
	var blanks []text.Span
	for g := range gapsOf(f.File) {
		isTooShort := g.End-g.Start < len("\n\n") && g.before != nil && g.after != nil
		if isTooShort || g.isOneLineBreak(f.Body) {
			continue
		}
		blanks = g.appendBlankLines(blanks[:0], f.Body)
		keep, message := 1, "leave one blank line at most"
		switch {
		case g.before == nil:
			keep, message = 0, "remove the blank lines at the start of the file"
		case g.after == nil:
			keep, message = 0, "remove the blank lines at the end of the file"
		}
		if len(blanks) > keep {
			edits = append(edits, g.mergeEditsIfTab(f.Body, removeLines(blanks, keep, message, f.Lines()))...)
		}
	}
	return edits, nil
}

// appendBlankLines appends one span for each blank line in the gap g. Each span includes the line break.
func (g gap) appendBlankLines(blanks []text.Span, body string) []text.Span {
	lines := g.Span
	if !g.startsAtLineStart(body) {
		lines.Start = lex.NextLine(body[:g.End], g.Start)
	}
	if g.after != nil && lines.Start < lines.End {
		lines.End = lex.LineStart(body, g.End) // the rest of the gap is the next token's indentation
	}
	return appendLines(blanks, body, lines)
}

// appendLines splits the given span into lines, and appends one span for each line, including its line break.
func appendLines(lines []text.Span, body string, span text.Span) []text.Span {
	for start := span.Start; start < span.End; {
		end := lex.NextLine(body[:span.End], start)
		lines = append(lines, text.Span{Start: start, End: end})
		start = end
	}
	return lines
}

// removeLines returns the edits that delete all but the first keepCount of the given lines. A line that must not be
// edited always stays, and counts as one of the lines to keep. Adjacent deletions are combined into one edit.
func removeLines(lines []text.Span, keepCount int, message string, allowed scope.Lines) []edit.Edit {
	for _, line := range lines {
		if !allowed.MayEdit(line) {
			keepCount--
		}
	}
	var edits []edit.Edit
	for _, line := range lines {
		switch last := len(edits) - 1; {
		case !allowed.MayEdit(line):
		case keepCount > 0:
			keepCount--
		case last >= 0 && edits[last].End == line.Start:
			edits[last].End = line.End
		default:
			edits = append(edits, edit.Edit{Span: line, Rule: style.ExtraBlankLines, Message: message})
		}
	}
	return edits
}
