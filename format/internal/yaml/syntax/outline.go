package syntax

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// This file writes the outline that [File.Reparse] parses, and expands the outline's tree into the full tree.

// A stub is the entry "k: v" or "- v", which takes the place of a run of untouched entries in an outline.
type stub struct {
	text.Span     // the position of the stub in the outline
	entries   run // the entries that the stub replaces, in the tree of the old text
	moved     int // the number of bytes that the edits add before those entries, which may be negative
	omitted   int // the number of bytes of the new text that this stub and the earlier stubs leave out of the outline
}

// outlineOf returns body, which is the text after the edits, with a stub in place of each untouched run.
func outlineOf(body string, edits []edit.Edit, untouched []run) (string, []stub) {
	var outline strings.Builder
	stubs := make([]stub, len(untouched))
	tracker := edit.NewTracker(edits)
	done := 0
	for i, entries := range untouched {
		old := entries.span()
		s := stub{entries: entries, moved: tracker.After(old.Start) - old.Start}
		outline.WriteString(body[done : old.Start+s.moved])
		done = old.End + s.moved

		s.Start = outline.Len()
		if entries[0].IsKey {
			outline.WriteString("k: v")
		} else {
			outline.WriteString("- v")
		}
		s.End = outline.Len()
		if lex.EndsWithBreak(body[:done]) {
			// The run ends in a block scalar, whose span includes its last line break.
			outline.WriteString("\n")
		}
		s.omitted = done - outline.Len()
		stubs[i] = s
	}
	outline.WriteString(body[done:])
	return outline.String(), stubs
}

// isParsedAs reports whether entry, an entry in the outline's tree, is exactly the stub, and is in the same column as
// the entries that the stub replaces. If no entry is, then the edits have changed what those entries mean, for example
// by opening a string above them.
func (s *stub) isParsedAs(entry run) bool {
	value := entry[len(entry)-1]
	return entry.span() == s.Span && value.Form == Plain && value.Parent.Indent() == s.entries[0].Parent.Indent()
}

// expandStubs returns the File for the new text t, which has at most size nodes. It copies the tree of outline, and
// replaces each stub with its entries. It reports false if a stub is missing from the tree, or if the result is nested
// too deeply.
func expandStubs(t text.Text, outline *File, stubs []stub, size int) (*File, bool) {
	// Nodes is allocated at its full size, because growing it would invalidate the pointers between the nodes.
	f := &File{Text: t, Nodes: make([]Node, 0, size)}
	e := expander{file: f, stubs: stubs, pointers: make([]*Node, 0, size)}
	for _, root := range outline.Roots {
		e.expand(root, nil, 1)
	}
	if len(e.stubs) > 0 || e.isTooDeep {
		return nil, false
	}
	f.Roots = e.takeChildren(0)
	f.markDisputed()
	return f, true
}

// An expander builds the tree of [expandStubs], in source order.
type expander struct {
	file      *File
	stubs     []stub  // the stubs that have not been reached yet
	omitted   int     // the omitted field of the last stub that was reached, or 0 before the first stub
	children  []*Node // a stack of the added nodes that are not yet in their parent's Content
	pointers  []*Node // one shared array, from which each node's Content is sliced
	isTooDeep bool    // whether a collection is nested deeper than MaxDepth
}

// expand adds the outline's node n and its descendants to the file, with each stub replaced by its entries.
func (e *expander) expand(n, parent *Node, depth int) {
	if n.Form != Block {
		e.copyTree(n, parent, e.omitted, depth) // Only a block collection can contain a stub.
		return
	}
	added := e.copyNode(n, parent, e.omitted, depth)
	firstChild := len(e.children)
	for entry := range slices.Chunk(n.Content, n.entrySize()) {
		if len(e.stubs) == 0 || !e.stubs[0].isParsedAs(entry) {
			for _, child := range entry {
				e.expand(child, added, depth+1)
			}
			continue
		}
		s := &e.stubs[0]
		e.stubs, e.omitted = e.stubs[1:], s.omitted
		for _, child := range s.entries {
			e.copyTree(child, added, s.moved, depth+1)
		}
	}
	added.Content = e.takeChildren(firstChild)
	added.End = added.Content[len(added.Content)-1].End
}

// copyTree adds n and its descendants to the file, with distance added to their offsets.
func (e *expander) copyTree(n, parent *Node, distance, depth int) {
	added := e.copyNode(n, parent, distance, depth)
	if len(n.Content) == 0 {
		return
	}
	firstChild := len(e.children)
	for _, child := range n.Content {
		e.copyTree(child, added, distance, depth+1)
	}
	added.Content = e.takeChildren(firstChild)
}

// copyNode adds n alone to the file, with distance added to its offsets. The caller must replace the copy's Content.
func (e *expander) copyNode(n, parent *Node, distance, depth int) *Node {
	index := len(e.file.Nodes)
	e.file.Nodes = append(e.file.Nodes, *n)
	added := &e.file.Nodes[index]
	added.Index, added.Parent = int32(index), parent
	added.Disputed = false // This depends on the text before the node, so markDisputed decides it again.
	added.Head += distance
	added.Start += distance
	added.End += distance
	if n.Indicator != NoIndicator {
		added.Indicator += distance
	}
	e.children = append(e.children, added)
	e.isTooDeep = e.isTooDeep || n.IsCollection() && depth > MaxDepth
	return added
}

// takeChildren removes the nodes from the index first on from the stack of children, and returns them.
func (e *expander) takeChildren(first int) []*Node {
	start := len(e.pointers)
	e.pointers = append(e.pointers, e.children[first:]...)
	e.children = e.children[:first]
	return slices.Clip(e.pointers[start:])
}
