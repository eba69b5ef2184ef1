package printer

import (
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// ItemOffset is how far a list item's content is indented from its dash. It does not depend on the indent setting.
const ItemOffset = len("- ")

// Indents contains the number of columns by which a new block mapping, and a new block list, is indented from its key.
type Indents struct {
	Mapping, List int
}

// chooseIndents returns the indents that the style asks for. If a setting is "keep", chooseIndents uses the most common
// indent in the file, so that new lines match the existing ones.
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
	width := int(st.Indent)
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

// Of returns the indent for the node n: in.List if n is a list, and in.Mapping otherwise.
func (in Indents) Of(n *syntax.Node) int {
	if n.Kind == syntax.Sequence {
		return in.List
	}
	return in.Mapping
}

// offsetCounts maps an indent, in columns, to the number of collections in the file that have that indent.
type offsetCounts map[int]int

// mostCommon returns the indent with the highest count, or the given fallback if the map is empty. On a tie the larger
// indent wins, so the result does not depend on the map's iteration order.
func (c offsetCounts) mostCommon(fallback int) int {
	best, most := fallback, 0
	for offset, count := range c {
		if count > most || count == most && offset > best {
			best, most = offset, count
		}
	}
	return best
}
