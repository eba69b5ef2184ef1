package align

// These constants bound the work of [Similar].
const (
	// maxDrift is how far from its own index an element looks for a partner, beyond the difference in length.
	maxDrift = 8
	// Similar may compare minComparisons pairs of elements, plus comparisonsPerElement for each element.
	minComparisons        = 10_000
	comparisonsPerElement = 32
)

// Similar pairs the elements of h.Before with the elements of h.After, so that the pairs are in order and their total
// similarity is greatest. The similarity of two elements, given by their indexes, must be positive. So an element stays
// unpaired only if that lets others form better pairs, or if the other range is shorter.
//
// If a long range is replaced by a range of a very different length, the search would take quadratic time. The elements
// are then paired by position.
func Similar(h Hunk, similarity func(before, after int) float64) []Pair {
	oldLen, newLen := h.Before.Len(), h.After.Len()
	// The old element i may be paired with the new elements from i+minShift to i+maxShift.
	minShift, maxShift := min(0, newLen-oldLen)-maxDrift, max(0, newLen-oldLen)+maxDrift
	comparisons := oldLen * min(newLen, maxShift-minShift)
	if comparisons <= 1 || comparisons > minComparisons+comparisonsPerElement*(oldLen+newLen) {
		return ByPosition(h)
	}
	// rows[i] has the best totals for the old elements from i on, and the new elements from first(i) on.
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
	// Follow the best totals from the start. On a tie, the earliest elements are paired.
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

// roundingError is the greatest difference between two totals that still counts as a tie.
const roundingError = 1e-9

// ByPosition pairs the first element of h.Before with the first of h.After, and so on until the shorter range ends.
func ByPosition(h Hunk) []Pair {
	pairs := make([]Pair, min(h.Before.Len(), h.After.Len()))
	for i := range pairs {
		pairs[i] = Pair{Before: h.Before.Start + i, After: h.After.Start + i}
	}
	return pairs
}

// Gaps returns the ranges that lie before, between and after the given pairs, which must be in order. oldLen and newLen
// are the lengths of the two sequences. There is one more gap than there are pairs, and a gap may be empty.
func Gaps(pairs []Pair, oldLen, newLen int) []Hunk {
	gaps := make([]Hunk, 0, len(pairs)+1)
	var from Pair
	for _, to := range pairs {
		gaps = append(gaps, Hunk{Before: Range{from.Before, to.Before}, After: Range{from.After, to.After}})
		from = Pair{Before: to.Before + 1, After: to.After + 1}
	}
	return append(gaps, Hunk{Before: Range{from.Before, oldLen}, After: Range{from.After, newLen}})
}
