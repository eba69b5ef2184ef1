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
	commentGap = 2
	// longLine is the width past which a line does not push its neighbours' comments.
	longLine = 80
)

// gapsBeforeTrailingComments yields the gap before each comment that shares its line with a token.
func gapsBeforeTrailingComments(f *syntax.File) iter.Seq[gap] {
	return func(yield func(gap) bool) {
		for g := range gapsOf(f) {
			isBeforeComment := g.before != nil && g.after != nil && g.after.Kind == syntax.Comment
			if isBeforeComment && !lex.SpansLines(f.Slice(g.Span)) && !g.startsAtLineStart(f.Body) && !yield(g) {
				return
			}
		}
	}
}

func alignsComments(f *pass.File) bool {
	if f.Style.Comments == style.CommentsAligned {
		for range gapsBeforeTrailingComments(f.File) {
			return true
		}
	}
	return false
}

// CommentGaps puts spaces before the comments that have a tab or nothing there.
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
	width int // of what comes before the gap
}

// CommentAlignment starts the comments at the ends of consecutive lines in one column.
// A comment that continued one of them in the input moves with it.
//
//	Port: 80 # in,            Port: 80       # in,
//	Protocol: tcp # not udp   Protocol: tcp  # not udp
//	              # or icmp                  # or icmp
var CommentAlignment = pass.Pass{IsWanted: alignsComments, Run: commentAlignment}

func commentAlignment(f *pass.File) ([]edit.Edit, error) {
	a := aligner{file: f.File, allowed: f.Lines(), continued: continuationsOf(f.Input)}
	var run []commentedLine
	nextLine := 0 // after the run's last
	for g := range gapsBeforeTrailingComments(f.File) {
		lineStart := lex.LineStart(f.Body, g.Start)
		if lineStart != nextLine {
			a.align(run)
			run = run[:0]
		}
		nextLine = lex.NextLine(f.Body, g.End)
		if !a.allowed.IsExempt(g.before.End - 1) {
			run = append(run, commentedLine{gap: g, width: text.Width(f.Body[lineStart:g.Start])})
		}
	}
	a.align(run)
	return a.edits, nil
}

type aligner struct {
	file      *syntax.File
	allowed   scope.Lines
	continued continuations
	edits     []edit.Edit
}

func (a *aligner) align(run []commentedLine) {
	longest := 0
	for _, line := range run {
		if line.width <= longLine {
			longest = max(longest, line.width)
		}
	}
	for _, line := range run {
		column := max(longest, line.width) + commentGap
		// After a dash, one space starts the comment where the item starts. Both are clean.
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

// pad makes the white space in span, which starts in one column, end in another.
func (a *aligner) pad(span text.Span, from, to int) {
	if padding := lex.Spaces(to - from); a.file.Slice(span) != padding {
		message := fmt.Sprintf("start the comment in column %d", to+1)
		a.edits = append(a.edits, edit.Edit{Span: span, Replacement: padding, Rule: style.CommentAlignment, Message: message})
	}
}
