package layout

import (
	"fmt"
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

const (
	// commentGap is the number of spaces between code and the comment that follows it on the same line.
	commentGap = 2
	// maxAlignedWidth is a limit, in columns, on the code before a comment. Wider code is ignored when choosing the
	// column for a group of comments, because it would push the other comments too far to the right.
	maxAlignedWidth = 80
)

// gapsBeforeTrailingComments yields the white space before each trailing comment. A trailing comment is a comment that
// follows code on the same line.
func gapsBeforeTrailingComments(f *syntax.File) iter.Seq[gap] {
	return func(yield func(gap) bool) {
		tokens := f.Tokens()
		for i := 1; i < len(tokens); i++ {
			if tokens[i].Kind != syntax.Comment {
				continue
			}
			g := gap{Span: text.Span{Start: tokens[i-1].End, End: tokens[i].Start}, before: &tokens[i-1], after: &tokens[i]}
			if !lex.SpansLines(f.Slice(g.Span)) && !g.startsAtLineStart(f.Body) && !yield(g) {
				return
			}
		}
	}
}

// alignsComments reports whether the style asks for aligned trailing comments and the file has a trailing comment.
func alignsComments(f *pass.File) bool {
	if f.Style.Comments == style.CommentsAligned {
		for range gapsBeforeTrailingComments(f.File) {
			return true
		}
	}
	return false
}

// CommentGaps is the pass that puts two spaces between code and its trailing comment, where there is a tab or no white
// space at all. It runs before the quoting pass, because a scalar's quotes cannot be changed while a tab or a comment
// directly follows the scalar.
//
//	Name: "a"# note   →   Name: "a"  # note
var CommentGaps = pass.Pass{IsWanted: alignsComments, Run: commentGaps}

func commentGaps(f *pass.File) ([]edit.Edit, error) {
	var edits []edit.Edit
	for g := range gapsBeforeTrailingComments(f.File) {
		if (g.Start == g.End || strings.Contains(f.Slice(g.Span), "\t")) && f.Lines().MayEdit(g.Span) {
			edits = append(edits, edit.Edit{
				Span: g.Span, Replacement: lex.Spaces(commentGap), Rule: style.CommentAlignment,
				Message: "put spaces before the comment",
			})
		}
	}
	return edits, nil
}

// A commentedLine is a line that ends in a comment.
type commentedLine struct {
	gap
	width int // the width of the code, including its indentation but not the white space after it
}

// CommentAlignment is the pass that moves the trailing comments of consecutive lines to the same column. If a comment
// continues on the following lines, those lines move too.
//
//	before                   | after
//	Port: 80 # in,           | Port: 80       # in,
//	Protocol: tcp # not udp  | Protocol: tcp  # not udp
//	              # or icmp  |                # or icmp
var CommentAlignment = pass.Pass{IsWanted: alignsComments, Run: commentAlignment}

func commentAlignment(f *pass.File) ([]edit.Edit, error) {
	a := aligner{file: f.File, allowed: f.Lines(), continued: continuationsOf(f.Input)}
	var group []commentedLine
	nextLine := 0 // the offset of the line that follows the current group
	for g := range gapsBeforeTrailingComments(f.File) {
		lineStart := lex.LineStart(f.Body, g.Start)
		if lineStart != nextLine {
			a.align(group)
			group = group[:0]
		}
		nextLine = lex.NextLine(f.Body, g.End)
		if !a.allowed.IsExempt(g.before.End - 1) {
			group = append(group, commentedLine{gap: g, width: text.Width(f.Body[lineStart:g.Start])})
		}
	}
	a.align(group)
	return a.edits, nil
}

// An aligner builds the edits of the [CommentAlignment] pass.
type aligner struct {
	file      *syntax.File
	allowed   scope.Lines
	continued continuations
	edits     []edit.Edit
}

// align moves the trailing comments in a group of consecutive lines to the same column.
func (a *aligner) align(group []commentedLine) {
	longest := 0
	for _, line := range group {
		if line.width <= maxAlignedWidth {
			longest = max(longest, line.width)
		}
	}
	for _, line := range group {
		column := max(longest, line.width) + commentGap
		// A comment one or two spaces after a dash stays where it is. In "- # why", for example, the comment already
		// lines up with the item's content on the next line.
		isBesideDash := line.before.Kind == syntax.Dash && line.End-line.Start <= commentGap
		if isBesideDash && line.Start < line.End || !a.allowed.MayEdit(line.Span) {
			column = line.width + text.Width(a.file.Slice(line.Span))
		} else {
			a.pad(line.Span, line.width, column)
		}
		for pair, indent := range commentsBelow(a.file, line.gap) {
			if !a.continued[pair] || !a.allowed.MayEdit(indent) {
				break
			}
			a.pad(indent, 0, column)
		}
	}
}

// pad replaces the white space before a comment with enough spaces to put the comment in endColumn. The given span is
// that white space, and it begins in startColumn.
func (a *aligner) pad(span text.Span, startColumn, endColumn int) {
	if padding := lex.Spaces(endColumn - startColumn); a.file.Slice(span) != padding {
		message := fmt.Sprintf("start the comment in column %d", endColumn+1)
		a.edits = append(a.edits, edit.Edit{
			Span: span, Replacement: padding, Rule: style.CommentAlignment, Message: message,
		})
	}
}
