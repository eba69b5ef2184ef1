package scope

import (
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A ToolComment is a comment that another tool reads, such as "# checkov:skip=CKV_AWS_18".
type ToolComment struct {
	text.Span
	Reach toolcomment.Reach
	Below int // the offset of the next token that is not a comment, or the end of the file if there is none
}

// ToolComments returns the comments for other tools that start in the given span or directly above it. A comment is
// directly above the span if only white space and other comments come between them.
func (l Lines) ToolComments(span text.Span) []ToolComment {
	all := l.tools().comments
	first := sort.Search(len(all), func(i int) bool { return all[i].Below >= span.Start })
	end := sort.Search(len(all), func(i int) bool { return all[i].Start >= span.End })
	return all[first:end]
}

// FollowsToolComment reports whether the given offset is between a comment for another tool and the next line of code.
// Adding or removing a blank line there could make the tool apply the comment to different code.
func (l Lines) FollowsToolComment(offset int) bool {
	return len(l.ToolComments(text.Span{Start: offset, End: offset})) > 0
}

// IsReadByTool reports whether the given span touches a line that another tool's comment might apply to. Such a line
// either ends in the tool's comment, or is the first line of code below the comment. A rule must not move a value onto
// or off such a line.
func (l Lines) IsReadByTool(span text.Span) bool {
	return l.tools().codeLines.overlaps(text.Span{Start: span.Start - 1, End: span.End + 1})
}

// A toolIndex lists a file's comments for other tools, in source order. It also records the lines of code that those
// comments might apply to.
type toolIndex struct {
	comments  []ToolComment
	codeLines spanSet
}

// indexToolComments finds the comments in f that are meant for other tools. It examines tokens and not raw text, so a #
// inside a string is not mistaken for a comment.
func indexToolComments(f *syntax.File) toolIndex {
	if !toolcomment.MayBeIn(f.Body) {
		return toolIndex{}
	}
	var comments []ToolComment
	var codeLines []text.Span
	waiting := 0 // comments[waiting:] are the comments that no code has followed yet
	for _, token := range f.Tokens() {
		if token.Kind != syntax.Comment {
			if waiting < len(comments) {
				codeLines = append(codeLines, text.Span{Start: token.Start, End: lex.LineEnd(f.Body, token.Start)})
			}
			for ; waiting < len(comments); waiting++ {
				comments[waiting].Below = token.Start
			}
			continue
		}
		reach, isForTool := toolcomment.ReachOf(f.Slice(token.Span))
		if !isForTool {
			continue
		}
		if code := lex.SkipBlanks(f.Body, lex.LineStart(f.Body, token.Start)); code < token.Start {
			codeLines = append(codeLines, text.Span{Start: code, End: token.End})
		}
		comments = append(comments, ToolComment{Span: token.Span, Reach: reach, Below: len(f.Body)})
	}
	return toolIndex{comments: comments, codeLines: merge(codeLines)}
}
