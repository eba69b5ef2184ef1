package meaning

import (
	"iter"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Reader resolves the aliases and << merge keys of a file. It never copies the value that an alias refers to, so a
// small file whose aliases expand to a huge value is still cheap to read.
type Reader struct {
	cfn.Template
	targets     map[*syntax.Node]*syntax.Node // the anchored node that each alias refers to
	merged      map[*syntax.Node][]Entry      // the cached result of Entries for each mapping with a << key
	mergedCount int                           // counts merged mappings and entries, to enforce maxMergedEntries
}

// Read returns a Reader for t. It returns an error if an alias is inside the value that it refers to, as in "&a [*a]",
// because JSON cannot represent a cycle.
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

// Resolve returns the anchored value that v refers to if v is an alias, and otherwise v itself.
func (r *Reader) Resolve(v Value) Value {
	if v.Kind == syntax.Alias {
		return Of(r.targets[v.Node])
	}
	return v
}

// Items returns the items of v, whose shape must be [List].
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

// AsAttribute returns a view of the GetAtt operand v in which the string A.B reads as the equivalent list [A, B].
func (v Value) AsAttribute() Value { return Value{Node: v.Node, part: dotted} }

// An Entry is one key and value of a mapping. The key or the value can be an alias.
type Entry struct{ Key, Value Value }

// IsMerge reports whether the entry's key is YAML's merge key: a << with no quotes and no tag.
func (e Entry) IsMerge() bool {
	return e.Key.Value == "<<" && e.Key.Form == syntax.Plain && !e.Key.Tagged
}

// WrittenEntries returns the entries of a [Map] as they are written, including << keys and repeated keys. A function in
// short form has the one entry of its long form, so !Sub x gives the key Fn::Sub and the value x.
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

// Contents yields the items of a [List]. For a [Map], it yields each key followed by its value, without resolving <<
// keys. Unlike [Value.Items] and [Value.WrittenEntries], it does not copy the whole collection into a slice, so
// stopping early is cheap.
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

// maxMergedEntries limits the total work of resolving << merge keys in one file. The worst case is a long chain of
// mappings, each of which merges the previous mapping and adds a key. Without a limit, such a chain would take
// quadratic time and memory.
const maxMergedEntries = syntax.MaxSize / 4

// Entries returns the entries of a [Map], with each << merge key replaced by the entries of the mappings that it names.
// Only untagged mappings can be merged. If a << key has any other value, such as another tool's !Include, the entries
// are returned as they are written. Entries returns an error if the file merges more than maxMergedEntries entries in
// total.
func (r *Reader) Entries(v Value) ([]Entry, error) {
	written := v.WrittenEntries()
	if !slices.ContainsFunc(written, Entry.IsMerge) {
		return written, nil
	}
	if entries, isKnown := r.merged[v.Node]; isKnown {
		return entries, nil
	}
	// layers has the entries of each merged mapping. A later layer overrides an earlier layer.
	var layers [][]Entry
	for _, source := range r.mergeSources(written) {
		if source.Shape() != Map || source.Tagged {
			r.merged[v.Node] = written
			return written, nil
		}
		entries, err := r.Entries(source)
		if err != nil {
			return nil, err
		}
		layers = append(layers, entries)
		if r.mergedCount += 1 + len(entries); r.mergedCount > maxMergedEntries {
			const message = "the << keys bring in more than the limit of %d entries"
			return nil, r.ErrorAt(v.Head, text.Limit, message, maxMergedEntries)
		}
	}
	r.merged[v.Node] = r.overlay(append(layers, slices.DeleteFunc(written, Entry.IsMerge)))
	return r.merged[v.Node], nil
}

// Field returns the value that the mapping v has under the given key, following aliases and << merge keys. If the key
// appears several times, the last value wins. Field reports false if v is not a mapping, if it lacks the key, or if its
// << keys exceed the limit of [Reader.Entries].
func (r *Reader) Field(v Value, key string) (Value, bool) {
	if v = r.Resolve(v); v.Shape() != Map {
		return Value{}, false
	}
	entries, _ := r.Entries(v)
	for _, e := range slices.Backward(entries) {
		if name, isName := r.Resolve(e.Key).Name(); isName && name == key {
			return r.Resolve(e.Value), true
		}
	}
	return Value{}, false
}

// mergeSources returns the values that the << keys among the given entries refer to, from the lowest priority to the
// highest. If a mapping has two << keys, the second key has priority. Within one list, as in "<<: [*a, *b]", the first
// item has priority.
func (r *Reader) mergeSources(written []Entry) []Value {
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

// overlay merges several lists of entries, called layers, into one list. A later layer overrides the value of a key,
// but the key keeps its first position:
//
//	{a: 1, b: 2} and {c: 3, a: 4}   →   {a: 4, b: 2, c: 3}
//
// If the winning layer has the same key twice, the result keeps both entries. Keys that are not scalars never override
// each other.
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
