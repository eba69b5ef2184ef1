package compare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A field is one key of a mapping, in the old and the new file. It is a view of the tree for the forecast, which asks
// about keys by name, as in "what happened to Properties?". Unlike a [change], it can describe a value that one file
// lacks.
type field struct {
	name          string
	before, after meaning.Value // never aliases; the Node is nil if that file lacks the key
	change        *change       // nil unless the tree compares the two values
	renamed       string        // the other name, if the tree pairs this added or removed key with another key
}

func (f field) isAdded() bool   { return f.before.Node == nil }
func (f field) isRemoved() bool { return f.after.Node == nil }
func (f field) isInBoth() bool  { return !f.isAdded() && !f.isRemoved() }

// fields is the list of the keys of a mapping.
type fields []field

// get returns the field with the given name. If there is none, both values of the result are absent.
func (all fields) get(name string) field {
	if i := slices.IndexFunc(all, func(f field) bool { return f.name == name }); i >= 0 {
		return all[i]
	}
	return field{name: name, change: noChange}
}

// A fieldReader reads fields from a tree. With aliases, a small file can have very many fields, so the work is limited
// in the same way as that of a comparison.
type fieldReader struct {
	*Tree
	stepsLeft int
}

// isChanged reports whether the meaning of a field has changed. A respelling does not count.
func (r *fieldReader) isChanged(f field) bool {
	if f.change != nil {
		return f.change.isChanged()
	}
	return !f.isInBoth() || r.before.id(f.before, anyOrder) != r.after.id(f.after, anyOrder)
}

// changedFieldsOf returns those results of [fieldReader.fieldsOf] that have changed.
func (r *fieldReader) changedFieldsOf(parent field) fields {
	if !r.isChanged(parent) {
		return nil
	}
	return slices.DeleteFunc(r.fieldsOf(parent), func(f field) bool { return !r.isChanged(f) })
}

// fieldsOf returns the keys inside the old and the new value of a field, with the removed keys last. A value that is
// not a mapping has no keys. If a key is repeated, its last value counts.
func (r *fieldReader) fieldsOf(parent field) fields {
	var p *parts
	if parent.change != nil && parent.change.parts != nil && parent.after.Shape() == meaning.Map {
		p = parent.change.parts
	} else {
		olds, news := r.entriesOf(r.before, parent.before), r.entriesOf(r.after, parent.after)
		p = &parts{oldParts: olds, newParts: news, pairing: newPairing(len(olds), len(news))}
	}
	if r.stepsLeft -= len(p.oldParts) + len(p.newParts); r.stepsLeft < 0 {
		return nil
	}
	all := make(fields, 0, len(p.newParts))
	indexOf := make(map[id]int, len(p.newParts))
	fieldFor := func(e entry) *field {
		if _, isKnown := indexOf[e.key]; !isKnown {
			indexOf[e.key], all = len(all), append(all, field{name: e.name})
		}
		return &all[indexOf[e.key]]
	}
	for j, e := range p.newParts {
		f := fieldFor(e)
		if f.after = r.after.Resolve(e.Value); p.isRenamed(j) {
			f.renamed = p.oldParts[p.oldOf[j]].name
		}
	}
	for i, e := range p.oldParts {
		f := fieldFor(e)
		f.before, f.change = r.before.Resolve(e.Value), nil
		switch j := p.newOf[i]; {
		case parent.change == noChange:
			f.change = noChange
		case j != unpaired && p.isRenamed(j):
			f.renamed = p.newParts[j].name
		case j != unpaired && r.after.Resolve(p.newParts[j].Value) == f.after:
			f.change = p.changes[j]
		}
	}
	return all
}

// entriesOf returns the entries of v, or nil if v is absent or is not a mapping.
func (r *fieldReader) entriesOf(s *side, v meaning.Value) []entry {
	if v.Node == nil || v.Shape() != meaning.Map || r.stepsLeft < 0 {
		return nil
	}
	entries, err := s.Entries(v)
	if err != nil {
		r.stepsLeft = -1 // too many merged entries are one more way in which aliases cause too much work
	}
	return s.prepareEntries(entries)
}

// textOf returns the text of a string, or "" if v is absent or is anything else.
func textOf(v meaning.Value) string {
	if v.Node == nil || !isString(v) {
		return ""
	}
	return v.Scalar().Text
}

// isComputed reports whether v is a function or another tool's tag, so that its keys are unknown.
func isComputed(v meaning.Value) bool {
	return v.Node != nil && (v.Shape() == meaning.Foreign || functionOf(v) != "")
}

// listOf joins names for a message, as in "A, B, C and 2 more".
func listOf(names []string) string {
	const maxNames = 4
	shown := make([]string, 0, maxNames)
	for i, name := range names {
		if i == maxNames-1 && len(names) > maxNames {
			shown = append(shown, fmt.Sprint(len(names)-i, " more"))
			break
		}
		shown = append(shown, showKey(name))
	}
	if last := len(shown) - 1; last > 0 {
		return strings.Join(shown[:last], ", ") + " and " + shown[last]
	}
	return strings.Join(shown, "")
}
