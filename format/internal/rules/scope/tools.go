package scope

import (
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Reach says which lines another tool applies a comment to.
type Reach uint8

const (
	// Nearby is the comment's own line, the line below it, or the resource around it. The tools differ, and
	// some accept more than one of these, so the rules preserve all three.
	Nearby Reach = iota
	// NextLine is the line below a comment that says so. The tool is unknown, so the rules are most careful here.
	NextLine
	// Region is all the lines between a comment that opens a region and the comment that closes it.
	Region
)

// toolMarkers lists the text, in lower case, that shows that a comment addresses another tool.
// The first marker that a comment contains decides its reach.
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

// reachOf returns the reach of a comment, and false if the comment addresses no other tool.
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
	Below int // the start of the next token that is not a comment, or the end of the file
}

// ToolComments returns the tool comments that start in span, and those above span
// that only white space and other comments separate from it.
func (l Lines) ToolComments(span text.Span) []ToolComment {
	all := l.tools().comments
	first := sort.Search(len(all), func(i int) bool { return all[i].Below >= span.Start })
	end := sort.Search(len(all), func(i int) bool { return all[i].Start >= span.End })
	return all[first:end]
}

// FollowsToolComment reports whether offset lies between a tool comment and the code below that comment.
// Adding or removing a blank line there could change what the tool applies the comment to.
func (l Lines) FollowsToolComment(offset int) bool {
	return len(l.ToolComments(text.Span{Start: offset, End: offset})) > 0
}

// IsReadByTool reports whether span touches a line of code that ends in a tool comment, or
// is the first one below a tool comment. No value may leave such a line, or enter it.
func (l Lines) IsReadByTool(span text.Span) bool {
	return l.tools().watched.overlap(text.Span{Start: span.Start - 1, End: span.End + 1})
}

// A toolIndex holds the tool comments of one file, in order, and the lines that they watch.
type toolIndex struct {
	comments []ToolComment
	watched  spans
}

func indexToolComments(f *syntax.File) toolIndex {
	if !mayHoldToolComment(f.Body) {
		return toolIndex{}
	}
	var comments []ToolComment
	var watched []text.Span
	waiting := 0 // the comments from this index on have no code below them yet
	for _, token := range f.Tokens() {
		if token.Kind != syntax.Comment {
			if waiting < len(comments) {
				watched = append(watched, text.Span{Start: token.Start, End: lex.LineEnd(f.Body, token.Start)})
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
			watched = append(watched, text.Span{Start: code, End: token.End})
		}
		comments = append(comments, ToolComment{Span: token.Span, Reach: reach, Below: len(f.Body)})
	}
	return toolIndex{comments: comments, watched: merge(watched)}
}

// mayHoldToolComment is a quick test that saves tokenizing most files. It takes every # for the start of a comment.
func mayHoldToolComment(body string) bool {
	for {
		_, rest, found := strings.Cut(body, "#")
		end := lex.LineEnd(rest, 0)
		if _, isForTool := reachOf(rest[:end]); isForTool || !found {
			return isForTool
		}
		body = rest[end:]
	}
}
