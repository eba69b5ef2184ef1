package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// ContainsComment reports whether there is a comment inside n. If a dash, "?" or colon introduces n, a comment between
// that character and n counts too.
func (f *File) ContainsComment(n *Node) bool {
	if n.Indicator == NoIndicator {
		return f.HasCommentFrom(n.Head, n)
	}
	return f.HasCommentFrom(n.Indicator, n)
}

// HasCommentFrom reports whether there is a comment between the given offset and the end of n. The offset must be at or
// before n.Head. A # inside a scalar is text, so only the gaps between the scalars are searched.
func (f *File) HasCommentFrom(start int, n *Node) bool {
	done := start
	subtree := f.Subtree(n)
	for i := range subtree {
		inner := &subtree[i]
		if inner.Kind != Scalar {
			continue
		}
		end := inner.Start
		if inner.Form == BlockScalar {
			// The header of a block scalar can be followed by a comment, as in "| # note", so search that line too.
			end = lex.LineEnd(f.Body, end)
		}
		if strings.Contains(f.Body[done:end], "#") {
			return true
		}
		done = inner.End
	}
	return strings.Contains(f.Body[done:n.End], "#")
}

// HasTrailingComment reports whether a comment directly follows n, on the line where n ends.
func (f *File) HasTrailingComment(n *Node) bool {
	return !lex.EndsWithBreak(f.Body[:n.End]) && strings.HasPrefix(f.Body[lex.SkipBlanks(f.Body, n.End):], "#")
}

// CountComments returns the number of comments in f. The file must not be JSON.
func (f *File) CountComments() int {
	count := 0
	for _, token := range f.Tokens() {
		if token.Kind == Comment {
			count++
		}
	}
	return count
}
