package meaning

import (
	"iter"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Reader gives the contents of a file's collections, through aliases and << keys. It
// copies no value, so an alias costs nothing however much it stands for.
type Reader struct {
	cfn.Template
	targets map[*syntax.Node]*syntax.Node // of each alias
	merged  map[*syntax.Node][]Entry      // of each mapping with << that has been read
	copied  int                           // the entries that merging has gone through
}

// Read refuses a file with an alias inside what it names, which no JSON could hold.
func Read(t cfn.Template) (*Reader, error) {
	r := &Reader{Template: t, targets: map[*syntax.Node]*syntax.Node{}, merged: map[*syntax.Node][]Entry{}}
	anchors := map[string]*syntax.Node{}
	for i := range t.Nodes {
		switch n := &t.Nodes[i]; {
		case n.Anchor != "":
			anchors[n.Anchor] = n
		case n.Kind == syntax.Alias && n.Start < anchors[n.Value].End:
			return nil, t.ErrorAt(n.Start, text.Syntax, "*%s stands inside &%[1]s, so the value never ends", n.Value)
		case n.Kind == syntax.Alias:
			r.targets[n] = anchors[n.Value]
		}
	}
	return r, nil
}

// Resolve returns what v names if it is an alias, and otherwise v.
func (r *Reader) Resolve(v Value) Value {
	if v.Kind == syntax.Alias {
		return Of(r.targets[v.Node])
	}
	return v
}

// Items returns those of a [List].
func (v Value) Items() []Value {
	switch {
	case v.part == dotted && strings.Contains(v.Value, "."):
		return []Value{{Node: v.Node, part: resource}, {Node: v.Node, part: attribute}}
	case v.part == dotted:
		return []Value{{Node: v.Node, part: resource}}
	}
	items := make([]Value, len(v.Content))
	for i, item := range v.Content {
		items[i] = Of(item)
	}
	return items
}

// AsAttribute returns the list that GetAtt's string A.B stands for.
func (v Value) AsAttribute() Value { return Value{Node: v.Node, part: dotted} }

// An Entry is a key and its value. Either may be an alias.
type Entry struct{ Key, Value Value }

// IsMerge reports whether the entry's key is a bare <<.
func (e Entry) IsMerge() bool {
	return e.Key.Value == "<<" && e.Key.Form == syntax.Plain && !e.Key.Tagged
}

// WrittenEntries returns the entries of a [Map] as they are written, with any << and any repeated key.
func (v Value) WrittenEntries() []Entry {
	if cfn.FunctionOfTag(v.OwnTag()) != "" {
		e := Entry{Key: Value{Node: v.Node, part: functionKey}, Value: v.Operand()}
		if v.Tag == "!"+cfn.GetAtt && v.Kind == syntax.Scalar {
			e.Value = v.AsAttribute()
		}
		return []Entry{e}
	}
	entries := make([]Entry, 0, len(v.Content)/2)
	for key, value := range v.Pairs() {
		entries = append(entries, Entry{Key: Of(key), Value: Of(value)})
	}
	return entries
}

// Contents yields the items of a [List], or the written keys and values of a [Map] in turn.
// Unlike [Value.Items] and [Value.WrittenEntries], it costs nothing for those that are not taken.
func (v Value) Contents() iter.Seq2[int, Value] {
	switch {
	case v.part == dotted:
		return slices.All(v.Items())
	case cfn.FunctionOfTag(v.OwnTag()) != "":
		e := v.WrittenEntries()[0]
		return slices.All([]Value{e.Key, e.Value})
	}
	return func(yield func(int, Value) bool) {
		for i, n := range v.Content {
			if !yield(i, Of(n)) {
				return
			}
		}
	}
}

// mostCopied bounds merging, which is quadratic for a chain of mappings that each add a key to the last.
const mostCopied = syntax.MaxSize / 4

// Entries returns those of a [Map], with the entries that << brings in its place. If a <<
// has anything but mappings, such as another tool's !Include, all stays as it is written.
func (r *Reader) Entries(v Value) ([]Entry, error) {
	written := v.WrittenEntries()
	if !slices.ContainsFunc(written, Entry.IsMerge) {
		return written, nil
	}
	if entries, isKnown := r.merged[v.Node]; isKnown {
		return entries, nil
	}
	var layers [][]Entry // each overrides those before it
	for _, source := range r.sources(written) {
		if source.Shape() != Map || source.Tagged {
			r.merged[v.Node] = written
			return written, nil
		}
		entries, err := r.Entries(source)
		if err != nil {
			return nil, err
		}
		layers = append(layers, entries)
		if r.copied += 1 + len(entries); r.copied > mostCopied {
			return nil, r.ErrorAt(v.Head, text.Limit, "the << keys bring in more than the limit of %d entries", mostCopied)
		}
	}
	r.merged[v.Node] = r.overlay(append(layers, slices.DeleteFunc(written, Entry.IsMerge)))
	return r.merged[v.Node], nil
}

// sources returns what the << keys name, the weakest first: a later << wins, and so does an earlier item of its list.
func (r *Reader) sources(written []Entry) []Value {
	var sources []Value
	for _, e := range written {
		switch value := r.Resolve(e.Value); {
		case !e.IsMerge():
		case value.Shape() == List:
			for _, item := range slices.Backward(value.Items()) {
				sources = append(sources, r.Resolve(item))
			}
		default:
			sources = append(sources, value)
		}
	}
	return sources
}

// overlay gives each key the place that it first has, and the entries of the last layer that has it.
func (r *Reader) overlay(layers [][]Entry) []Entry {
	type slot struct {
		layer   int
		entries []Entry
	}
	var slots []*slot
	byName := map[string]*slot{}
	for i, layer := range layers {
		for _, e := range layer {
			name, isName := r.Resolve(e.Key).Name()
			s := byName[name]
			if s == nil || !isName {
				s = &slot{layer: i}
				slots = append(slots, s)
			}
			if isName {
				byName[name] = s
			}
			if s.layer < i {
				*s = slot{layer: i}
			}
			s.entries = append(s.entries, e)
		}
	}
	var entries []Entry
	for _, s := range slots {
		entries = append(entries, s.entries...)
	}
	return entries
}
