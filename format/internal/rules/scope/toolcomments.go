package scope

import (
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Reach says which lines are affected by a comment that is meant for another tool, such as "# checkov:skip".
type Reach uint8

const (
	// Nearby is the reach of a comment such as "# checkov:skip". Depending on the tool, it applies to its own line, the
	// line below, or the enclosing resource. The rules assume that it applies to all three.
	Nearby Reach = iota
	// NextLine is the reach of a comment that applies to the line below, such as "# lint-disable-next-line". The
	// formatter recognizes such a comment only by words like "next-line", and does not know which tool reads it. It
	// cannot tell which moves that tool would tolerate, so it never sorts a mapping with such a comment above a key.
	NextLine
	// Region is the reach of a comment that opens or closes a range of lines, such as "# yamllint disable" or
	// "# yamllint enable".
	Region
)

// toolMarkers lists the lower-case phrases that show that a comment is meant for another tool. Each phrase has a reach,
// which says which lines the comment applies to. If a comment contains several phrases, the first in this list wins.
var toolMarkers = []struct {
	text  string
	reach Reach
}{
	{"next line", NextLine},
	{"next-line", NextLine},
	{"nextline", NextLine},
	{"checkov:skip", Nearby},
	{"bridgecrew:skip", Nearby},
	{"cortex:skip", Nearby},
	{"trivy:ignore", Nearby},
	{"tfsec:ignore", Nearby},
	{"kics-scan", Nearby},
	{"nosemgrep", Nearby},
	{"yamllint disable-line", Nearby},
	{"yamllint", Region},
	{"prettier-ignore", Nearby},
	{"x-release-please-start", Region},
	{"x-release-please-end", Region},
	{"x-release-please", Nearby},
}

// reachOf says which lines a comment applies to, if the comment is meant for another tool. For an ordinary comment, the
// second result is false.
func reachOf(comment string) (Reach, bool) {
	comment = strings.ToLower(comment)
	for _, marker := range toolMarkers {
		if strings.Contains(comment, marker.text) {
			return marker.reach, true
		}
	}
	return 0, false
}

// A ToolComment is a comment that another tool reads, such as "# checkov:skip=CKV_AWS_18".
type ToolComment struct {
	text.Span
	Reach Reach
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
	if !mayContainToolComment(f.Body) {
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
		reach, isForTool := reachOf(f.Slice(token.Span))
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

// mayContainToolComment reports whether the text might contain a comment for another tool. This quick test avoids
// tokenizing most files. It treats every # as the start of a comment, even inside a string, so only a false result is
// certain.
func mayContainToolComment(body string) bool {
	for {
		_, rest, found := strings.Cut(body, "#")
		end := lex.LineEnd(rest, 0)
		if _, isForTool := reachOf(rest[:end]); isForTool || !found {
			return isForTool
		}
		body = rest[end:]
	}
}
