package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// ContainsComment reports whether there is a comment inside n, or between n and the dash, ? or colon that introduces n.
func (f *File) ContainsComment(n *Node) bool {
	if n.Indicator == NoIndicator {
		return f.HasCommentFrom(n.Head, n)
	}
	return f.HasCommentFrom(n.Indicator, n)
}

// HasCommentFrom reports whether there is a comment between the offset start and the end of n. The offset must not be
// after n.Head. A # inside a scalar is text, so only the gaps between the scalars are searched.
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
			// A comment may follow the header of a block scalar, as in "| # note", so search that line too.
			end = lex.LineEnd(f.Body, end)
		}
		if strings.Contains(f.Body[done:end], "#") {
			return true
		}
		done = inner.End
	}
	return strings.Contains(f.Body[done:n.End], "#")
}

// HasTrailingComment reports whether a comment follows n on its last line.
func (f *File) HasTrailingComment(n *Node) bool {
	return !lex.EndsWithBreak(f.Body[:n.End]) && strings.HasPrefix(f.Body[lex.SkipBlanks(f.Body, n.End):], "#")
}

// CountComments returns the number of comments in f, which must not be JSON.
func (f *File) CountComments() int {
	count := 0
	for _, token := range f.Tokens() {
		if token.Kind == Comment {
			count++
		}
	}
	return count
}
