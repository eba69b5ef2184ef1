// Package align finds where two sequences differ, in linear time: the lines of two
// versions of a file, or the items of two lists.
package align

import (
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A Range is the elements from Start up to End.
type Range struct{ Start, End int }

// Len returns the number of elements.
func (r Range) Len() int { return r.End - r.Start }

// A Hunk is a run of the sequence before, and the run that takes its place. One of them may be empty.
type Hunk struct{ Before, After Range }

// mostCompared bounds the elements that go-diff gets at once, because its time is quadratic.
const mostCompared = 1000

// Hunks returns the differences in order. Long sequences are compared piece by piece, between their landmarks.
func Hunks[T comparable](before, after []T) []Hunk {
	c := comparer[T]{before: before, after: after}
	var from landmark
	if len(before)+len(after) > mostCompared {
		for _, to := range longestInOrder(landmarks(before, after)) {
			c.compare(Range{Start: from.before, End: to.before}, Range{Start: from.after, End: to.after})
			from = to
		}
	}
	c.compare(Range{Start: from.before, End: len(before)}, Range{Start: from.after, End: len(after)})
	return c.hunks
}

type comparer[T comparable] struct {
	before, after []T
	hunks         []Hunk
}

// compare adds the hunks of one piece.
func (c *comparer[T]) compare(was, is Range) {
	for was.Len() > 0 && is.Len() > 0 && c.before[was.Start] == c.after[is.Start] {
		was.Start++
		is.Start++
	}
	for was.Len() > 0 && is.Len() > 0 && c.before[was.End-1] == c.after[is.End-1] {
		was.End--
		is.End--
	}
	switch {
	case was.Len()+is.Len() == 0:
	case was.Len()+is.Len() <= mostCompared:
		c.diff(was, is)
	default:
		// So long a run without a landmark was rewritten. At worst, a few more elements count.
		i, j := was.Start+was.Len()/2, is.Start+is.Len()/2
		c.compare(Range{Start: was.Start, End: i}, Range{Start: is.Start, End: j})
		c.compare(Range{Start: i, End: was.End}, Range{Start: j, End: is.End})
	}
}

// diff gives each distinct element a character, because go-diff compares characters.
func (c *comparer[T]) diff(was, is Range) {
	alphabet := map[T]rune{}
	spell := func(elements []T) (text []rune) {
		for _, element := range elements {
			if alphabet[element] == 0 {
				alphabet[element] = rune(len(alphabet) + 1)
			}
			text = append(text, alphabet[element])
		}
		return text
	}
	before := spell(c.before[was.Start:was.End])
	inBefore := rune(len(alphabet))
	after := spell(c.after[is.Start:is.End])
	if !slices.ContainsFunc(after, func(r rune) bool { return r <= inBefore }) {
		c.add(Hunk{Before: was, After: is}) // they share nothing, which is go-diff's worst case
		return
	}
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // with one, the result depends on the machine's load
	was.End, is.End = was.Start, is.Start
	for _, part := range differ.DiffMainRunes(before, after, false) {
		was.Start, is.Start = was.End, is.End
		size := utf8.RuneCountInString(part.Text)
		if part.Type != diffmatchpatch.DiffInsert {
			was.End += size
		}
		if part.Type != diffmatchpatch.DiffDelete {
			is.End += size
		}
		if part.Type != diffmatchpatch.DiffEqual {
			c.add(Hunk{Before: was, After: is})
		}
	}
}

// add joins h to the last hunk if no element lies between them.
func (c *comparer[T]) add(h Hunk) {
	if last := len(c.hunks) - 1; last >= 0 && c.hunks[last].After.End == h.After.Start {
		c.hunks[last].Before.End = h.Before.End
		c.hunks[last].After.End = h.After.End
		return
	}
	c.hunks = append(c.hunks, h)
}

// A landmark is the two places of an element that each sequence has once, such as the line of a logical id.
type landmark struct{ before, after int }

// landmarks returns them in the order of after.
func landmarks[T comparable](before, after []T) []landmark {
	inBefore, inAfter := placesOfSingles(before), placesOfSingles(after)
	var found []landmark
	for j, element := range after {
		if i, ok := inBefore[element]; ok && i != repeated && inAfter[element] != repeated {
			found = append(found, landmark{before: i, after: j})
		}
	}
	return found
}

const repeated = -1

// placesOfSingles returns the index of each element, or repeated.
func placesOfSingles[T comparable](elements []T) map[T]int {
	places := map[T]int{}
	for i, element := range elements {
		if _, seen := places[element]; seen {
			i = repeated
		}
		places[element] = i
	}
	return places
}

// longestInOrder drops the fewest landmarks that leave the rest in the order of
// before too. Those are the elements that moved.
func longestInOrder(all []landmark) []landmark {
	type chain struct {
		last landmark
		rest *chain
	}
	var best []*chain // best[n] holds n+1 landmarks, and ends as early as any that does
	for _, mark := range all {
		n := sort.Search(len(best), func(n int) bool { return best[n].last.before > mark.before })
		longer := &chain{last: mark}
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
	var kept []landmark
	for c := best[len(best)-1]; c != nil; c = c.rest {
		kept = append(kept, c.last)
	}
	slices.Reverse(kept)
	return kept
}
