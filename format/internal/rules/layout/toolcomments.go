package layout

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// keepsToolComments reports whether other tools would still read their comments as they do now, if the
// entries of a mapping went from one order to another. For example, these two entries are not swapped,
// because checkov ignores a comment on a resource's last line:
//
//	Properties:
//	  BucketName: logs
//	  # checkov:skip=CKV_AWS_18
//	DeletionPolicy: Retain
//
// A tool comment between two entries holds both in place, whichever it belongs to. Indentation can hand a
// comment from one entry to the next, and a mapping that stays before that pass must stay after it too.
func keepsToolComments(f *pass.File, before, after []syntax.Entry) bool {
	placeOf := make(map[*syntax.Node]int, len(after))
	for i, e := range after {
		placeOf[e.Key] = i
	}
	// These are the greatest new places among the entries so far, and among those that hold a tool comment.
	furthest, furthestWithComment := -1, -1
	for i, e := range before {
		place, keyLineEnd := placeOf[e.Key], lex.LineEnd(f.Body, e.Key.Head)
		for _, comment := range toolCommentsAround(f, e, i == len(before)-1) {
			isAbove, isOnLastLineOrBelow := comment.Start < e.Lines.Start, comment.Below >= e.Lines.End
			switch {
			case isAbove && comment.Reach == scope.NextLine:
				return false // an unknown tool reads this key, so the whole mapping stays
			case (isAbove || isOnLastLineOrBelow) && place != i:
				return false // the comment would get another neighbour
			case isAbove:
				continue
			case comment.Start < keyLineEnd && (place == 0) != (i == 0):
				return false // the comment would move to or from the mapping's first line
			case comment.Reach == scope.Region && (place != i || furthest > place):
				return false // another entry would enter or leave the region
			case furthestWithComment > place:
				return false // the comment would pass another tool comment
			}
			furthestWithComment = place
		}
		furthest = max(furthest, place)
	}
	return true
}

// toolCommentsAround returns the tool comments in an entry, directly above it and directly below it. Below a
// mapping's last entry it leaves out those that are indented less than the keys: they are about what follows.
func toolCommentsAround(f *pass.File, e syntax.Entry, isLast bool) []scope.ToolComment {
	comments := f.Lines().ToolComments(text.Span{Start: e.Lines.Start, End: lex.NextToken(f.Body, e.Lines.End)})
	if !isLast {
		return comments
	}
	return slices.DeleteFunc(slices.Clone(comments), func(comment scope.ToolComment) bool {
		isCommentedCode := strings.HasPrefix(f.Slice(comment.Span), "#  ") // which can be the entry's in any column
		isOutdented := lex.Column(f.Body, comment.Start) < e.Key.Parent.Indent()
		return comment.Start >= e.Lines.End && isOutdented && !isCommentedCode
	})
}
