package compare

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// compareMaps reports the differences between two mappings.
func (c *comparer) compareMaps(before, after meaning.Value, m mode) {
	oldEntries, newEntries := c.entriesToCompare(before, after)
	if !c.spendSteps(len(oldEntries)+len(newEntries), after) {
		return
	}
	p := pairByKey(oldEntries, newEntries)
	// Look for renamed keys only in a top-level section such as Resources, where the keys are logical ids. Elsewhere, a
	// removed key and an added key are rarely related, even if they have the same value.
	renames := newPairing(len(oldEntries), len(newEntries))
	if c.path.isSection() {
		renames = c.pairRenames(p, oldEntries, newEntries, m)
	}
	for j, e := range newEntries {
		if i := p.oldOf[j]; i != unpaired {
			c.compareEntries(oldEntries[i], e, before, after, m)
			continue
		}
		message := "is new: "
		if i := renames.oldOf[j]; i != unpaired {
			message = "is new, and has the value that " + showKey(oldEntries[i].name) + " had: "
		}
		c.reportAt(keyStepTo(e.name), Added, keyNodeIn(after, e.Key), message+c.after.describe(e.Value))
	}
	for i, e := range oldEntries {
		if p.newOf[i] != unpaired {
			continue
		}
		message := "is gone: "
		if j := renames.newOf[i]; j != unpaired {
			message = "is gone, and " + showKey(newEntries[j].name) + " now has its value: "
		}
		c.reportAt(keyStepTo(e.name), Removed, after.Node, message+c.before.describe(e.Value))
	}
	if m == inOrder && p.isReordered() {
		c.report(Changed, c.spanOf(after.Node), "the keys are in another order, which ToJsonString prints")
	}
}

// pairByKey pairs each old entry with the new entry that has the same key. If a key appears more than once, the first
// old entry with that key is paired with the first new entry, and so on.
func pairByKey(oldEntries, newEntries []entry) *pairing {
	keysOf := func(entries []entry) []id {
		keys := make([]id, len(entries))
		for i, e := range entries {
			keys[i] = e.key
		}
		return keys
	}
	p := newPairing(len(oldEntries), len(newEntries))
	p.pairEqual(keysOf(oldEntries), keysOf(newEntries))
	return p
}

// pairRenames finds the keys that were renamed: it pairs each added entry with a removed entry that has an equal value.
// The argument byKey is the result of pairByKey, in which the added and removed entries are still unpaired.
func (c *comparer) pairRenames(byKey *pairing, oldEntries, newEntries []entry, m mode) *pairing {
	renames := newPairing(len(oldEntries), len(newEntries))
	removed := map[id][]int{}
	for i, e := range oldEntries {
		if byKey.newOf[i] == unpaired {
			value := c.before.id(e.Value, loose)
			removed[value] = append(removed[value], i)
		}
	}
	for j, e := range newEntries {
		if byKey.oldOf[j] != unpaired {
			continue
		}
		value := c.after.id(e.Value, loose)
		candidates := removed[value]
		if len(candidates) > 0 && c.meansTheSame(oldEntries[candidates[0]].Value, e.Value, m) {
			renames.add(align.Pair{Before: candidates[0], After: j})
			removed[value] = candidates[1:]
		}
	}
	return renames
}

// compareEntries reports the differences between an old entry and a new entry that have the same key. The
// entries belong to oldMapping and newMapping, although a << key may have merged them in from elsewhere.
func (c *comparer) compareEntries(before, after entry, oldMapping, newMapping meaning.Value, m mode) {
	if keyNodeIn(newMapping, after.Key) != after.Key.Node {
		defer c.enterIndirectValue(newMapping.Node)()
	} else if keyNodeIn(oldMapping, before.Key) != before.Key.Node {
		defer c.enterIndirectValue(nil)()
	}
	c.path = append(c.path, keyStepTo(after.name))
	if before.spelling != after.spelling {
		message := "the key was " + c.before.describeKey(before.Key) + ", is " + c.after.describeKey(after.Key)
		c.report(Changed, c.spanOf(after.Key.Node), message)
	}
	if before.isDotted != after.isDotted && c.before.id(before.Value, m) == c.after.id(after.Value, m) {
		c.noteConvertedGetAtt(newMapping.Node)
	}
	c.compareValues(before.Value, after.Value, m.under(after.name))
	c.path = c.path[:len(c.path)-1]
}

// keyNodeIn returns the node at which to report a difference in one entry of the given mapping. Usually that node is
// the entry's key. But if a << key merged the entry in, the entry is written earlier in the file, so the result is the
// mapping itself.
func keyNodeIn(mapping, key meaning.Value) *syntax.Node {
	if key.Start < mapping.Start {
		return mapping.Node
	}
	return key.Node
}

// entriesToCompare returns the entries of an old and a new mapping. Each << merge key is replaced by the entries that
// it merges in.
//
// Merging can take quadratic time, so there is one exception. Nothing is merged if both mappings have the same keys in
// the same order, and their << keys name the same anchors. The << keys then stay in the result, and their values are
// compared like any other aliases.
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
