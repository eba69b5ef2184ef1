package verify

import (
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isReordered reports whether the caller should pair the entries of two mappings by key instead of by position. It
// finds the first position at which the keys differ, and reports whether an edit was allowed to move the input's key
// there. If no keys differ, it reports false. The mappings must have the same size.
func (c *comparer) isReordered(before, after meaning.Value) bool {
	for i := 0; before.Kind == syntax.Mapping && i < len(before.Content); i += 2 {
		if key := meaning.Of(before.Content[i]); key.Value != after.Content[i].Value {
			return c.allows(edit.ChangeOrder, key)
		}
	}
	return false
}

// compareReordered compares an input mapping with an output mapping that has the same number of keys in another order.
// It pairs the entries by key, and checks that each entry kept its value and its comments.
func (c *comparer) compareReordered(before, after meaning.Value) error {
	if c.input.ConventionalOrder(before.Node) == nil {
		return c.unsafeError(before, "keys were moved where their order may count")
	}
	afterIndex := map[string]int{}
	for i := 0; i < len(after.Content); i += 2 {
		afterIndex[after.Content[i].Value] = i
	}
	// The span of each entry includes its comments, and is needed to check that they moved with the entry. Entries
	// returns nil for a flow mapping, or if a key is not first on its line. The loop then skips the check of comments.
	entries := c.input.Entries(before.Node)
	for i := 0; i < len(before.Content); i += 2 {
		key := meaning.Of(before.Content[i])
		j, isKept := afterIndex[key.Value]
		if !isKept || j != i && !c.allows(edit.ChangeOrder, key) {
			return c.unsafeError(key, "a key changed")
		}
		for offset := range 2 { // the key, and then its value
			err := c.compareValues(meaning.Of(before.Content[i+offset]), meaning.Of(after.Content[j+offset]))
			if err != nil {
				return err
			}
		}
		if entries != nil && !c.keepsComments(entries[i/2], after.Content[j], after.Content[j+1]) {
			return c.unsafeError(key, "a comment left its entry")
		}
	}
	return nil
}

// keepsComments reports whether a moved mapping entry took its comments along. oldEntry is the entry in the input.
// newKey and newValue are the same entry's nodes in the output.
//
// Comments that were above the key must still be directly above the key. The entry's other comments must still be
// between the key and the next entry. A comment's indentation is ignored, because other rules are allowed to change it.
func (c *comparer) keepsComments(oldEntry syntax.Entry, newKey, newValue *syntax.Node) bool {
	tokens := c.output.Tokens()
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= newKey.Head })
	for first > 0 && tokens[first-1].Kind == syntax.Comment {
		first--
	}
	above := commentsIn(c.output, tokens[first].Start, newKey.Head)
	below := commentsIn(c.output, newKey.Head, lex.NextToken(c.output.Body, newValue.End))
	return containsAll(above, commentsIn(c.input.File, oldEntry.Start, oldEntry.Key.Head)) &&
		containsAll(below, commentsIn(c.input.File, oldEntry.Key.Head, oldEntry.End))
}

// commentsIn returns the text of each comment that starts between two offsets of f. The result is sorted.
func commentsIn(f *syntax.File, start, end int) []string {
	var comments []string
	tokens := f.Tokens()
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= start })
	for i := first; i < len(tokens) && tokens[i].Start < end; i++ {
		if tokens[i].Kind == syntax.Comment {
			comments = append(comments, strings.TrimRight(f.Slice(tokens[i].Span), lex.Blanks))
		}
	}
	slices.Sort(comments)
	return comments
}

// containsAll reports whether every string in the subset also appears in the superset, at least as many times. Both
// slices must be sorted.
func containsAll(superset, subset []string) bool {
	for _, element := range superset {
		if len(subset) > 0 && element == subset[0] {
			subset = subset[1:]
		}
	}
	return len(subset) == 0
}
