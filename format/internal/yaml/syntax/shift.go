package syntax

import (
	"slices"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// Shifted returns what [ParseYAML] would for f with the edits made, without a parse.
// Each edit must respell one plain or quoted scalar, or add or remove a blank line between
// two entries, and f must need no repair. Nothing checks that here: the verifier parses the output.
func (f *File) Shifted(edits []edit.Edit) *File {
	s := newShift(edits)
	shifted := &File{Text: text.FromUTF8(edit.Splice(f.Body, edits)), Nodes: slices.Clone(f.Nodes)}
	pointers := make([]*Node, 0, len(f.Nodes))
	twinsOf := func(nodes []*Node) []*Node {
		for _, n := range nodes {
			pointers = append(pointers, &shifted.Nodes[n.Index])
		}
		return slices.Clip(pointers[len(pointers)-len(nodes):])
	}
	shifted.Roots = twinsOf(f.Roots)
	for i := range shifted.Nodes {
		n := &shifted.Nodes[i]
		if n.Parent != nil {
			n.Parent = &shifted.Nodes[n.Parent.Index]
		}
		if len(n.Content) > 0 {
			n.Content = twinsOf(n.Content)
		}
		s.move(n)
	}
	shifted.markDisputed()
	return shifted
}

type shift struct {
	edits  []edit.Edit
	growth []int // growth[i] is that of edits[:i]
}

func newShift(edits []edit.Edit) shift {
	growth := make([]int, len(edits)+1)
	for i := range edits {
		growth[i+1] = growth[i] + edit.SizeChange(edits[i:i+1])
	}
	return shift{edits: edits, growth: growth}
}

// before returns the number of edits that end at offset or before it.
func (s shift) before(offset int) int {
	return sort.Search(len(s.edits), func(i int) bool { return s.edits[i].End > offset })
}

// start moves the start of a token. A line that is inserted there comes before it.
func (s shift) start(offset int) int { return offset + s.growth[s.before(offset)] }

// end moves the end of a token. A line that is inserted there comes after it.
func (s shift) end(offset int) int {
	i := s.before(offset)
	if i > 0 && s.edits[i-1].Start == offset {
		i--
	}
	return offset + s.growth[i]
}

func (s shift) move(n *Node) {
	if i := s.before(n.Start); n.Kind == Scalar && i < len(s.edits) && s.edits[i].Span == n.Span && n.Form != Empty {
		n.respell(s.edits[i])
	}
	if n.Indicator != NoIndicator {
		n.Indicator = s.start(n.Indicator)
	}
	n.End = s.end(n.End)
	// An empty scalar stands at the end of the token before it.
	n.Head, n.Start = min(s.start(n.Head), n.End), min(s.start(n.Start), n.End)
}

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
		n.Value = strings.Trim(e.Replacement, `"'`) // True may have become true; no literal needs an escape
		n.IsString = n.IsQuoted() && !n.Tagged
	}
}
