package changed

import (
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"
)

// A hunk is a run of the later version's lines, from start up to end, that
// differs. One that only deletes is empty.
type hunk struct {
	start, end int
	deletes    bool
}

// mostCompared bounds the lines that go-diff gets at once, because its time is quadratic.
const mostCompared = 1000

// hunksOf compares two versions, in which each character stands for a line. Long
// ones are compared piece by piece, between their landmarks.
func hunksOf(before, after []rune) []hunk {
	c := comparer{differ: diffmatchpatch.New()}
	c.differ.DiffTimeout = 0 // with one, the result depends on the machine's load
	var from landmark
	if len(before)+len(after) > mostCompared {
		for _, to := range longestInOrder(landmarks(before, after)) {
			c.compare(before[from.before:to.before], after[from.after:to.after], from.after)
			from = to
		}
	}
	c.compare(before[from.before:], after[from.after:], from.after)
	return c.hunks
}

type comparer struct {
	differ *diffmatchpatch.DiffMatchPatch
	hunks  []hunk
}

// compare adds the hunks of one piece. after begins at the line start.
func (c *comparer) compare(before, after []rune, start int) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] {
		before, after = before[1:], after[1:]
		start++
	}
	for len(before) > 0 && len(after) > 0 && before[len(before)-1] == after[len(after)-1] {
		before, after = before[:len(before)-1], after[:len(after)-1]
	}
	if len(before)+len(after) > mostCompared {
		// So long a run without a landmark was rewritten. At worst, a few more lines count.
		i, j := len(before)/2, len(after)/2
		c.compare(before[:i], after[:j], start)
		c.compare(before[i:], after[j:], start+j)
		return
	}
	for _, part := range c.differ.DiffMainRunes(before, after, false) {
		size := utf8.RuneCountInString(part.Text)
		switch part.Type {
		case diffmatchpatch.DiffDelete:
			c.add(hunk{start: start, end: start, deletes: true})
		case diffmatchpatch.DiffInsert:
			c.add(hunk{start: start, end: start + size})
			start += size
		case diffmatchpatch.DiffEqual:
			start += size
		}
	}
}

// add joins h to the last hunk if no line lies between them.
func (c *comparer) add(h hunk) {
	if last := len(c.hunks) - 1; last >= 0 && c.hunks[last].end == h.start {
		c.hunks[last].end = h.end
		c.hunks[last].deletes = c.hunks[last].deletes || h.deletes
		return
	}
	c.hunks = append(c.hunks, h)
}

// A landmark is the two places of a line that each version has once, such as a logical id.
type landmark struct{ before, after int }

// landmarks returns them in the order of after.
func landmarks(before, after []rune) []landmark {
	inBefore, inAfter := placesOfSingles(before), placesOfSingles(after)
	var found []landmark
	for j, line := range after {
		if i, ok := inBefore[line]; ok && i != repeated && inAfter[line] != repeated {
			found = append(found, landmark{before: i, after: j})
		}
	}
	return found
}

const repeated = -1

// placesOfSingles returns the index of each line, or repeated.
func placesOfSingles(lines []rune) map[rune]int {
	places := map[rune]int{}
	for i, line := range lines {
		if _, seen := places[line]; seen {
			i = repeated
		}
		places[line] = i
	}
	return places
}

// longestInOrder drops the fewest landmarks that leave the rest in the order of
// before too. Those are the lines that moved.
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
