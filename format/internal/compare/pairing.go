package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A pairing says which old item of a list, or entry of a mapping, each new one is a version of. It decides only how a
// change is described. A poor pairing cannot hide a difference, because each item is either compared with its partner
// or reported as added or removed, and a change of order is reported too.
type pairing struct {
	oldOf, newOf []int // the index of each item's partner in the other list, or unpaired

	// inOrder is as many pairs as possible that are in the same order in both lists. All other pairs have moved.
	inOrder []align.Pair

	isPermutation bool // both lists have the same items, though perhaps in another order
}

const unpaired = -1

func newPairing(oldLen, newLen int) *pairing {
	return &pairing{oldOf: slices.Repeat([]int{unpaired}, newLen), newOf: slices.Repeat([]int{unpaired}, oldLen)}
}

func (p *pairing) add(pairs ...align.Pair) {
	for _, pair := range pairs {
		p.newOf[pair.Before], p.oldOf[pair.After] = pair.After, pair.Before
	}
}

// all returns every pair, in the order of the new list.
func (p *pairing) all() []align.Pair {
	pairs := make([]align.Pair, 0, len(p.oldOf))
	for j, i := range p.oldOf {
		if i != unpaired {
			pairs = append(pairs, align.Pair{Before: i, After: j})
		}
	}
	return pairs
}

// isReordered reports whether any two pairs are in another order in the old list than in the new list.
func (p *pairing) isReordered() bool {
	return !slices.IsSortedFunc(p.all(), func(a, b align.Pair) int { return a.Before - b.Before })
}

// gaps returns the ranges of items around the pairs that are in order.
func (p *pairing) gaps() []align.Hunk { return align.Gaps(p.inOrder, len(p.newOf), len(p.oldOf)) }

// moved returns the pairs that are not in order.
func (p *pairing) moved() []align.Pair {
	var moved []align.Pair
	stayed := p.inOrder
	for _, pair := range p.all() {
		if len(stayed) > 0 && stayed[0] == pair {
			stayed = stayed[1:]
		} else {
			moved = append(moved, pair)
		}
	}
	return moved
}

// pairItems pairs the items of the two lists at the current path. It pairs equal items first, and then the remaining
// items by how much they share.
func (c *comparer) pairItems(oldItems, newItems []meaning.Value) *pairing {
	p := newPairing(len(oldItems), len(newItems))
	oldIDs, newIDs := c.before.looseIDs(oldItems), c.after.looseIDs(newItems)
	switch sameLength := len(oldIDs) == len(newIDs); {
	case sameLength && isPermutation(oldIDs, newIDs):
		p.isPermutation = true
		p.pairEqual(oldIDs, newIDs)
	case sameLength && c.path.endsInArguments():
		all := align.Range{End: len(newIDs)}
		p.add(align.ByPosition(align.Hunk{Before: all, After: all})...)
	default:
		p.pairCommonSubsequence(oldIDs, newIDs)
		// An item that appears once in each list has moved. An item that appears several times, such as the "\n" of a
		// Join, can be removed in one place and added in another without having moved.
		p.add(align.UniqueMatches(oldIDs, newIDs)...)
		similarity := c.newSimilarity(oldItems, newItems)
		p.pairCloseMatches(similarity)
		p.pairWithinGaps(similarity)
	}
	p.inOrder = align.LongestInOrder(p.all())
	return p
}

// looseIDs returns the ids by which list items are paired. An item that was only respelled keeps its id.
func (s *side) looseIDs(items []meaning.Value) []id {
	ids := make([]id, len(items))
	for i, item := range items {
		ids[i] = s.id(item, loose)
	}
	return ids
}

func isPermutation(a, b []id) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

// pairEqual pairs the elements that have the same id. Elements that appear several times are paired in their order.
func (p *pairing) pairEqual(oldIDs, newIDs []id) {
	waiting := make(map[id][]int, len(oldIDs))
	for i, element := range oldIDs {
		waiting[element] = append(waiting[element], i)
	}
	for j, element := range newIDs {
		if candidates := waiting[element]; len(candidates) > 0 {
			p.add(align.Pair{Before: candidates[0], After: j})
			waiting[element] = candidates[1:]
		}
	}
}

// pairCommonSubsequence pairs the equal items that a diff of the two lists would leave unchanged.
func (p *pairing) pairCommonSubsequence(oldIDs, newIDs []id) {
	i, j := 0, 0
	pairUpTo := func(end int) {
		for ; j < end; i, j = i+1, j+1 {
			p.add(align.Pair{Before: i, After: j})
		}
	}
	for _, h := range align.Hunks(oldIDs, newIDs) {
		pairUpTo(h.After.Start)
		i, j = h.Before.End, h.After.End
	}
	pairUpTo(len(newIDs))
}

const (
	// minCloseMatch is the share of their values that two items must have in common to be paired wherever they are. It
	// is above 2/3, since unrelated policy statements often share two of three values: Effect and Resource.
	minCloseMatch = 0.7
	// maxCloseMatchComparisons bounds the search for close matches, which compares every old item with every new item.
	maxCloseMatchComparisons = 10_000
)

// pairCloseMatches pairs an unpaired old item and an unpaired new item if they have most of their values in common, and
// neither has an equally good match. This finds an item that was both moved and edited.
func (p *pairing) pairCloseMatches(s *similarity) {
	olds := unpairedIn(p.newOf, align.Range{End: len(p.newOf)})
	news := unpairedIn(p.oldOf, align.Range{End: len(p.oldOf)})
	if len(olds)*len(news) > maxCloseMatchComparisons {
		return
	}
	for _, j := range news {
		i := onlyBest(olds, func(i int) float64 { return s.sharedValues(i, j) })
		isEdited := i != unpaired && s.before.id(s.oldItems[i], loose) != s.after.id(s.newItems[j], loose)
		if isEdited && onlyBest(news, func(j int) float64 { return s.sharedValues(i, j) }) == j {
			p.add(align.Pair{Before: i, After: j})
		}
	}
}

// onlyBest returns the candidate with the highest score. It returns unpaired if that score is below minCloseMatch, or
// if two candidates share it.
func onlyBest(candidates []int, score func(int) float64) int {
	best, bestScore := unpaired, minCloseMatch
	for _, candidate := range candidates {
		switch s := score(candidate); {
		case s > bestScore:
			best, bestScore = candidate, s
		case s == bestScore:
			best = unpaired
		}
	}
	return best
}

// pairWithinGaps pairs the remaining items that lie between the same two neighbours in both lists.
func (p *pairing) pairWithinGaps(s *similarity) {
	p.inOrder = align.LongestInOrder(p.all())
	for _, gap := range p.gaps() {
		olds, news := unpairedIn(p.newOf, gap.Before), unpairedIn(p.oldOf, gap.After)
		remaining := align.Hunk{Before: align.Range{End: len(olds)}, After: align.Range{End: len(news)}}
		for _, pair := range align.Similar(remaining, func(i, j int) float64 { return s.score(olds[i], news[j]) }) {
			p.add(align.Pair{Before: olds[pair.Before], After: news[pair.After]})
		}
	}
}

// unpairedIn returns the indexes in r of the items that have no partner.
func unpairedIn(partners []int, r align.Range) []int {
	var indexes []int
	for i := r.Start; i < r.End; i++ {
		if partners[i] == unpaired {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
