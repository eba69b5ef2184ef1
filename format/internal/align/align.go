// Package align finds where two sequences differ, such as the lines of two versions of a file or the items of two
// lists. It runs in close to linear time.
//
// Short sequences are compared by the go-diff library. Long sequences are first split into short pieces for go-diff.
// As in patience diff, the split points are the elements that appear exactly once in each sequence.
package align

import (
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A Range is a run of indexes in a sequence, from Start up to, but not including, End.
type Range struct{ Start, End int }

// Len returns the number of elements in r.
func (r Range) Len() int { return r.End - r.Start }

// A Hunk is one difference between two sequences. Its Before field is a range of the old sequence, and its After field
// is the range of the new sequence that replaces it. An insertion has an empty Before range, and a deletion has an
// empty After range.
type Hunk struct{ Before, After Range }

// maxDiffSize is the maximum number of elements passed to go-diff in one call, because go-diff takes quadratic time.
const maxDiffSize = 1000

// Hunks returns the differences between two sequences, in order. For long sequences, the hunks might cover more
// elements than a minimal diff would.
func Hunks[T comparable](before, after []T) []Hunk {
	c := comparer[T]{before: before, after: after}
	var from Pair
	if len(before)+len(after) > maxDiffSize {
		for _, to := range LongestInOrder(UniqueMatches(before, after)) {
			c.compare(Range{Start: from.Before, End: to.Before}, Range{Start: from.After, End: to.After})
			from = to
		}
	}
	c.compare(Range{Start: from.Before, End: len(before)}, Range{Start: from.After, End: len(after)})
	return c.hunks
}

// A comparer collects the hunks of two sequences, piece by piece from start to end.
type comparer[T comparable] struct {
	before, after []T
	hunks         []Hunk
}

// compare adds the hunks that turn oldRange of the old sequence into newRange of the new sequence.
func (c *comparer[T]) compare(oldRange, newRange Range) {
	for oldRange.Len() > 0 && newRange.Len() > 0 && c.before[oldRange.Start] == c.after[newRange.Start] {
		oldRange.Start++
		newRange.Start++
	}
	for oldRange.Len() > 0 && newRange.Len() > 0 && c.before[oldRange.End-1] == c.after[newRange.End-1] {
		oldRange.End--
		newRange.End--
	}
	switch {
	case oldRange.Len()+newRange.Len() == 0:
	case oldRange.Len()+newRange.Len() <= maxDiffSize:
		c.diff(oldRange, newRange)
	default:
		// These ranges are too long for go-diff, and the split at unique elements did not shorten them enough. They
		// have probably been rewritten, so cut each range in half and compare the halves. At worst, some unchanged
		// elements are reported as changed.
		i, j := oldRange.Start+oldRange.Len()/2, newRange.Start+newRange.Len()/2
		c.compare(Range{Start: oldRange.Start, End: i}, Range{Start: newRange.Start, End: j})
		c.compare(Range{Start: i, End: oldRange.End}, Range{Start: j, End: newRange.End})
	}
}

// diff adds the hunks that go-diff finds between two short ranges. go-diff compares only text, so each distinct element
// is first encoded as a character of its own.
func (c *comparer[T]) diff(oldRange, newRange Range) {
	alphabet := map[T]rune{}
	toRunes := func(elements []T) (text []rune) {
		for _, element := range elements {
			if alphabet[element] == 0 {
				alphabet[element] = rune(len(alphabet) + 1)
			}
			text = append(text, alphabet[element])
		}
		return text
	}
	before := toRunes(c.before[oldRange.Start:oldRange.End])
	lastOldRune := rune(len(alphabet))
	after := toRunes(c.after[newRange.Start:newRange.End])
	if !slices.ContainsFunc(after, func(r rune) bool { return r <= lastOldRune }) {
		// The two ranges have no element in common, so the new range replaces the whole old range. Skip go-diff,
		// because this is its slowest case.
		c.add(Hunk{Before: oldRange, After: newRange})
		return
	}
	differ := diffmatchpatch.New()
	// Turn off go-diff's timeout, which would make the result depend on the machine's load.
	differ.DiffTimeout = 0
	oldRange.End, newRange.End = oldRange.Start, newRange.Start
	for _, part := range differ.DiffMainRunes(before, after, false) {
		oldRange.Start, newRange.Start = oldRange.End, newRange.End
		size := utf8.RuneCountInString(part.Text)
		if part.Type != diffmatchpatch.DiffInsert {
			oldRange.End += size
		}
		if part.Type != diffmatchpatch.DiffDelete {
			newRange.End += size
		}
		if part.Type != diffmatchpatch.DiffEqual {
			c.add(Hunk{Before: oldRange, After: newRange})
		}
	}
}

// add appends h to the hunks. If h directly follows the last hunk, the two are merged.
func (c *comparer[T]) add(h Hunk) {
	if last := len(c.hunks) - 1; last >= 0 && c.hunks[last].After.End == h.After.Start {
		c.hunks[last].Before.End = h.Before.End
		c.hunks[last].After.End = h.After.End
		return
	}
	c.hunks = append(c.hunks, h)
}

// A Pair links an element of the old sequence to the matching element of the new sequence, by their indexes.
type Pair struct{ Before, After int }

// UniqueMatches pairs the elements that appear exactly once in each sequence, such as the line with a resource's
// logical id. The pairs are sorted by their index in the new sequence.
func UniqueMatches[T comparable](before, after []T) []Pair {
	inBefore, inAfter := uniqueIndexes(before), uniqueIndexes(after)
	var found []Pair
	for j, element := range after {
		if i, ok := inBefore[element]; ok && i != repeated && inAfter[element] != repeated {
			found = append(found, Pair{Before: i, After: j})
		}
	}
	return found
}

// The constant repeated is stored instead of an index for an element that appears more than once in a sequence.
const repeated = -1

// uniqueIndexes maps each element to its index, or to [repeated] if the element appears more than once.
func uniqueIndexes[T comparable](elements []T) map[T]int {
	indexes := map[T]int{}
	for i, element := range elements {
		if _, seen := indexes[element]; seen {
			i = repeated
		}
		indexes[element] = i
	}
	return indexes
}

// LongestInOrder returns the largest subset of the pairs that is in the same order in the old and the new sequence. The
// given pairs must be sorted by their index in the new sequence. The pairs that are left out belong to elements that
// moved.
func LongestInOrder(all []Pair) []Pair {
	type chain struct {
		last Pair
		rest *chain
	}
	// A chain is a list of pairs that are in order in both sequences. best[n] is the best chain of n+1 pairs found so
	// far. The best chain is the one that ends earliest in the old sequence, because it is the easiest to extend.
	var best []*chain
	for _, m := range all {
		n := sort.Search(len(best), func(n int) bool { return best[n].last.Before > m.Before })
		longer := &chain{last: m}
		if n > 0 {
			longer.rest = best[n-1]
		}
		if n == len(best) {
			best = append(best, nil)
		}
		best[n] = longer
	}
	if len(best) == 0 {
		return nil
	}
	var kept []Pair
	for c := best[len(best)-1]; c != nil; c = c.rest {
		kept = append(kept, c.last)
	}
	slices.Reverse(kept)
	return kept
}
