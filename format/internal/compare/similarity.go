package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A similarity measures how much the items of an old list have in common with the items of a new list. The measurements
// only improve the messages, so their cost is taken from a limited allowance, comparer.effortLeft. Once that runs out,
// all items seem equally similar, and they are paired by position.
type similarity struct {
	*comparer
	oldItems, newItems       []meaning.Value
	oldProfiles, newProfiles []*profile // a summary of each item; an element is nil until it is first needed
}

// A profile is a summary of one list item, which is used to measure how similar that item is to another.
type profile struct {
	// values has one hash for each scalar in the item, in sorted order. Each hash covers the scalar and the mapping
	// keys that lead to it.
	values []uint64
	// text is the start of the item, as a message would show it.
	text string
}

// These constants limit how much of a list item is used to measure its similarity: the number of its scalars, and the
// number of bytes of its text.
const (
	maxProfileValues = 1000
	maxProfileText   = 200
)

func (c *comparer) newSimilarity(oldItems, newItems []meaning.Value) *similarity {
	return &similarity{
		comparer: c, oldItems: oldItems, newItems: newItems,
		oldProfiles: make([]*profile, len(oldItems)), newProfiles: make([]*profile, len(newItems)),
	}
}

// score returns how similar the old item i and the new item j are. A higher score is a better match. The scalars that
// the items have in common count most. The likeness of their text is added, to rank items with no scalar in common,
// such as two different strings.
func (s *similarity) score(i, j int) float64 {
	before, after := s.profiles(i, j)
	shared := s.sharedValues(i, j)
	return shared*shared + textScore(before.text, after.text)
}

// textScore returns how similar two texts are. It measures the fraction of the longer text that their common prefix and
// suffix cover.
//
// [align.Similar] chooses the pairs whose scores add up to the most. The fraction is squared so that it prefers one
// good pair to two mediocre pairs. The score is always positive, so that it pairs even unrelated texts if it finds
// nothing better.
func textScore(a, b string) float64 {
	const minScore, weight = 0.05, 0.5
	prefix, suffix := commonEnds(a, b)
	share := float64(prefix+suffix) / float64(max(len(a), len(b), 1))
	return minScore + weight*share*share
}

// sharedValues returns the fraction of scalars that the old item i and the new item j have in common, from 0 to 1.
func (s *similarity) sharedValues(i, j int) float64 {
	before, after := s.profiles(i, j)
	total := len(before.values) + len(after.values)
	if !s.spendEffort(total) {
		return 0
	}
	return float64(2*CountShared(before.values, after.values)) / float64(max(total, 1))
}

// CountShared returns how many hashes two sorted lists have in common.
func CountShared(a, b []uint64) (shared int) {
	for len(a) > 0 && len(b) > 0 {
		switch {
		case a[0] < b[0]:
			a = a[1:]
		case a[0] > b[0]:
			b = b[1:]
		default:
			a, b, shared = a[1:], b[1:], shared+1
		}
	}
	return shared
}

func (s *similarity) profiles(i, j int) (before, after *profile) {
	if s.oldProfiles[i] == nil {
		s.oldProfiles[i] = s.profileOf(s.before, s.oldItems[i])
	}
	if s.newProfiles[j] == nil {
		s.newProfiles[j] = s.profileOf(s.after, s.newItems[j])
	}
	return s.oldProfiles[i], s.newProfiles[j]
}

func (c *comparer) profileOf(s *side, item meaning.Value) *profile {
	p := new(profile)
	if c.effortLeft < 0 {
		return p
	}
	p.text = s.renderUpTo(item, maxProfileText)
	c.spendEffort(len(p.text) / 4)
	c.addValues(p, s, item, 0)
	slices.Sort(p.values)
	return p
}

// addValues adds a hash to the profile p for each scalar in the value v. The last argument is a hash of the mapping
// keys that lead to v. List indexes are left out of the hashes, so that inserting an item does not make all later items
// look different.
func (c *comparer) addValues(p *profile, s *side, v meaning.Value, keys uint64) {
	v = s.Resolve(v)
	if len(p.values) == maxProfileValues || !c.spendEffort(1+len(v.Content)) {
		return
	}
	switch _, isText := joinedText(v); {
	case v.Shape() == meaning.List:
		for _, item := range v.Items() {
			c.addValues(p, s, item, keys)
		}
	case v.Shape() == meaning.Map && !isText:
		for _, e := range s.prepareEntries(v.WrittenEntries()) {
			c.addValues(p, s, e.Value, (keys+uint64(e.key))*hashMultiplier)
		}
	default:
		p.values = append(p.values, keys+uint64(s.id(v, loose)))
	}
}
