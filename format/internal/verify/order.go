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

// isReordered reports whether a key of was has left its place, inside an edit that may move it.
func (c *comparer) isReordered(was, is meaning.Value) bool {
	for i := 0; was.Kind == syntax.Mapping && i < len(was.Content); i += 2 {
		if key := meaning.Of(was.Content[i]); key.Value != is.Content[i].Value {
			return c.may(style.ChangeOrder, key)
		}
	}
	return false
}

// reordered pairs the entries of two mappings of one size by their keys.
func (c *comparer) reordered(was, is meaning.Value) error {
	if c.input.ConventionalOrder(was.Node) == nil {
		return c.refuse(was, "keys were moved where their order may count")
	}
	places := map[string]int{}
	for i := 0; i < len(is.Content); i += 2 {
		places[is.Content[i].Value] = i
	}
	entries := c.input.Entries(was.Node)
	for i := 0; i < len(was.Content); i += 2 {
		key := meaning.Of(was.Content[i])
		j, isKept := places[key.Value]
		if !isKept || j != i && !c.may(style.ChangeOrder, key) {
			return c.refuse(key, "a key changed")
		}
		for offset := range 2 {
			if err := c.value(meaning.Of(was.Content[i+offset]), meaning.Of(is.Content[j+offset])); err != nil {
				return err
			}
		}
		if entries != nil && !c.keepsComments(entries[i/2], is.Content[j], is.Content[j+1]) {
			return c.refuse(key, "a comment left its entry")
		}
	}
	return nil
}

// keepsComments reports whether the comments of an entry are still on their side of its key, with no other
// entry between. Which entry they belong to in the output is not asked, since other rules move them sideways.
func (c *comparer) keepsComments(was syntax.Entry, key, value *syntax.Node) bool {
	tokens := c.output.Tokens()
	first := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= key.Head })
	for first > 0 && tokens[first-1].Kind == syntax.Comment {
		first--
	}
	above := commentsIn(c.output, tokens[first].Start, key.Head)
	below := commentsIn(c.output, key.Head, lex.NextToken(c.output.Body, value.End))
	return includes(above, commentsIn(c.input.File, was.Start, was.Key.Head)) &&
		includes(below, commentsIn(c.input.File, was.Key.Head, was.End))
}

// commentsIn returns those that start between two offsets, sorted.
func commentsIn(f *syntax.File, start, end int) []string {
	var comments []string
	tokens := f.Tokens()
	for i := sort.Search(len(tokens), func(i int) bool { return tokens[i].Start >= start }); i < len(tokens) && tokens[i].Start < end; i++ {
		if tokens[i].Kind == syntax.Comment {
			comments = append(comments, strings.TrimRight(f.Slice(tokens[i].Span), lex.Blanks))
		}
	}
	slices.Sort(comments)
	return comments
}

// includes reports whether all has each element of some, as often. Both are sorted.
func includes(all, some []string) bool {
	for _, element := range all {
		if len(some) > 0 && element == some[0] {
			some = some[1:]
		}
	}
	return len(some) == 0
}
