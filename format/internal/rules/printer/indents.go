package printer

import (
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// ItemOffset is how much deeper than its dash an item is, whatever the width of a level.
const ItemOffset = len("- ")

// A Indents is how much deeper than its key a new block goes.
type Indents struct {
	Mapping, List int
}

// habitOf follows st, and where that says keep, what f does most.
func habitOf(f *syntax.File, st *style.Style) Indents {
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
	h := Indents{Mapping: width, List: lists.commonest(width)}
	switch {
	case st.Lists == style.ListsFlush:
		h.List = 0
	case st.Lists == style.ListsIndented && h.List == 0, st.Indent != style.IndentKeep && h.List > 0:
		h.List = width
	}
	return h
}

// Of returns the offset for a list, or for any other node.
func (h Indents) Of(n *syntax.Node) int {
	if n.Kind == syntax.Sequence {
		return h.List
	}
	return h.Mapping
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
