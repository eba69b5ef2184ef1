package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Reparse applies the edits to the text of f, and returns the tree of the new text. The result is the same as from
// [ParseYAML], whatever the edits change.
//
// Edits usually leave most of a template untouched, so Reparse parses only a shortened copy of the new text, called the
// outline. In the outline, a dummy entry ("k: v" or "- v") replaces each run of untouched entries. The nodes of the
// untouched entries are copied from f. In this example, only the Type of Topic was edited:
//
//	new text            │ outline
//	────────────────────┼─────────────
//	Queue:              │ k: v
//	  Type: A::B        │
//	Topic:              │ Topic:
//	  Type: C::D        │   Type: C::D
//	  DependsOn: Queue  │   k: v
//	  Properties: {}    │
//
// Reparse parses the whole text instead if the outline might be read differently, or would save little time.
func (f *File) Reparse(edits []edit.Edit) (*File, error) {
	t := text.FromUTF8(edit.Splice(f.Body, edits))
	// Parsing an outline (the text without its untouched entries) has costs of its own: the old tree stays in memory,
	// and the outline's nodes are copied after they are parsed. So use an outline only if more than a quarter of the
	// nodes are untouched.
	if runs := f.untouchedRuns(edits); countNodesIn(runs) > len(f.Nodes)/4 {
		if edited, ok := f.parseOutline(t, edits, runs); ok {
			return edited, nil
		}
	}
	return ParseYAML(t)
}

// parseOutline returns the File for t, which is the text of f after the edits. To save time, it parses t without the
// untouched runs of entries, and copies the nodes of those entries from f.
//
// The second result is false if the File might differ from what [ParseYAML] would return. In particular, it is false
// whenever ParseYAML would return an error.
func (f *File) parseOutline(t text.Text, edits []edit.Edit, untouched []run) (*File, bool) {
	// Give up if the file has a %TAG line, which changes the meaning of every tag in its document. Also give up if
	// values such as * lack their quotes (f.Repairs), because loadRepaired works only on a whole file.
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
	// YAML reads an unquoted {{resolve:...}} as a mapping whose key is a mapping. If the tree has such a key, give up,
	// so that ParseYAML can read the reference as a string.
	return edited, ok && !edited.hasCollectionKey()
}

// A run is one or more consecutive entries of a block collection, as a slice of the collection's Content. It contains
// either the items of a sequence, or the alternating keys and values of a mapping.
type run []*Node

// entrySize returns the number of nodes in one entry of the collection n. That is 2 for a mapping (a key and a value),
// and 1 for a sequence.
func (n *Node) entrySize() int {
	if n.Kind == Mapping {
		return 2
	}
	return 1
}

// span returns the span of the entries in r, from the first key or dash to the end of the last value.
func (r run) span() text.Span {
	if r[0].IsKey {
		return text.Span{Start: r[0].Head, End: r[len(r)-1].End}
	}
	return text.Span{Start: r[0].Indicator, End: r[len(r)-1].End}
}

// countNodesIn returns the number of nodes in the given runs of entries, including all nested nodes.
func countNodesIn(runs []run) int {
	count := 0
	for _, r := range runs {
		count += int(r[len(r)-1].Last().Index-r[0].Index) + 1
	}
	return count
}

// untouchedRuns finds the entries that the edits cannot affect, whose nodes can therefore be copied into the new tree.
// It groups consecutive entries into runs, and returns the runs in source order.
func (f *File) untouchedRuns(edits []edit.Edit) []run {
	finder := runFinder{edits: edits}
	for i, root := range f.Roots {
		finder.search(root, startOfFirst(f.Roots[i+1:], len(f.Body)))
	}
	return finder.runs
}

// startOfFirst returns the start offset of nodes[0]. If the slice is empty, it returns the fallback offset.
func startOfFirst(nodes []*Node, fallback int) int {
	if len(nodes) == 0 {
		return fallback
	}
	return nodes[0].Start
}

// A runFinder collects the runs of consecutive entries that no edit affects. It walks the tree and the list of edits
// together, in source order.
type runFinder struct {
	edits []edit.Edit // the remaining edits; edits that end before the current entry have been dropped
	runs  []run
}

// search finds the runs of untouched entries inside n, at any depth, and adds them to r.runs. nextStart is the offset
// of the first node after n and its descendants. If there is no such node, nextStart is the end of the file.
func (r *runFinder) search(n *Node, nextStart int) {
	if n.Form != Block {
		return
	}
	first := 0 // the index in n.Content at which the current run starts
	for i := 0; i < len(n.Content); i += n.entrySize() {
		end := i + n.entrySize()
		afterEntry := startOfFirst(n.Content[end:], nextStart)
		// An entry that is written as "? key" is always parsed again, because its value can follow on a later line.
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

// isUntouched reports whether the given entry is certainly unaffected by the edits. An entry is one list item, or one
// key and its value. nextStart is the offset of the first node after the entry, or the end of the file.
func (r *runFinder) isUntouched(entry run, nextStart int) bool {
	for _, n := range entry {
		// An entry with an anchor or an alias is always parsed again, so that the parser can check that each alias
		// still comes after its anchor.
		if n.ContainsAnchor || n.ContainsAlias {
			return false
		}
	}
	for len(r.edits) > 0 && r.edits[0].End < entry.span().Start {
		r.edits = r.edits[1:]
	}
	// The text between the entry and the next node must be untouched too, because that text decides where the entry
	// ends. For example, a blank line below a block scalar with the header |+ is part of the scalar.
	return len(r.edits) == 0 || r.edits[0].Start > nextStart
}
