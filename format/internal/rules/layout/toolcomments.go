package layout

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/toolcomment"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// keepsToolComments reports whether a mapping's entries can be rearranged from oldOrder into newOrder without breaking
// a tool comment. A tool comment is one that another tool reads, such as a checkov suppression, and it must still apply
// to the same code afterwards.
//
// For example, these two entries are not swapped. The comment would end up on the resource's last line, where checkov
// ignores it:
//
//	Properties:
//	  BucketName: logs
//	  # checkov:skip=CKV_AWS_18
//	DeletionPolicy: Retain
//
// If a tool comment is between two entries, neither entry may move, whichever of them the comment belongs to. The
// reason is that reindenting can make the comment belong to the other entry. If that changed the answer, formatting the
// output again could move an entry that the first run left in place.
func keepsToolComments(f *pass.File, oldOrder, newOrder []syntax.Entry) bool {
	placeOf := make(map[*syntax.Node]int, len(newOrder))
	for i, e := range newOrder {
		placeOf[e.Key] = i
	}
	// These variables detect entries that would swap their order. An entry's place is its index in newOrder. The
	// variable furthest is the highest place among the entries that are now above e. If it is higher than e's place,
	// one of those entries would end up below e. furthestWithComment is the same, but counts only the entries that
	// contain a tool comment.
	furthest, furthestWithComment := -1, -1
	for i, e := range oldOrder {
		place, keyLineEnd := placeOf[e.Key], lex.LineEnd(f.Body, e.Key.Head)
		for _, comment := range toolCommentsAround(f, e, i == len(oldOrder)-1) {
			isAbove, isOnLastLineOrBelow := comment.Start < e.Lines.Start, comment.Below >= e.Lines.End
			switch {
			case isAbove && comment.Reach == toolcomment.NextLine:
				return false // cfnfmt cannot tell which tool reads a "next-line" comment, so it moves nothing
			case (isAbove || isOnLastLineOrBelow) && place != i:
				return false // the comment would end up next to a different entry
			case isAbove:
				continue
			case comment.Start < keyLineEnd && (place == 0) != (i == 0):
				return false // the comment would move to or from the mapping's first line
			case comment.Reach == toolcomment.Region && (place != i || furthest > place):
				return false // an entry would move past a comment such as "# yamllint disable"
			case furthestWithComment > place:
				return false // two tool comments would change their order
			}
			furthestWithComment = place
		}
		furthest = max(furthest, place)
	}
	return true
}

// toolCommentsAround returns the comments for other tools that are inside the entry e, directly above it or directly
// below it. isLast is true if e is the last entry of its mapping. In that case, a comment below e is left out if it is
// indented less than the mapping's keys, because such a comment is about whatever follows the mapping.
func toolCommentsAround(f *pass.File, e syntax.Entry, isLast bool) []scope.ToolComment {
	comments := f.Lines().ToolComments(text.Span{Start: e.Lines.Start, End: lex.NextToken(f.Body, e.Lines.End)})
	if !isLast {
		return comments
	}
	return slices.DeleteFunc(slices.Clone(comments), func(comment scope.ToolComment) bool {
		// Two or more spaces after the # indicate commented-out code. Such a comment can belong to the entry even if
		// the # is to the left of the keys.
		isCommentedCode := strings.HasPrefix(f.Slice(comment.Span), "#  ")
		isOutdented := lex.Column(f.Body, comment.Start) < e.Key.Parent.Indent()
		return comment.Start >= e.Lines.End && isOutdented && !isCommentedCode
	})
}
