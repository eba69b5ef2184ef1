// Package forms holds the passes that change how the tree is written, and not
// what it means: the form of functions, and brackets against blocks.
package forms

import (
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// itemOffset is how much deeper than its dash an item is.
const itemOffset = len("- ")

// A habit is how much deeper than its key a new block goes.
type habit struct {
	mapping, list int
}

// habitOf follows st, and where that says keep, what f does most.
func habitOf(f *syntax.File, st style.Style) habit {
	const usualWidth = 2
	mappings, lists := tally{}, tally{}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Form != syntax.Block || n.Parent == nil || n.IsItem() {
			continue
		}
		if offset := n.Indent() - n.Parent.Indent(); n.Kind == syntax.Mapping {
			mappings[offset]++
		} else {
			lists[offset]++
		}
	}
	width := st.Indent.Width()
	if width == 0 {
		width = mappings.commonest(usualWidth)
	}
	h := habit{mapping: width, list: lists.commonest(width)}
	switch {
	case st.Lists == style.ListsFlush:
		h.list = 0
	case st.Lists == style.ListsIndented && h.list == 0, st.Indent != style.IndentKeep && h.list > 0:
		h.list = width
	}
	return h
}

// of returns the offset for a collection.
func (h habit) of(n *syntax.Node) int {
	if n.Kind == syntax.Sequence {
		return h.list
	}
	return h.mapping
}

// A tally counts how often each offset occurs.
type tally map[int]int

// commonest returns the offset that occurs most, the deepest of equals, or fallback if there is none.
func (t tally) commonest(fallback int) int {
	best, most := fallback, 0
	for offset, count := range t {
		if count > most || count == most && offset > best {
			best, most = offset, count
		}
	}
	return best
}
