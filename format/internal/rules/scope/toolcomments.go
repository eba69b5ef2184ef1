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
	// Nearby means that the comment applies to its own line, the line below it, or the resource around it. Tools differ
	// in this, and some accept more than one position, so the rules preserve all three.
	Nearby Reach = iota
	// NextLine means that the comment contains words such as "next-line", and so applies to the line below it. The
	// tool that reads the comment is unknown, so the rules treat this reach with the most caution.
	NextLine
	// Region means that the comment opens or closes a range of lines, as "# yamllint disable" and
	// "# yamllint enable" do.
	Region
)

// toolMarkers lists the lower-case phrases that identify a comment as meant for another tool. If a comment contains
// several of them, the phrase that is listed first decides the reach.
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

// reachOf returns which lines another tool applies a comment to. It returns false for an ordinary comment.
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
	Below int // the offset of the first code after the comment, or the end of the file if there is none
}

// ToolComments returns the tool comments that start in span, and also the tool comments directly above span, with only
// white space and other comments in between.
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

// IsReadByTool reports whether span touches a line of code that a tool comment may apply to: a line that ends in a tool
// comment, or the first line of code below a tool comment. A rule must not move a value onto or off such a line.
func (l Lines) IsReadByTool(span text.Span) bool {
	return l.tools().codeLines.overlaps(text.Span{Start: span.Start - 1, End: span.End + 1})
}

// A toolIndex contains the tool comments of one file in order, and the lines of code that they may apply to.
type toolIndex struct {
	comments  []ToolComment
	codeLines spanSet
}

// indexToolComments finds the tool comments in f. It works on tokens, so a # inside a string is not taken for a
// comment.
func indexToolComments(f *syntax.File) toolIndex {
	if !mayContainToolComment(f.Body) {
		return toolIndex{}
	}
	var comments []ToolComment
	var codeLines []text.Span
	waiting := 0 // the index of the first comment whose next line of code has not been reached yet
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

// mayContainToolComment is a quick test that avoids tokenizing most files. It treats every # as the start of a comment,
// even inside a string, so only a false result is certain.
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
