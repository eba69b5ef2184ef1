package syntax

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Shifted applies the edits to the text of f, and returns the tree of the new text. The result is the same as from
// [ParseYAML], but Shifted avoids a parse by copying the tree and adjusting its offsets.
//
// Only two kinds of edit are allowed: replacing one whole plain or quoted scalar, and adding or removing a blank line
// between two entries. Also, f.Repairs must be empty. Shifted does not check these conditions, because the formatter's
// final output is parsed in full and verified anyway.
func (f *File) Shifted(edits []edit.Edit) *File {
	tracker := edit.NewTracker(edits)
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
		if j := tracker.CountBefore(n.Start); j < len(edits) && edits[j].Span == n.Span && n.Kind == Scalar && n.Form != Empty {
			n.respell(edits[j])
		}
		n.move(tracker)
	}
	shifted.markDisputed()
	return shifted
}

// move updates the offsets of n after an edit of the text. Text that is inserted next to a node stays outside the node.
func (n *Node) move(tracker edit.Tracker) {
	if n.Indicator != NoIndicator {
		n.Indicator = tracker.After(n.Indicator)
	}
	n.End = tracker.Before(n.End)
	// Use min so that the span never starts after its end. That could happen to an omitted value, as in "Key:", whose
	// span is empty. Text that is inserted exactly there would move the span's start, but not its end.
	n.Head, n.Start = min(tracker.After(n.Head), n.End), min(tracker.After(n.Start), n.End)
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
	if e.May().Has(edit.ChangeType) {
		// The edit might have changed the value, for example from True to true. Such edits apply only to booleans,
		// numbers and dates, which contain no escapes. So the new value is the replacement without its quotes.
		n.Value = strings.Trim(e.Replacement, `"'`)
		n.IsString = n.IsQuoted() && !n.Tagged
	}
}
