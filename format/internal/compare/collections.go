package compare

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// lists pairs the items so that one which was put in is one difference. However they
// are paired, each item is either compared with its partner or reported.
func (c *comparer) lists(was, is meaning.Value, m mode) {
	before, after := was.Items(), is.Items()
	if !c.spend(len(before)+len(after), is) {
		return
	}
	i, j := 0, 0
	pairUpTo := func(end int) {
		for ; j < end; i, j = i+1, j+1 {
			c.path = append(c.path, step{index: j})
			c.value(before[i], after[j], m)
			c.path = c.path[:len(c.path)-1]
		}
	}
	for _, h := range hunksOf(c.was.likenesses(before), c.is.likenesses(after)) {
		pairUpTo(h.After.Start + min(h.Before.Len(), h.After.Len()))
		for ; i < h.Before.End; i++ {
			c.reportAt(step{index: i}, Removed, is.Node, "is gone")
		}
		for ; j < h.After.End; j++ {
			c.reportAt(step{index: j}, Added, after[j].Node, "is new")
		}
	}
	pairUpTo(len(after))
}

func (s *side) likenesses(items []meaning.Value) []id {
	ids := make([]id, len(items))
	for i, item := range items {
		ids[i] = s.id(item, anyType)
	}
	return ids
}

// hunksOf returns none if pairing the items by their positions explains the lists as well.
func hunksOf(before, after []id) []align.Hunk {
	hunks := align.Hunks(before, after)
	if len(before) != len(after) {
		return hunks
	}
	saved := 0
	for i := range before {
		if before[i] != after[i] {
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

func (c *comparer) reportAt(s step, kind Kind, n *syntax.Node, message string) {
	c.path = append(c.path, s)
	c.report(kind, c.placeOf(n), message)
	c.path = c.path[:len(c.path)-1]
}

// maps pairs the entries by their keys, and those of a repeated key in their order.
func (c *comparer) maps(was, is meaning.Value, m mode) {
	before, after := c.entriesOf(was, is)
	if !c.spend(len(before)+len(after), is) {
		return
	}
	unpaired := make(map[id][]int, len(before))
	for i, e := range before {
		unpaired[e.key] = append(unpaired[e.key], i)
	}
	var partners []int
	for _, e := range after {
		candidates := unpaired[e.key]
		if len(candidates) == 0 {
			c.reportAt(step{name: e.name, index: isKey}, Added, placeIn(is, e.Key), "is new")
			continue
		}
		unpaired[e.key] = candidates[1:]
		partners = append(partners, candidates[0])
		c.entries(before[candidates[0]], e, is, m)
	}
	for i, e := range before {
		if left := unpaired[e.key]; len(left) > 0 && left[0] <= i {
			c.reportAt(step{name: e.name, index: isKey}, Removed, is.Node, "is gone")
		}
	}
	if m == inOrder && !slices.IsSorted(partners) {
		c.report(Changed, c.placeOf(is.Node), "the keys are in another order, which ToJsonString prints")
	}
}

func (c *comparer) entries(was, is entry, holder meaning.Value, m mode) {
	if c.via == nil && placeIn(holder, is.Key) != is.Key.Node {
		c.via = holder.Node
		defer func() { c.via = nil }()
	}
	c.path = append(c.path, step{name: is.name, index: isKey})
	if was.spelling != is.spelling {
		message := "the key was " + c.was.describeKey(was.Key) + ", is " + c.is.describeKey(is.Key)
		c.report(Changed, c.placeOf(is.Key.Node), message)
	}
	if was.isDotted != is.isDotted && c.was.id(was.Value, m) == c.is.id(is.Value, m) {
		c.noteConvertedGetAtt(holder.Node)
	}
	c.value(was.Value, is.Value, m.under(is.name))
	c.path = c.path[:len(c.path)-1]
}

// placeIn returns the node of key, or that of the mapping if << brought the key from elsewhere.
func placeIn(mapping, key meaning.Value) *syntax.Node {
	if key.Start < mapping.Start {
		return mapping.Node
	}
	return key.Node
}

// entriesOf merges what << brings into both mappings. That can take quadratic time, and is not needed if
// they have the same keys and merge the same anchors: those are then compared as any other aliases are.
func (c *comparer) entriesOf(was, is meaning.Value) (before, after []entry) {
	before, after = c.was.prepare(was.WrittenEntries()), c.is.prepare(is.WrittenEntries())
	mergesAlike := func(a, b entry) bool {
		return a.key == b.key && (!a.IsMerge() || areSameAliases(a.Value.Node, b.Value.Node))
	}
	if slices.EqualFunc(before, after, mergesAlike) {
		return before, after
	}
	mergedBefore, oldErr := c.was.Entries(was)
	mergedAfter, newErr := c.is.Entries(is)
	if oldErr != nil {
		oldErr = &OldError{Err: oldErr}
	}
	c.err = cmp.Or(oldErr, newErr)
	return c.was.prepare(mergedBefore), c.is.prepare(mergedAfter)
}

// areSameAliases reports whether both nodes are an alias of one name, or lists of such.
func areSameAliases(a, b *syntax.Node) bool {
	if a.Kind == syntax.Sequence && b.Kind == syntax.Sequence {
		return slices.EqualFunc(a.Content, b.Content, areSameAliases)
	}
	return a.Kind == syntax.Alias && b.Kind == syntax.Alias && a.Value == b.Value
}
