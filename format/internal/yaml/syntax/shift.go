package syntax

import (
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// Shifted applies the edits to the text of f, and returns the tree of the new text. The result is the same as from
// [ParseYAML], but Shifted avoids a parse by copying the tree and adjusting its offsets.
//
// Only two kinds of edit are allowed: replacing one whole plain or quoted scalar, and adding or removing a blank line
// between two entries. Also, f.Repairs must be empty. Shifted does not check these conditions, because the formatter's
// final output is parsed in full and verified anyway.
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

// A shift maps offsets in a text to the matching offsets in the edited text.
type shift struct {
	edits  []edit.Edit
	growth []int // growth[i] is the number of bytes that edits[:i] add; negative if they shorten the text
}

func newShift(edits []edit.Edit) shift {
	growth := make([]int, len(edits)+1)
	for i := range edits {
		growth[i+1] = growth[i] + edit.SizeChange(edits[i:i+1])
	}
	return shift{edits: edits, growth: growth}
}

// countBefore returns the number of edits that end at or before the given offset.
func (s shift) countBefore(offset int) int {
	return sort.Search(len(s.edits), func(i int) bool { return s.edits[i].End > offset })
}

// start converts the old offset of a token's start to the new offset. Text that is inserted exactly at the old offset
// goes before the token.
func (s shift) start(offset int) int { return offset + s.growth[s.countBefore(offset)] }

// end converts the old offset of a token's end to the new offset. Text that is inserted exactly at the old offset goes
// after the token.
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
	// Use min so that the span never starts after its end. That could happen to an omitted value, as in "Key:", whose
	// span is empty. Text that is inserted exactly there would move the span's start, but not its end.
	n.Head, n.Start = min(s.start(n.Head), n.End), min(s.start(n.Start), n.End)
}

// respell updates the fields of the scalar n after the edit e has replaced its text, for example to change its quotes.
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
		// The edit might have changed the value, for example from True to true. Such edits apply only to booleans,
		// numbers and dates, which contain no escapes. So the new value is the replacement without its quotes.
		n.Value = strings.Trim(e.Replacement, `"'`)
		n.IsString = n.IsQuoted() && !n.Tagged
	}
}
