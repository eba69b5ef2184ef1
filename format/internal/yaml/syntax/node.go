// Package syntax parses a template into a tree in which every node has its byte offsets. With those offsets, the
// formatter can edit the text in place, and never has to write the whole file from the tree.
//
// [Parse] checks the limits on input, parses the text with yaml.v3, and then scans the text again to locate each node.
// Parse also accepts a few things that yaml.v3 rejects or misreads: the escape \/, an unquoted *, and an unquoted
// {{resolve:...}}. The last two need quotes, and are listed in [File.Repairs]. [ParseJSON] builds the same kind of tree
// from JSON.
//
// The methods of [File] answer questions about the text around the nodes, such as where the comments are and whether a
// scalar can lose its quotes. [File.Reparse] and [File.Shifted] return the tree of an edited file faster than a full
// parse would.
//
// # Shortcomings of yaml.v3
//
// cfnfmt works around each of these:
//
//   - yaml.v3 gives only the position where a node starts, and no positions for comments. So Parse scans the input
//     while it walks the tree, to find the end of each node. [File.Tokens] scans the input to find the comments.
//   - It counts U+0085, U+2028 and U+2029 as line breaks, which editors do not. So cfnfmt derives the positions that it
//     reports from byte offsets.
//   - It reads yes, 1:30 and = as strings, but other parsers read them as other types. So cfnfmt has its own test for
//     ambiguous values, [scalar.IsAmbiguous].
//   - It often reports the wrong line for an error. So cfnfmt locates the error by searching for the fewest lines that
//     still cause it.
//   - It rejects or misreads an unquoted * or {{resolve:...}}, and it rejects the escape \/. So Parse gives it a copy
//     of the text in which those characters are replaced by harmless ones.
//   - It gives wrong positions in a UTF-16 file, and it drops text after a byte order mark in the middle of a file. So
//     cfnfmt decodes the file first, and rejects a byte order mark in the middle.
//   - It takes quadratic time on a file with many %TAG lines, and on a deeply nested file with many comments. So Parse
//     rejects such files before it calls yaml.v3.
//   - It lets aliases form a cycle, so code that follows them could loop forever. Only one package, cfn/meaning,
//     follows aliases, and that package rejects a cycle.
package syntax

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A File is a parsed template. It is never modified after parsing.
type File struct {
	text.Text
	Roots []*Node // the root node of each YAML document
	Nodes []Node  // all nodes in source order, with each collection before its children
	JSON  bool    // whether the file is JSON; [Parse] leaves Roots and Nodes empty for a JSON file

	// Repairs lists the unquoted scalars, such as * or {{resolve:ssm:name}}, that need quotes to be read as strings.
	Repairs []*Node

	tokenize sync.Once
	tokens   []Token // the result of [File.Tokens], computed on first use
}

// A Kind says whether a node is a scalar, an alias, a mapping or a sequence.
type Kind uint8

// The kinds of node.
const (
	Scalar Kind = iota
	Alias
	Mapping
	Sequence
)

// A Form is the YAML syntax in which a node is written, such as double quotes or flow style.
type Form uint8

// The forms in which a node can be written.
const (
	Empty        Form = iota // an omitted value, as after "Key:"
	Plain                    // an unquoted scalar: a
	SingleQuoted             // a scalar in single quotes: 'a'
	DoubleQuoted             // a scalar in double quotes: "a"
	BlockScalar              // a block scalar: the header | or >, and the lines of text below it
	AliasForm                // an alias: *a
	Block                    // a mapping or sequence in block style, which is structured by indentation
	Flow                     // a mapping or sequence in flow style: [a] or {a: b}
	FlowPair                 // a mapping without braces inside a flow sequence: the a: b in [a: b]
)

// NoIndicator is the value of [Node.Indicator] for a node that is not introduced by a dash, a "?" or a colon.
const NoIndicator = -1

// A Node is a scalar, an alias, a mapping or a sequence, with its byte offsets in the file:
//
//	Name: &name !Sub "${A}-b"  # note
//	    │ │          │       └ End
//	    │ Head       Start
//	    Indicator
//
// The span of a block scalar starts at its header (| or >). The span includes the final line break if the value does.
// An omitted value, as in "Key:", has an empty span directly after the previous token.
type Node struct {
	text.Span
	Head      int // the offset of the node's first tag or anchor, or Start if it has neither
	Indicator int // the offset of the dash, "?" or colon that introduces the node, or NoIndicator

	Tag     string // the explicit tag, such as !Ref; empty if there is no tag or the tag is just "!"
	Anchor  string
	Value   string  // the value of a scalar, or the anchor name that an alias refers to
	Content []*Node // the items of a sequence, or the alternating keys and values of a mapping
	Parent  *Node   // the enclosing collection, or nil for the root of a document

	Index  int32 // the index of the node in [File.Nodes]
	indent int32 // the column of a block collection's keys or dashes, or of a block scalar's text

	Kind        Kind
	Form        Form
	Tagged      bool // whether the node has an explicit tag, even if the tag is just "!"
	IsString    bool // whether yaml.v3 reads the node as a string
	InFlow      bool // whether the node is inside [ ] or { }
	IsKey       bool // whether the node is a key of a mapping
	InKey       bool // whether the node is inside a collection that is used as a key, like the x in {[x]: y}
	NeedsRepair bool // whether the node is unquoted but needs quotes; see [File.Repairs]
	Disputed    bool // whether YAML 1.2 might read this scalar as part of a longer one, as with 'a' in [?'a']

	// ContainsAnchor and ContainsAlias say whether there is an anchor or an alias on the node or anywhere inside it.
	ContainsAnchor, ContainsAlias bool
}

// Indent returns the zero-based column of a block collection's keys or dashes, or of a block scalar's text.
func (n *Node) Indent() int { return int(n.indent) }

// IsCollection reports whether n is a mapping or a sequence.
func (n *Node) IsCollection() bool { return n.Kind == Mapping || n.Kind == Sequence }

// IsItem reports whether n is an item of a sequence.
func (n *Node) IsItem() bool { return n.Parent != nil && n.Parent.Kind == Sequence }

// IsExplicitAt reports whether n.Content[i] belongs to a mapping entry that is written as "? key", which YAML calls the
// explicit form. The index i can refer to the key or to the value.
func (n *Node) IsExplicitAt(i int) bool {
	return n.Kind == Mapping && n.Content[i-i%2].Indicator != NoIndicator
}

// IsQuoted reports whether n is a scalar in single or double quotes.
func (n *Node) IsQuoted() bool { return n.Form == SingleQuoted || n.Form == DoubleQuoted }

// IsUnquoted reports whether n is a plain scalar or an omitted value. A parser infers the type of such a scalar from
// its text, unless the scalar has a tag.
func (n *Node) IsUnquoted() bool { return n.Form == Plain || n.Form == Empty }

// HasText reports whether the value of a block scalar contains anything other than line breaks.
func (n *Node) HasText() bool { return strings.Trim(n.Value, lex.Breaks) != "" }

// Pairs yields each key of a mapping with its value. It yields nothing if n is not a mapping.
func (n *Node) Pairs() iter.Seq2[*Node, *Node] {
	return func(yield func(key, value *Node) bool) {
		for i := 0; n.Kind == Mapping && i < len(n.Content); i += 2 {
			if !yield(n.Content[i], n.Content[i+1]) {
				return
			}
		}
	}
}

// HasCollectionKey reports whether n is a mapping with a key that is itself a mapping or a sequence. For example, YAML
// reads an unquoted {{ name }} as a mapping whose key is the mapping { name }.
func (n *Node) HasCollectionKey() bool {
	for key := range n.Pairs() {
		if key.IsCollection() {
			return true
		}
	}
	return false
}

// Text returns the value of n if n is a scalar, and "" otherwise.
func (n *Node) Text() string {
	if n.Kind != Scalar {
		return ""
	}
	return n.Value
}

// Lookup returns the value of the given key in the mapping n, and counts how often the key appears. If the key appears
// more than once, Lookup returns the last value.
func (n *Node) Lookup(key string) (value *Node, count int) {
	for k, v := range n.Pairs() {
		if k.Text() == key {
			value = v
			count++
		}
	}
	return value, count
}

// Last returns the last descendant of n in source order, or n itself if n has no children.
func (n *Node) Last() *Node {
	for len(n.Content) > 0 {
		n = n.Content[len(n.Content)-1]
	}
	return n
}

// LastWritten returns the node whose text ends n. That is [Node.Last], except after a "? key" that has no value. The
// key's own last node is then returned, because the omitted value has no text.
func (n *Node) LastWritten() *Node {
	last := n.Last()
	if entries := last.Parent; last.Form == Empty && last.Indicator == NoIndicator && !last.IsKey &&
		entries != nil && entries.Kind == Mapping && last.Head == last.End {
		return entries.Content[slices.Index(entries.Content, last)-1].LastWritten()
	}
	return last
}

// IsAnchored reports whether n has an anchor, or is inside a collection that has one. An alias might then use n in
// another place, where different rules apply.
func (n *Node) IsAnchored() bool { return n != nil && (n.Anchor != "" || n.Parent.IsAnchored()) }

// Subtree returns n and all of its descendants, in source order.
func (f *File) Subtree(n *Node) []Node { return f.Nodes[n.Index : n.Last().Index+1] }

// NodeAfter returns the first node that follows n and is not inside n, or nil if there is none. If n is a key, the
// result is that key's value.
func (f *File) NodeAfter(n *Node) *Node {
	if next := int(n.Index) + len(f.Subtree(n)); next < len(f.Nodes) {
		return &f.Nodes[next]
	}
	return nil
}

// KeyOf returns the text of the key that the value n belongs to. It returns "" if n is not a value in a mapping, or if
// the key is not a scalar.
func (f *File) KeyOf(n *Node) string {
	if n.Parent == nil || n.Parent.Kind != Mapping || n.IsKey {
		return ""
	}
	if key := &f.Nodes[n.Index-1]; key.Parent == n.Parent {
		return key.Text()
	}
	return ""
}
