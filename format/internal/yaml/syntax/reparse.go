package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Reparse returns what [ParseYAML] would return for the text of f with the edits applied. It accepts any edits.
//
// Edits usually leave most of a template untouched, so Reparse parses only an outline of the new text. In the outline,
// the stub "k: v" or "- v" replaces each run of untouched entries. The nodes of those entries are copied from f:
//
//	new text                     outline
//	Queue:                       k: v
//	  Type: A::B                 Topic:
//	Topic:                         Type: C::D  # edited
//	  Type: C::D  # edited         k: v
//	  DependsOn: Queue
//	  Properties: {}
//
// Reparse parses the whole text instead if the outline might be read differently, or would save little time.
func (f *File) Reparse(edits []edit.Edit) (*File, error) {
	t := text.FromUTF8(edit.Splice(f.Body, edits))
	// Copying a node is faster than parsing it, but it keeps the old tree in memory, and the outline's nodes are both
	// parsed and copied. So an outline pays off only if it leaves out a fair share of the nodes.
	if runs := f.untouchedRuns(edits); countNodesIn(runs) > len(f.Nodes)/4 {
		if edited, ok := f.parseOutline(t, edits, runs); ok {
			return edited, nil
		}
	}
	return ParseYAML(t)
}

// parseOutline returns the File for t, which is the text of f after the edits. It parses an outline of t, and copies
// the untouched runs from f. It reports false if the result might differ from the result of [ParseYAML], which includes
// every case in which ParseYAML returns an error.
func (f *File) parseOutline(t text.Text, edits []edit.Edit, untouched []run) (*File, bool) {
	// A %TAG line changes the meaning of the tags in a whole document. Repairs, too, are decided for the whole file.
	hasTagLine := strings.Contains(f.Body, "%TAG") || strings.Contains(t.Body, "%TAG")
	if hasTagLine || len(f.Repairs) > 0 || checkText(t) != nil {
		return nil, false
	}
	body, stubs := outlineOf(t.Body, edits, untouched)
	outline, err := load(text.FromUTF8(body), body)
	if err != nil {
		return nil, false
	}
	edited, ok := expandStubs(t, outline, stubs, len(outline.Nodes)+countNodesIn(untouched))
	// A collection that is used as a key may be an unquoted {{resolve:...}}, which needs a repair.
	return edited, ok && !edited.hasCollectionKey()
}

// A run is one or more consecutive entries of a block collection. It is a part of the collection's Content: either
// items, or alternating keys and values.
type run []*Node

// entrySize returns how many nodes in n.Content make up one entry: a key and a value, or one item.
func (n *Node) entrySize() int {
	if n.Kind == Mapping {
		return 2
	}
	return 1
}

// span returns the text from the first key or dash of r to the end of the last value.
func (r run) span() text.Span {
	if r[0].IsKey {
		return text.Span{Start: r[0].Head, End: r[len(r)-1].End}
	}
	return text.Span{Start: r[0].Indicator, End: r[len(r)-1].End}
}

// countNodesIn returns the number of nodes in the runs, at any depth.
func countNodesIn(runs []run) int {
	count := 0
	for _, r := range runs {
		count += int(r[len(r)-1].Last().Index-r[0].Index) + 1
	}
	return count
}

// untouchedRuns returns the longest runs of entries that can be copied after the edits, in source order.
func (f *File) untouchedRuns(edits []edit.Edit) []run {
	finder := runFinder{edits: edits}
	for i, root := range f.Roots {
		finder.search(root, startOfFirst(f.Roots[i+1:], len(f.Body)))
	}
	return finder.runs
}

// startOfFirst returns the start of the first of the nodes, or fallback if there are no nodes.
func startOfFirst(nodes []*Node, fallback int) int {
	if len(nodes) == 0 {
		return fallback
	}
	return nodes[0].Start
}

// A runFinder walks a tree and a list of edits together, in source order, to build the result of [File.untouchedRuns].
type runFinder struct {
	edits []edit.Edit // the edits that do not end before the current entry
	runs  []run
}

// search adds the untouched runs that are inside n, at any depth. nextStart is the start of the first node after n and
// its descendants, or the end of the file.
func (r *runFinder) search(n *Node, nextStart int) {
	if n.Form != Block {
		return
	}
	first := 0 // the index in n.Content at which the current run starts
	for i := 0; i < len(n.Content); i += n.entrySize() {
		end := i + n.entrySize()
		afterEntry := startOfFirst(n.Content[end:], nextStart)
		// An entry in the explicit form, "? key", is always parsed, because its value may follow on a later line.
		if n.IsExplicitAt(i) || !r.isUntouched(n.Content[i:end], afterEntry) {
			r.add(n.Content[first:i])
			r.search(n.Content[end-1], afterEntry)
			first = end
		}
	}
	r.add(n.Content[first:])
}

func (r *runFinder) add(entries run) {
	if len(entries) > 0 {
		r.runs = append(r.runs, entries)
	}
}

// isUntouched reports whether the edits cannot affect entry, which is one item, or one key and its value. nextStart is
// the start of the first node after the entry, or the end of the file.
func (r *runFinder) isUntouched(entry run, nextStart int) bool {
	for _, n := range entry {
		// The parser must see every anchor and alias, to check that each alias still follows its anchor.
		if n.ContainsAnchor || n.ContainsAlias {
			return false
		}
	}
	for len(r.edits) > 0 && r.edits[0].End < entry.span().Start {
		r.edits = r.edits[1:]
	}
	// The text up to the next node must be untouched too, because it decides where the entry's last value ends. For
	// example, a blank line below a block scalar with the header |+ is part of that scalar.
	return len(r.edits) == 0 || r.edits[0].Start > nextStart
}
