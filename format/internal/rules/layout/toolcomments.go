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

// keepsToolComments reports whether other tools would still apply their comments to the same code if a mapping's
// entries went from the order before to the order after. For example, these two entries are not swapped,
// because checkov ignores a comment on a resource's last line:
//
//	Properties:
//	  BucketName: logs
//	  # checkov:skip=CKV_AWS_18
//	DeletionPolicy: Retain
//
// A tool comment between two entries keeps both in place, whichever of them it belongs to. The Indentation pass can
// change which entry a comment belongs to, and a mapping that was left unsorted must not become sortable through that.
func keepsToolComments(f *pass.File, before, after []syntax.Entry) bool {
	placeOf := make(map[*syntax.Node]int, len(after))
	for i, e := range after {
		placeOf[e.Key] = i
	}
	// furthest is the highest new index of any entry visited so far. furthestWithComment is the same, counting only the
	// entries that contain a tool comment.
	furthest, furthestWithComment := -1, -1
	for i, e := range before {
		place, keyLineEnd := placeOf[e.Key], lex.LineEnd(f.Body, e.Key.Head)
		for _, comment := range toolCommentsAround(f, e, i == len(before)-1) {
			isAbove, isOnLastLineOrBelow := comment.Start < e.Lines.Start, comment.Below >= e.Lines.End
			switch {
			case isAbove && comment.Reach == scope.NextLine:
				return false // an unknown tool applies the comment to this key, so the mapping is not sorted
			case (isAbove || isOnLastLineOrBelow) && place != i:
				return false // the comment would end up next to a different entry
			case isAbove:
				continue
			case comment.Start < keyLineEnd && (place == 0) != (i == 0):
				return false // the comment would move to or from the mapping's first line
			case comment.Reach == scope.Region && (place != i || furthest > place):
				return false // an entry would enter or leave the region that the comment opens or closes
			case furthestWithComment > place:
				return false // two tool comments would change their order
			}
			furthestWithComment = place
		}
		furthest = max(furthest, place)
	}
	return true
}

// toolCommentsAround returns the tool comments inside an entry, directly above it and directly below it. Below a
// mapping's last entry, it leaves out the comments that are indented less than the mapping's keys, because those
// comments are about whatever follows the mapping.
func toolCommentsAround(f *pass.File, e syntax.Entry, isLast bool) []scope.ToolComment {
	comments := f.Lines().ToolComments(text.Span{Start: e.Lines.Start, End: lex.NextToken(f.Body, e.Lines.End)})
	if !isLast {
		return comments
	}
	return slices.DeleteFunc(slices.Clone(comments), func(comment scope.ToolComment) bool {
		// Commented-out code, which has several spaces after its #, can belong to the entry whatever its column.
		isCommentedCode := strings.HasPrefix(f.Slice(comment.Span), "#  ")
		isOutdented := lex.Column(f.Body, comment.Start) < e.Key.Parent.Indent()
		return comment.Start >= e.Lines.End && isOutdented && !isCommentedCode
	})
}
