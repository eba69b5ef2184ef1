package source

import (
	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
)

// Reparse parses an edited copy of f, and returns it if it has the same tree:
// the same structure, tags, anchors and values. Comments are not compared,
// because quoting can move one to another node.
func (f *File) Reparse(output string) (*File, error) {
	text, err := decode(output)
	var edited *File
	if err == nil {
		edited, err = parseYAML(text)
	}
	if err != nil {
		return nil, f.errorAt(0, Changed, "it does not parse (%v)", err)
	}
	if len(edited.Documents) != len(f.Documents) {
		return nil, f.errorAt(0, Changed, "it has another number of documents")
	}
	for i, document := range f.Documents {
		if n := firstDifference(document, edited.Documents[i]); n != nil {
			c := cursor{text: f.Body}
			return nil, f.errorAt(c.seek(n), Changed, "a value or the structure changed")
		}
	}
	return edited, nil
}

func firstDifference(a, b *yaml.Node) *yaml.Node {
	tagged := (a.Style|b.Style)&yaml.TaggedStyle != 0
	if a.Kind != b.Kind || a.Value != b.Value || a.Anchor != b.Anchor || tagged && a.Tag != b.Tag || len(a.Content) != len(b.Content) {
		return a
	}
	for i, child := range a.Content {
		if n := firstDifference(child, b.Content[i]); n != nil {
			return n
		}
	}
	return nil
}

// Verify checks that output differs from f in quoting alone, and that no scalar
// changed type. retyped holds the raw offsets of the literals that may.
func (f *File) Verify(output string, retyped map[int]bool) error {
	edited, err := f.Reparse(output)
	if err != nil {
		return err
	}
	ruler := f.Ruler()
	oldGap, newGap := 0, 0
	for i, was := range f.Scalars {
		is := edited.Scalars[i]
		switch {
		case f.Body[oldGap:was.Start] != edited.Body[newGap:is.Start]:
			return f.errorAt(oldGap, Changed, "text outside a scalar changed")
		case f.Slice(was.Span) == edited.Slice(is.Span):
		case is.Repair || was.Form == Block || is.Form == Block:
			return f.errorAt(was.Start, Changed, "more than a scalar's quotes changed")
		case changesType(was, is):
			if is.Form != Plain || scalar.LiteralOf(is.Node.Value) == scalar.NoLiteral || !retyped[ruler.At(was.Start).Offset] {
				return f.errorAt(was.Start, Changed, "a scalar changed type")
			}
		}
		oldGap, newGap = was.End, is.End
	}
	if f.Body[oldGap:] != edited.Body[newGap:] || f.Raw[:f.bomSize] != edited.Raw[:edited.bomSize] {
		return f.errorAt(oldGap, Changed, "text outside a scalar changed")
	}
	return nil
}

func changesType(was, is Scalar) bool {
	resolves := func(s Scalar) bool { return s.Form == Plain || s.Form == Empty }
	return was.Node.Tag != is.Node.Tag || resolves(was) != resolves(is) && scalar.Ambiguous(was.Node.Value)
}
