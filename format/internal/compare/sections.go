package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// IsChanged reports whether anything differs other than by being [Respelled].
func (t *Tree) IsChanged() bool {
	return len(t.before.Roots) != len(t.after.Roots) || slices.ContainsFunc(t.documents, (*change).isChanged)
}

// A Section is a top-level key whose value has changed.
type Section struct {
	Name string
	Keys []string // the keys inside the section that were added, removed or changed
}

// Sections returns the changed sections of the first document, if both files have one.
func (t *Tree) Sections() []Section {
	if len(t.documents) == 0 {
		return nil
	}
	var sections []Section
	t.eachChangedEntry(t.documents[0], func(e entry, ch *change, from *side) {
		section := Section{Name: showKey(e.name)}
		if ch != nil {
			t.eachChangedEntry(ch, func(inner entry, _ *change, _ *side) { section.Keys = append(section.Keys, inner.name) })
		} else if whole := from.Resolve(e.Value); whole.Shape() == meaning.Map {
			for _, inner := range from.prepareEntries(whole.WrittenEntries()) {
				section.Keys = append(section.Keys, inner.name)
			}
		}
		sections = append(sections, section)
	})
	return sections
}

// eachChangedEntry calls visit for each entry of two mappings that was changed, added or removed, with the side that has
// the entry. The change is nil unless both sides have its key.
func (t *Tree) eachChangedEntry(ch *change, visit func(e entry, ch *change, from *side)) {
	if ch.parts == nil || ch.after.Shape() != meaning.Map {
		return
	}
	p := ch.parts
	for j, e := range p.newParts {
		if p.oldOf[j] == unpaired || p.isRenamed(j) {
			visit(e, nil, t.after)
		} else if p.changes[j].isChanged() {
			visit(e, p.changes[j], t.after)
		}
	}
	for i, e := range p.oldParts {
		if j := p.newOf[i]; j == unpaired || p.isRenamed(j) {
			visit(e, nil, t.before)
		}
	}
}
