package compare

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// compareLists reports the differences between two lists. It aligns the items first, so that an inserted item is one
// difference and not a change to every later item. A poor alignment cannot hide a difference, because each item is
// either compared with its partner or reported as added or removed.
func (c *comparer) compareLists(before, after meaning.Value, m mode) {
	oldItems, newItems := before.Items(), after.Items()
	if !c.spendSteps(len(oldItems)+len(newItems), after) {
		return
	}
	i, j := 0, 0
	// pairUpTo compares old and new items one to one, until it reaches the new item with the index end.
	pairUpTo := func(end int) {
		for ; j < end; i, j = i+1, j+1 {
			c.path = append(c.path, step{index: j})
			c.compareValues(oldItems[i], newItems[j], m)
			c.path = c.path[:len(c.path)-1]
		}
	}
	for _, h := range listHunks(c.before.untypedIDs(oldItems), c.after.untypedIDs(newItems)) {
		pairUpTo(h.After.Start + min(h.Before.Len(), h.After.Len()))
		for ; i < h.Before.End; i++ {
			c.reportAt(step{index: i}, Removed, after.Node, "is gone")
		}
		for ; j < h.After.End; j++ {
			c.reportAt(step{index: j}, Added, newItems[j].Node, "is new")
		}
	}
	pairUpTo(len(newItems))
}

// untypedIDs returns the ids by which list items are aligned. They ignore the types of scalars, so that an item that
// changed from "20" to 20 is still paired with its old version.
func (s *side) untypedIDs(items []meaning.Value) []id {
	ids := make([]id, len(items))
	for i, item := range items {
		ids[i] = s.id(item, anyType)
	}
	return ids
}

// listHunks returns the runs of items that differ between two lists. It returns nil if the lists have the same length
// and comparing them index by index gives no more differences. So [a, b] changed to [b, a] is two changed items, and
// not a removal and an addition.
func listHunks(oldItems, newItems []id) []align.Hunk {
	hunks := align.Hunks(oldItems, newItems)
	if len(oldItems) != len(newItems) {
		return hunks
	}
	// saved is the number of differences index by index, minus the number of differences with the hunks.
	saved := 0
	for i := range oldItems {
		if oldItems[i] != newItems[i] {
			saved++
		}
	}
	for _, h := range hunks {
		saved -= max(h.Before.Len(), h.After.Len())
	}
	if saved <= 0 {
		return nil
	}
	return hunks
}

// reportAt records a difference at the node n. Its path is the current path followed by the step s.
func (c *comparer) reportAt(s step, kind Kind, n *syntax.Node, message string) {
	c.path = append(c.path, s)
	c.report(kind, c.spanOf(n), message)
	c.path = c.path[:len(c.path)-1]
}

// compareMaps reports the differences between two mappings. It pairs their entries by key. If a key is duplicated, its
// first old entry is paired with its first new entry, and so on.
func (c *comparer) compareMaps(before, after meaning.Value, m mode) {
	oldEntries, newEntries := c.entriesToCompare(before, after)
	if !c.spendSteps(len(oldEntries)+len(newEntries), after) {
		return
	}
	// unpaired contains, for each key, the indexes of the old entries that have no partner yet.
	unpaired := make(map[id][]int, len(oldEntries))
	for i, e := range oldEntries {
		unpaired[e.key] = append(unpaired[e.key], i)
	}
	// partners contains the indexes of the paired old entries, in the order of the new mapping.
	var partners []int
	for _, e := range newEntries {
		candidates := unpaired[e.key]
		if len(candidates) == 0 {
			c.reportAt(step{name: e.name, index: keyStep}, Added, keyNodeIn(after, e.Key), "is new")
			continue
		}
		unpaired[e.key] = candidates[1:]
		partners = append(partners, candidates[0])
		c.compareEntries(oldEntries[candidates[0]], e, after, m)
	}
	for i, e := range oldEntries {
		if remaining := unpaired[e.key]; len(remaining) > 0 && remaining[0] <= i {
			c.reportAt(step{name: e.name, index: keyStep}, Removed, after.Node, "is gone")
		}
	}
	if m == inOrder && !slices.IsSorted(partners) {
		c.report(Changed, c.spanOf(after.Node), "the keys are in another order, which ToJsonString prints")
	}
}

// compareEntries reports the differences between two entries with the same key. The argument mapping is the mapping of
// the new file that contains the entry after.
func (c *comparer) compareEntries(before, after entry, mapping meaning.Value, m mode) {
	if c.reportNode == nil && keyNodeIn(mapping, after.Key) != after.Key.Node {
		c.reportNode = mapping.Node
		defer func() { c.reportNode = nil }()
	}
	c.path = append(c.path, step{name: after.name, index: keyStep})
	if before.spelling != after.spelling {
		message := "the key was " + c.before.describeKey(before.Key) + ", is " + c.after.describeKey(after.Key)
		c.report(Changed, c.spanOf(after.Key.Node), message)
	}
	if before.isDotted != after.isDotted && c.before.id(before.Value, m) == c.after.id(after.Value, m) {
		c.noteConvertedGetAtt(mapping.Node)
	}
	c.compareValues(before.Value, after.Value, m.under(after.name))
	c.path = c.path[:len(c.path)-1]
}

// keyNodeIn returns the node at which to report a difference in an entry of mapping. That is the entry's key, or the
// mapping itself if a << key merged the entry in from an earlier part of the file.
func keyNodeIn(mapping, key meaning.Value) *syntax.Node {
	if key.Start < mapping.Start {
		return mapping.Node
	}
	return key.Node
}

// entriesToCompare returns the entries of two mappings, with each << key replaced by the entries that it merges.
// Merging can take quadratic time, so it is skipped if both mappings have the same keys in the same order and merge the
// same anchors. The values of their << keys are then compared like any other aliases.
func (c *comparer) entriesToCompare(before, after meaning.Value) (oldEntries, newEntries []entry) {
	oldEntries = c.before.prepareEntries(before.WrittenEntries())
	newEntries = c.after.prepareEntries(after.WrittenEntries())
	isSameEntry := func(a, b entry) bool {
		return a.key == b.key && (!a.IsMerge() || areSameAliases(a.Value.Node, b.Value.Node))
	}
	if slices.EqualFunc(oldEntries, newEntries, isSameEntry) {
		return oldEntries, newEntries
	}
	oldMerged, oldErr := c.before.Entries(before)
	newMerged, newErr := c.after.Entries(after)
	if oldErr != nil {
		oldErr = &OldError{Err: oldErr}
	}
	c.err = cmp.Or(oldErr, newErr)
	return c.before.prepareEntries(oldMerged), c.after.prepareEntries(newMerged)
}

// areSameAliases reports whether a and b are aliases with the same name, or lists of aliases with the same names.
func areSameAliases(a, b *syntax.Node) bool {
	if a.Kind == syntax.Sequence && b.Kind == syntax.Sequence {
		return slices.EqualFunc(a.Content, b.Content, areSameAliases)
	}
	return a.Kind == syntax.Alias && b.Kind == syntax.Alias && a.Value == b.Value
}
