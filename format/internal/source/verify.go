package source

import (
	"encoding/binary"
	"sort"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
)

// An outline is what edits must keep of a file: its structure, tags, anchors
// and values. Comments are not in it, because quoting can move one to another
// node. It holds no node, so a file's tree can be freed before the output's is built.
type outline struct {
	Text
	tree    []byte
	scalars []outlineScalar
}

type outlineScalar struct {
	Span
	form    Form
	tag     string // as yaml.v3 resolves it
	treeEnd int
}

func (f *File) outline() *outline {
	o := &outline{Text: f.Text, scalars: make([]outlineScalar, 0, len(f.Scalars))}
	o.tree = f.encodeTree(func(end int) {
		s := &f.Scalars[len(o.scalars)]
		o.scalars = append(o.scalars, outlineScalar{s.Span, s.Form, s.Node.Tag, end})
	})
	return o
}

// encodeTree returns bytes that are equal for equal trees. It passes the end of
// each scalar in them to scalarEnds.
func (f *File) encodeTree(scalarEnds func(int)) []byte {
	tree := make([]byte, 0, len(f.Body)+8*len(f.Scalars))
	var add func(n *yaml.Node)
	add = func(n *yaml.Node) {
		tag := ""
		if n.Style&yaml.TaggedStyle != 0 {
			tag = n.Tag
		}
		tree = binary.AppendUvarint(append(tree, byte(n.Kind)), uint64(len(n.Content)))
		for _, field := range [...]string{tag, n.Anchor, n.Value} {
			tree = append(binary.AppendUvarint(tree, uint64(len(field))), field...)
		}
		if n.Kind == yaml.ScalarNode {
			scalarEnds(len(tree))
		}
		for _, child := range n.Content {
			add(child)
		}
	}
	for _, document := range f.Documents {
		add(document)
	}
	return tree
}

// Reparse parses an edited copy of f, and returns it if it has the same tree.
func (f *File) Reparse(output string) (*File, error) { return f.outline().reparse(output) }

// Verify checks that output differs from f in quoting alone, and that no scalar
// changed type. retyped holds the raw offsets of the literals that may.
func (f *File) Verify(output string, retyped map[int]bool) error {
	return f.outline().verify(output, retyped)
}

func (o *outline) reparse(output string) (*File, error) {
	text, err := decode(output)
	var edited *File
	if err == nil {
		edited, err = parseYAML(text)
	}
	if err != nil {
		return nil, o.errorAt(0, Changed, "it does not parse (%v)", err)
	}
	if tree := edited.encodeTree(func(int) {}); string(tree) != string(o.tree) {
		return nil, o.errorAt(o.firstDifference(tree), Changed, "a value or the structure changed")
	}
	return edited, nil
}

// firstDifference returns the offset of the first scalar that tree does not match.
func (o *outline) firstDifference(tree []byte) int {
	i := sort.Search(len(o.scalars), func(i int) bool {
		end := o.scalars[i].treeEnd
		return end > len(tree) || string(tree[:end]) != string(o.tree[:end])
	})
	if i == len(o.scalars) {
		return len(o.Body)
	}
	return o.scalars[i].Start
}

func (o *outline) verify(output string, retyped map[int]bool) error {
	edited, err := o.reparse(output)
	if err != nil {
		return err
	}
	ruler := o.Ruler()
	oldGap, newGap := 0, 0
	for i, was := range o.scalars {
		is := edited.Scalars[i]
		switch {
		case o.Body[oldGap:was.Start] != edited.Body[newGap:is.Start]:
			return o.errorAt(oldGap, Changed, "text outside a scalar changed")
		case o.Slice(was.Span) == edited.Slice(is.Span):
		case is.Repair || was.form == Block || is.Form == Block:
			return o.errorAt(was.Start, Changed, "more than a scalar's quotes changed")
		case changesType(was, is):
			if is.Form != Plain || scalar.LiteralOf(is.Node.Value) == scalar.NoLiteral || !retyped[ruler.At(was.Start).Offset] {
				return o.errorAt(was.Start, Changed, "a scalar changed type")
			}
		}
		oldGap, newGap = was.End, is.End
	}
	if o.Body[oldGap:] != edited.Body[newGap:] || o.Raw[:o.bomSize] != edited.Raw[:edited.bomSize] {
		return o.errorAt(oldGap, Changed, "text outside a scalar changed")
	}
	return nil
}

func changesType(was outlineScalar, is Scalar) bool {
	resolves := func(f Form) bool { return f == Plain || f == Empty }
	return was.tag != is.Node.Tag || resolves(was.form) != resolves(is.Form) && scalar.Ambiguous(is.Node.Value)
}
