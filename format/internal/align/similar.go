package align

// These constants limit the work that the function [Similar] does.
const (
	// maxDrift limits how far apart two paired elements can be. If the old and the new range are equally long, old
	// element i can be paired with the new elements from i-maxDrift to i+maxDrift. If they are not, that window is
	// widened by the difference in length.
	maxDrift = 8
	// These two constants limit how many pairs of elements one call may compare. If the two ranges have n elements in
	// total, the limit is minComparisons + n*comparisonsPerElement.
	minComparisons        = 10_000
	comparisonsPerElement = 32
)

// Similar pairs the old elements of the hunk h with its new elements. It keeps the elements in order, and chooses the
// pairs whose similarity scores add up to the most. Some elements can stay unpaired.
//
// The similarity function takes an old index and a new index. It must return a positive score, so that pairing two
// elements is always better than leaving both unpaired.
//
// If a long range is replaced by a range of a very different length, the search would take quadratic time. The elements
// are then paired by position instead.
func Similar(h Hunk, similarity func(before, after int) float64) []Pair {
	oldLen, newLen := h.Before.Len(), h.After.Len()
	// To limit the search, the old element i can be paired only with the new elements from i+minShift to i+maxShift.
	minShift, maxShift := min(0, newLen-oldLen)-maxDrift, max(0, newLen-oldLen)+maxDrift
	comparisons := oldLen * min(newLen, maxShift-minShift)
	if comparisons <= 1 || comparisons > minComparisons+comparisonsPerElement*(oldLen+newLen) {
		return ByPosition(h)
	}
	// best(i, j) is the greatest total similarity that can be reached by pairing the old elements from index i onward
	// with the new elements from index j onward. rows[i] stores these totals, starting at j = first(i).
	rows := make([][]float64, oldLen)
	first := func(i int) int { return max(0, i+minShift) }
	best := func(i, j int) float64 {
		if i == oldLen || j < first(i) || j-first(i) >= len(rows[i]) {
			return 0
		}
		return rows[i][j-first(i)]
	}
	for i := oldLen - 1; i >= 0; i-- {
		end := min(newLen, i+maxShift+1)
		rows[i] = make([]float64, end-first(i))
		for j := end - 1; j >= first(i); j-- {
			ifPaired := similarity(h.Before.Start+i, h.After.Start+j) + best(i+1, j+1)
			rows[i][j-first(i)] = max(ifPaired, best(i+1, j), best(i, j+1))
		}
	}
	// Recover the pairs that give the best total, from the first elements to the last. If pairing two elements scores
	// the same as skipping one of them, pair them.
	var pairs []Pair
	for i, j := 0, 0; i < oldLen && j < newLen; {
		skipOld, skipNew := best(i+1, j), best(i, j+1)
		switch {
		case similarity(h.Before.Start+i, h.After.Start+j)+best(i+1, j+1)+roundingError >= max(skipOld, skipNew):
			pairs = append(pairs, Pair{Before: h.Before.Start + i, After: h.After.Start + j})
			i, j = i+1, j+1
		case skipOld > skipNew:
			i++
		default:
			j++
		}
	}
	return pairs
}

// roundingError is the tolerance for floating-point error. Two similarity totals that differ by no more than this count
// as equal.
const roundingError = 1e-9

// ByPosition pairs the first old element of the hunk h with its first new element, the second with the second, and so
// on until the shorter range ends.
func ByPosition(h Hunk) []Pair {
	pairs := make([]Pair, min(h.Before.Len(), h.After.Len()))
	for i := range pairs {
		pairs[i] = Pair{Before: h.Before.Start + i, After: h.After.Start + i}
	}
	return pairs
}

// Gaps returns the ranges that lie before, between and after the given pairs, which must be in order. oldLen and newLen
// are the lengths of the two sequences. There is one more gap than there are pairs, and a gap can be empty.
func Gaps(pairs []Pair, oldLen, newLen int) []Hunk {
	gaps := make([]Hunk, 0, len(pairs)+1)
	var from Pair
	for _, to := range pairs {
		gaps = append(gaps, Hunk{Before: Range{from.Before, to.Before}, After: Range{from.After, to.After}})
		from = Pair{Before: to.Before + 1, After: to.After + 1}
	}
	return append(gaps, Hunk{Before: Range{from.Before, oldLen}, After: Range{from.After, newLen}})
}
