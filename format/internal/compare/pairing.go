package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A pairing records which old item corresponds to each new item, when two lists are compared. It does the same for the
// entries of two mappings. The two items of a pair are called partners.
//
// A pairing decides only how a change is described, so a poor pairing cannot hide a difference. Each item is either
// compared with its partner or reported as added or removed, and a change of order is reported too.
type pairing struct {
	// oldOf[j] is the index of the old partner of the new item j, and newOf[i] is the index of the new partner of the
	// old item i. An item with no partner has the value unpaired.
	oldOf, newOf []int

	// inOrder is the largest set of pairs that are in the same order in both lists. All other pairs count as moved.
	inOrder []align.Pair

	isPermutation bool // both lists have the same items, though perhaps in another order
}

// unpaired takes the place of a partner's index for an item that has no partner.
const unpaired = -1

func newPairing(oldLen, newLen int) *pairing {
	return &pairing{oldOf: slices.Repeat([]int{unpaired}, newLen), newOf: slices.Repeat([]int{unpaired}, oldLen)}
}

func (p *pairing) add(pairs ...align.Pair) {
	for _, pair := range pairs {
		p.newOf[pair.Before], p.oldOf[pair.After] = pair.After, pair.Before
	}
}

// all returns every pair of an old and a new item, in the order of the new list.
func (p *pairing) all() []align.Pair {
	pairs := make([]align.Pair, 0, len(p.oldOf))
	for j, i := range p.oldOf {
		if i != unpaired {
			pairs = append(pairs, align.Pair{Before: i, After: j})
		}
	}
	return pairs
}

// isReordered reports whether the paired items have a different order in the new list than in the old list.
func (p *pairing) isReordered() bool {
	return !slices.IsSortedFunc(p.all(), func(a, b align.Pair) int { return a.Before - b.Before })
}

// gaps returns the ranges of items that lie before, between and after the pairs that did not move. Those pairs are
// listed in p.inOrder.
func (p *pairing) gaps() []align.Hunk { return align.Gaps(p.inOrder, len(p.newOf), len(p.oldOf)) }

// moved returns the pairs whose item has moved, which are all the pairs that are not in p.inOrder.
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

// pairItems decides which item of the old list corresponds to each item of the new list. The lists are the values at
// the current path. Equal items are paired first, and the remaining items are paired by how similar they are.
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
		// An unpaired item that appears exactly once in each list has moved, so pair it. Do not assume a move for a
		// repeated item, such as the "\n" in a Join: one copy might have been removed, and an unrelated copy added
		// elsewhere.
		p.add(align.UniqueMatches(oldIDs, newIDs)...)
		similarity := c.newSimilarity(oldItems, newItems)
		p.pairCloseMatches(similarity)
		p.pairWithinGaps(similarity)
	}
	p.inOrder = align.LongestInOrder(p.all())
	return p
}

// looseIDs returns an id for each item, for use in pairing old and new list items. The ids ignore how a value is
// written, so 20 and "20" get the same id.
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

// pairEqual pairs each old item with the new item that has the same id, unless either has a partner already. If an id
// appears several times, the first old item with that id is paired with the first new item, and so on.
func (p *pairing) pairEqual(oldIDs, newIDs []id) {
	waiting := make(map[id][]int, len(oldIDs))
	for i, element := range oldIDs {
		if p.newOf[i] == unpaired {
			waiting[element] = append(waiting[element], i)
		}
	}
	for j, element := range newIDs {
		if candidates := waiting[element]; len(candidates) > 0 && p.oldOf[j] == unpaired {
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
	// minCloseMatch is the threshold for pairing an old and a new item regardless of their positions. The fraction of
	// scalars that the items have in common must be greater than this. The threshold is above 2/3 because unrelated
	// policy statements often share two of their three values: Effect and Resource.
	minCloseMatch = 0.7
	// maxCloseMatchComparisons limits the search for similar items, which compares every unpaired old item with every
	// unpaired new item. The search is skipped if it would need more comparisons than this.
	maxCloseMatchComparisons = 10_000
)

// pairCloseMatches finds the items that were both moved and edited. Among the items that are still unpaired, it pairs
// an old item with a new item if the two have most of their scalars in common. Each of the two must also match the
// other better than it matches any third item.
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

// onlyBest returns the candidate with the highest score. It returns the constant unpaired if no score is above
// minCloseMatch, or if two candidates tie for the highest score.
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

// pairWithinGaps pairs the items that were edited in place. A gap is the run of items between two paired items that did
// not move. If [a, x, b] becomes [a, y, z, b], the gap has the old item x and the new items y and z. x is paired with
// whichever of y and z is more like it.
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

// unpairedIn returns the indexes of the items in the range r that have no partner in the other list.
func unpairedIn(partners []int, r align.Range) []int {
	var indexes []int
	for i := r.Start; i < r.End; i++ {
		if partners[i] == unpaired {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
