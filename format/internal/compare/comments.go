package compare

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// CommentsDiffer reports whether a comment was added, removed or edited.
func (t *Tree) CommentsDiffer() bool { return !slices.Equal(t.before.comments(), t.after.comments()) }

// comments returns the words of each comment, in sorted order.
func (s *side) comments() []string {
	var all []string
	for _, token := range s.Tokens() {
		if token.Kind == syntax.Comment {
			all = append(all, wordsOf(s.Slice(token.Span)))
		}
	}
	slices.Sort(all)
	return all
}

// wordsOf returns a comment without its #, and with single spaces between its words.
func wordsOf(comment string) string {
	return strings.Join(strings.Fields(strings.TrimLeft(comment, "#")), " ")
}
