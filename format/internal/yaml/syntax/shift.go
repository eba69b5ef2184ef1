package syntax

import (
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// Shifted returns the File that [ParseYAML] would return after the edits are applied to f. It avoids a parse by copying
// the tree and adjusting its offsets.
//
// Each edit must either replace one whole plain or quoted scalar, or add or remove a blank line between two entries,
// and f must have no repairs. Shifted does not check these conditions, because the verifier parses the final output.
func (f *File) Shifted(edits []edit.Edit) *File {
	s := newShift(edits)
	shifted := &File{Text: text.FromUTF8(edit.Splice(f.Body, edits)), Nodes: slices.Clone(f.Nodes)}
	pointers := make([]*Node, 0, len(f.Nodes))
	copiesOf := func(nodes []*Node) []*Node {
		for _, n := range nodes {
			pointers = append(pointers, &shifted.Nodes[n.Index])
		}
		return slices.Clip(pointers[len(pointers)-len(nodes):])
	}
	shifted.Roots = copiesOf(f.Roots)
	for i := range shifted.Nodes {
		n := &shifted.Nodes[i]
		if n.Parent != nil {
			n.Parent = &shifted.Nodes[n.Parent.Index]
		}
		if len(n.Content) > 0 {
			n.Content = copiesOf(n.Content)
		}
		s.move(n)
	}
	shifted.markDisputed()
	return shifted
}

// A shift maps offsets in a text to offsets in the same text after a list of edits.
type shift struct {
	edits  []edit.Edit
	growth []int // growth[i] is the number of bytes that edits[:i] add, which may be negative
}

func newShift(edits []edit.Edit) shift {
	growth := make([]int, len(edits)+1)
	for i := range edits {
		growth[i+1] = growth[i] + edit.SizeChange(edits[i:i+1])
	}
	return shift{edits: edits, growth: growth}
}

// countBefore returns the number of edits that end at or before offset.
func (s shift) countBefore(offset int) int {
	return sort.Search(len(s.edits), func(i int) bool { return s.edits[i].End > offset })
}

// start returns the new offset of a token's start. Text that is inserted exactly at offset goes before the token.
func (s shift) start(offset int) int { return offset + s.growth[s.countBefore(offset)] }

// end returns the new offset of a token's end. Text that is inserted exactly at offset goes after the token.
func (s shift) end(offset int) int {
	i := s.countBefore(offset)
	if i > 0 && s.edits[i-1].Start == offset {
		i--
	}
	return offset + s.growth[i]
}

// move updates the offsets of n. If an edit replaces the scalar n, move also updates the form and value of n.
func (s shift) move(n *Node) {
	i := s.countBefore(n.Start)
	if n.Kind == Scalar && i < len(s.edits) && s.edits[i].Span == n.Span && n.Form != Empty {
		n.respell(s.edits[i])
	}
	if n.Indicator != NoIndicator {
		n.Indicator = s.start(n.Indicator)
	}
	n.End = s.end(n.End)
	// An empty scalar lies at the end of the previous token, so text inserted there must not move its start past its
	// end.
	n.Head, n.Start = min(s.start(n.Head), n.End), min(s.start(n.Start), n.End)
}

// respell updates the scalar n to match the edit that replaces it.
func (n *Node) respell(e edit.Edit) {
	switch e.Replacement[0] {
	case '"':
		n.Form = DoubleQuoted
	case '\'':
		n.Form = SingleQuoted
	default:
		n.Form = Plain
	}
	if e.May().Has(style.ChangeType) {
		// The edit may have changed the value, such as True to true. Booleans, numbers and dates contain no escapes, so
		// removing the quotes gives the new value.
		n.Value = strings.Trim(e.Replacement, `"'`)
		n.IsString = n.IsQuoted() && !n.Tagged
	}
}
