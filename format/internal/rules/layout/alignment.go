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
	// maxAlignedWidth is the widest code that the comments on neighbouring lines are aligned to. A wider line would
	// push those comments too far to the right.
	maxAlignedWidth = 80
)

// gapsBeforeTrailingComments yields the gap before each trailing comment, which is a comment that follows code on the
// same line.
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

// alignsComments reports whether the style aligns trailing comments, and f has at least one.
func alignsComments(f *pass.File) bool {
	if f.Style.Comments == style.CommentsAligned {
		for range gapsBeforeTrailingComments(f.File) {
			return true
		}
	}
	return false
}

// CommentGaps puts two spaces before each trailing comment that has a tab, or no white space at all, before it. It runs
// before the quoting pass, which cannot respell a scalar that is followed by a tab or directly by a comment.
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
	width int // the width of the line up to the gap before the comment
}

// CommentAlignment moves the trailing comments of consecutive lines to the same column. If a trailing comment continues
// on the lines below it, those lines move with it.
//
//	Port: 80 # in,                 Port: 80       # in,
//	Protocol: tcp # not udp   →    Protocol: tcp  # not udp
//	              # or icmp                       # or icmp
var CommentAlignment = pass.Pass{IsWanted: alignsComments, Run: commentAlignment}

func commentAlignment(f *pass.File) ([]edit.Edit, error) {
	a := aligner{file: f.File, allowed: f.Lines(), continued: continuationsOf(f.Input)}
	var run []commentedLine
	nextLine := 0 // the start of the line after the last line in run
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

// An aligner builds the edits of the [CommentAlignment] pass.
type aligner struct {
	file      *syntax.File
	allowed   scope.Lines
	continued continuations
	edits     []edit.Edit
}

// align aligns the trailing comments of run, which is a group of consecutive lines.
func (a *aligner) align(run []commentedLine) {
	longest := 0
	for _, line := range run {
		if line.width <= maxAlignedWidth {
			longest = max(longest, line.width)
		}
	}
	for _, line := range run {
		column := max(longest, line.width) + commentGap
		// A comment directly after a dash may have one space or two before it. With one space, as in "- # why", it
		// lines up with the item below.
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

// pad replaces the white space in span, which starts in the column from, with spaces that reach the column to.
func (a *aligner) pad(span text.Span, from, to int) {
	if padding := lex.Spaces(to - from); a.file.Slice(span) != padding {
		message := fmt.Sprintf("start the comment in column %d", to+1)
		a.edits = append(a.edits, edit.Edit{
			Span: span, Replacement: padding, Rule: style.CommentAlignment, Message: message,
		})
	}
}
