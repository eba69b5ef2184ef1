package printer

import (
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// ItemOffset is how far a list item's content is indented from its dash. It does not depend on the indent setting.
const ItemOffset = len("- ")

// Indents says by how many columns a new block mapping or block list is indented from its key.
type Indents struct {
	Mapping, List int
}

// chooseIndents returns the indents that st asks for. Where st says "keep", it uses the most common indent in f, so
// that new lines match the rest of the file.
func chooseIndents(f *syntax.File, st *style.Style) Indents {
	const usualWidth = 2
	mappings, lists := offsetCounts{}, offsetCounts{}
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
		width = mappings.mostCommon(usualWidth)
	}
	list := lists.mostCommon(width)
	switch {
	case st.Lists == style.ListsFlush:
		list = 0
	case st.Lists == style.ListsIndented && list == 0, st.Indent != style.IndentKeep && list > 0:
		list = width
	}
	return Indents{Mapping: width, List: list}
}

// Of returns the list indent if n is a list, and the mapping indent otherwise.
func (in Indents) Of(n *syntax.Node) int {
	if n.Kind == syntax.Sequence {
		return in.List
	}
	return in.Mapping
}

// offsetCounts maps an indent, in columns, to the number of collections in the file that have that indent.
type offsetCounts map[int]int

// mostCommon returns the indent with the highest count, or fallback if nothing was counted. On a tie the larger indent
// wins, so the result does not depend on the order of the map.
func (c offsetCounts) mostCommon(fallback int) int {
	best, most := fallback, 0
	for offset, count := range c {
		if count > most || count == most && offset > best {
			best, most = offset, count
		}
	}
	return best
}
