package syntax

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// This file helps [File.Reparse] to parse an edited file quickly. It writes an outline, which is a copy of the edited
// text with short stubs in place of the unchanged entries. After the outline is parsed, the stubs in its tree are
// replaced with nodes copied from the old tree.

// A stub is a dummy entry, either "k: v" or "- v". It replaces consecutive entries that no edit touched, so that they
// need not be parsed again. The shortened text that contains the stubs is called the outline.
type stub struct {
	text.Span     // the position of the stub in the outline
	entries   run // the entries that the stub replaces, as nodes of the old tree
	moved     int // how many bytes the edits moved those entries; negative if they moved toward the start
	omitted   int // the total number of bytes that the outline saves with this stub and all earlier stubs
}

// outlineOf shortens the edited text so that it is faster to parse. It replaces each run of untouched entries with a
// stub, which is the dummy entry "k: v" or "- v". It returns the shortened text (the outline) and the stubs.
func outlineOf(editedText string, edits []edit.Edit, untouched []run) (string, []stub) {
	var outline strings.Builder
	stubs := make([]stub, len(untouched))
	tracker := edit.NewTracker(edits)
	done := 0
	for i, entries := range untouched {
		old := entries.span()
		s := stub{entries: entries, moved: tracker.After(old.Start) - old.Start}
		outline.WriteString(editedText[done : old.Start+s.moved])
		done = old.End + s.moved

		s.Start = outline.Len()
		if entries[0].IsKey {
			outline.WriteString("k: v")
		} else {
			outline.WriteString("- v")
		}
		s.End = outline.Len()
		if lex.EndsWithBreak(editedText[:done]) {
			// The last replaced value is a block scalar, whose span includes its final line break. The stub needs that
			// line break too.
			outline.WriteString("\n")
		}
		s.omitted = done - outline.Len()
		stubs[i] = s
	}
	outline.WriteString(editedText[done:])
	return outline.String(), stubs
}

// isParsedAs reports whether the given entry, from the outline's tree, is the stub s. The entry must cover exactly the
// stub's text, and be in the same column as the entries that the stub replaces.
//
// A stub can be missing from the tree, for example if an edit above it has opened a quoted string. The replaced entries
// would then be read differently too, so their old nodes cannot be reused.
func (s *stub) isParsedAs(entry run) bool {
	value := entry[len(entry)-1]
	return entry.span() == s.Span && value.Form == Plain && value.Parent.Indent() == s.entries[0].Parent.Indent()
}

// expandStubs builds the full tree of the edited text t from the tree of its outline. The outline is a shortened copy
// of t, with stubs in place of the unchanged entries. expandStubs copies the outline's tree, and replaces each stub
// with the original entries. maxNodes is an upper bound on the number of nodes in the result.
//
// The second result is false if a stub is missing from the outline's tree, or if the full tree is nested too deeply.
func expandStubs(t text.Text, outline *File, stubs []stub, maxNodes int) (*File, bool) {
	// Allocate f.Nodes at its full size now. The nodes point to each other, so the slice must never be reallocated.
	f := &File{Text: t, Nodes: make([]Node, 0, maxNodes)}
	e := expander{file: f, stubs: stubs, pointers: make([]*Node, 0, maxNodes)}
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

// An expander holds the state of [expandStubs]. It builds the full tree one node at a time, in source order.
type expander struct {
	file      *File
	stubs     []stub  // the stubs that have not been reached yet
	omitted   int     // the number of bytes left out by the stubs reached so far; added to later offsets
	children  []*Node // a stack of the nodes that are in the file, but not yet in their parent's Content
	pointers  []*Node // the array that the Content slices of all nodes share
	isTooDeep bool    // whether a collection is nested deeper than MaxDepth
}

// expand copies the node n and its descendants from the outline into the new file. In place of each stub, it copies the
// old entries that the stub stands for.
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

// copyTree copies n and its descendants into the new file, and adds the given distance to their offsets.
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

// copyNode copies n into the new file without its children, and adds the given distance to the copy's offsets. The
// copy's Content still points to the old children, so the caller must replace it.
func (e *expander) copyNode(n, parent *Node, distance, depth int) *Node {
	index := len(e.file.Nodes)
	e.file.Nodes = append(e.file.Nodes, *n)
	added := &e.file.Nodes[index]
	added.Index, added.Parent = int32(index), parent
	// Disputed depends on the text before the node, which might have been edited. markDisputed recomputes it later.
	added.Disputed = false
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

// takeChildren pops e.children[first:] off the stack, and returns those nodes.
func (e *expander) takeChildren(first int) []*Node {
	start := len(e.pointers)
	e.pointers = append(e.pointers, e.children[first:]...)
	e.children = e.children[:first]
	return slices.Clip(e.pointers[start:])
}
