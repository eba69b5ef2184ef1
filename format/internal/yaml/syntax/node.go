// Package syntax reads a template with yaml.v3 and ties each node of the tree
// to its bytes, so that a file can be edited without being encoded again.
package syntax

import (
	"iter"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A File is a parsed template. Nothing changes it after [Parse].
type File struct {
	text.Text
	Roots []*Node // one for each document
	Nodes []Node  // every node, each before those inside it and after it
	JSON  bool    // the file is JSON; only [ParseJSON] gives it nodes

	Repairs []*Node // the plain scalars that need quotes to parse

	tokenize sync.Once
	tokens   []Token
}

// A Kind is what a node is.
type Kind uint8

// The kinds of node.
const (
	Scalar Kind = iota
	Alias
	Mapping
	Sequence
)

// A Form is the way that a node is written.
type Form uint8

// The forms.
const (
	Empty        Form = iota // a plain scalar with no text
	Plain                    // a
	SingleQuoted             // 'a'
	DoubleQuoted             // "a"
	BlockScalar              // | or >, and the lines below
	AliasForm                // *a
	Block                    // a collection that indentation holds together
	Flow                     // [a] or {a: b}
	FlowPair                 // the mapping in [a: b], which has no braces
)

// NoIndicator is the [Node.Indicator] of a node that no indicator introduces.
const NoIndicator = -1

// A Node is a node of the tree, and the bytes that spell it:
//
//	Name: &name !Sub "${A}-b"  # note
//	    │ │          │       └ End
//	    │ Head       Start
//	    Lead
//
// A block scalar's span runs from its header through the last line break that
// its value keeps. An empty scalar's stands just after the token before it.
type Node struct {
	text.Span
	Head      int // the first tag or anchor, or else Start
	Indicator int // the -, ? or : before the node, or NoIndicator

	Tag     string // as yaml.v3 reads it; empty for none, and for a lone !
	Anchor  string
	Value   string  // of a scalar, or the name of an alias
	Content []*Node // a sequence's items, or a mapping's keys and values in turn
	Parent  *Node   // nil for a root

	Index  int32 // in [File.Nodes]
	indent int32

	Kind        Kind
	Form        Form
	Tagged      bool // by any tag, a lone ! too
	IsString    bool // a scalar that yaml.v3 resolves to a string
	InFlow      bool // inside [ ] or { }
	IsKey       bool
	InKey       bool // inside a collection that is a key
	NeedsRepair bool // plain, but needs quotes to parse as a scalar
	Disputed    bool // YAML 1.2 may take it for part of another scalar

	HoldsAnchor, HoldsAlias bool // on the node itself, or at any depth inside it
}

// Indent returns the column, from 0, of a block collection's entries or of a
// block scalar's text.
func (n *Node) Indent() int { return int(n.indent) }

// IsCollection reports whether n is a mapping or a sequence.
func (n *Node) IsCollection() bool { return n.Kind == Mapping || n.Kind == Sequence }

// IsItem reports whether n is an item of a sequence.
func (n *Node) IsItem() bool { return n.Parent != nil && n.Parent.Kind == Sequence }

// IsExplicitAt reports whether Content[i] is the key or the value of an entry that is written with ?.
func (n *Node) IsExplicitAt(i int) bool {
	return n.Kind == Mapping && n.Content[i-i%2].Indicator != NoIndicator
}

// IsQuoted reports whether n is a scalar in single or double quotes.
func (n *Node) IsQuoted() bool { return n.Form == SingleQuoted || n.Form == DoubleQuoted }

// IsUnquoted reports whether n is a scalar whose text a reader resolves to a type, unless a tag gives one.
func (n *Node) IsUnquoted() bool { return n.Form == Plain || n.Form == Empty }

// HasText reports whether a block scalar holds more than empty lines.
func (n *Node) HasText() bool { return strings.Trim(n.Value, lex.Breaks) != "" }

// Pairs yields the keys and values of a mapping, and nothing for another node.
func (n *Node) Pairs() iter.Seq2[*Node, *Node] {
	return func(yield func(key, value *Node) bool) {
		for i := 0; n.Kind == Mapping && i < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

// HasCollectionKey reports whether n is a mapping with a collection for a key, as {{ name }} is.
func (n *Node) HasCollectionKey() bool {
	for key := range n.Pairs() {
		if key.IsCollection() {
			return true
		}
	}
	return false
}

// Text returns the value of a scalar, and "" for another node.
func (n *Node) Text() string {
	if n.Kind != Scalar {
		return ""
	}
	return n.Value
}

// Lookup returns the last value under key in a mapping, and how often the mapping holds key.
func (n *Node) Lookup(key string) (value *Node, count int) {
	for k, v := range n.Pairs() {
		if k.Text() == key {
			value = v
			count++
		}
	}
	return value, count
}

// Last returns the last node inside n, or n if it holds none.
func (n *Node) Last() *Node {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return n
}

// Subtree returns n and all that is inside it.
func (f *File) Subtree(n *Node) []Node { return f.Nodes[n.Index : n.Last().Index+1] }

// NodeAfter returns the node that follows n and all that is inside it, or nil. For
// a key, that is its value.
func (f *File) NodeAfter(n *Node) *Node {
	if next := int(n.Index) + len(f.Subtree(n)); next < len(f.Nodes) {
		return &f.Nodes[next]
	}
	return nil
}

// KeyOf returns the text of the scalar key whose value is n, or "".
func (f *File) KeyOf(n *Node) string {
	if n.Parent == nil || n.Parent.Kind != Mapping || n.IsKey {
		return ""
	}
	if key := &f.Nodes[n.Index-1]; key.Parent == n.Parent {
		return key.Text()
	}
	return ""
}
