package verify

import (
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// isReordered reports whether two mappings of the same size have their keys in different orders, and the first key that
// differs is inside an edit that may move keys.
func (c *comparer) isReordered(before, after meaning.Value) bool {
	for i := 0; before.Kind == syntax.Mapping && i < len(before.Content); i += 2 {
		if key := meaning.Of(before.Content[i]); key.Value != after.Content[i].Value {
			return c.may(style.ChangeOrder, key)
		}
	}
	return false
}

// compareReordered compares two mappings of the same size whose keys are in different orders. It pairs the entries by
// key, and checks that each entry kept its value and its comments.
func (c *comparer) compareReordered(before, after meaning.Value) error {
	if c.input.ConventionalOrder(before.Node) == nil {
		return c.unsafeError(before, "keys were moved where their order may count")
	}
	afterIndex := map[string]int{}
	for i := 0; i < len(after.Content); i += 2 {
		afterIndex[after.Content[i].Value] = i
	}
	entries := c.input.Entries(before.Node) // nil unless each key starts a line of a block mapping
	for i := 0; i < len(before.Content); i += 2 {
		key := meaning.Of(before.Content[i])
		j, isKept := afterIndex[key.Value]
		if !isKept || j != i && !c.may(style.ChangeOrder, key) {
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

// keepsComments reports whether the comments of an input entry moved with it to key and value in the output. A comment
// from above the key must still be above it, and any other comment must still follow it, with no other entry in
// between.
//
// It does not ask which entry owns each comment in the output. Ownership depends on a comment's indentation, which
// other rules may change.
func (c *comparer) keepsComments(entry syntax.Entry, key, compareValues *syntax.Node) bool {
	tokens := c.output.Tokens()
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= key.Head })
	for first > 0 && tokens[first-1].Kind == syntax.Comment {
		first--
	}
	above := commentsIn(c.output, tokens[first].Start, key.Head)
	below := commentsIn(c.output, key.Head, lex.NextToken(c.output.Body, compareValues.End))
	return containsAll(above, commentsIn(c.input.File, entry.Start, entry.Key.Head)) &&
		containsAll(below, commentsIn(c.input.File, entry.Key.Head, entry.End))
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

// containsAll reports whether all contains every element of some, counting repeats. Both slices must be sorted.
func containsAll(all, some []string) bool {
	for _, element := range all {
		if len(some) > 0 && element == some[0] {
			some = some[1:]
		}
	}
	return len(some) == 0
}
