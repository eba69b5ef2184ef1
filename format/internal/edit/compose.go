package edit

import (
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Compose combines the edits of two successive passes into one list of edits to the input. The earlier edits turn the
// input into midText, and the later edits apply to midText.
//
// Edits that overlap or touch in midText are merged into one edit, so that neither can be applied without the other.
// In the example below, an earlier edit adds a space, and two later edits remove quotes:
//
//	input:     {"a":"b"}
//	midText:   {"a": "b"}
//	output:    {a: b}
//
// Removing the quotes without adding the space would give {a:b}, where a:b is a single string. The earlier edit
// replaces the colon with ": ", so it touches both strings, and all three edits become one. Whenever a later edit
// depends on an earlier edit in this way, the earlier edit's span must be wide enough for the two edits to touch.
func Compose(earlier []Edit, midText string, later []Edit) []Edit {
	switch {
	case len(earlier) == 0:
		return later
	case len(later) == 0:
		return earlier
	}
	c := composer{earlier: earlier, midText: midText, later: later}
	composed := make([]Edit, 0, len(earlier)+len(later))
	for len(c.earlier)+len(c.later) > 0 {
		composed = append(composed, c.foldNext())
	}
	return composed
}

// A composer merges the two lists of edits that [Compose] receives. It takes the edits one at a time, in the order of
// their positions in midText.
type composer struct {
	earlier, later []Edit // the edits that have not been taken yet
	midText        string // the text after the earlier edits and before the later edits
	// growth is the number of bytes added by the earlier edits taken so far. Adding growth to an offset in the input
	// gives the matching offset in midText.
	growth int
}

// peek returns the edit that comes next in c.midText, without taking it from its list. At least one list must be
// non-empty. The returned span is always a range of c.midText. For an edit from c.earlier, it is the range that the
// edit's replacement occupies.
func (c *composer) peek() (e Edit, isEarlier bool) {
	if len(c.earlier) == 0 || len(c.later) > 0 && c.later[0].Start < c.earlier[0].Start+c.growth {
		return c.later[0], false
	}
	e = c.earlier[0]
	e.Start += c.growth
	e.End = e.Start + len(e.Replacement)
	return e, true
}

// foldNext takes the next group of edits that overlap or touch each other, and merges them into one edit. The span of
// the merged edit is a position in the original input.
//
// The longest edit of the group supplies the rule and the message, so the rewrite of a whole block wins over a change
// to one scalar inside the block. But a repair never takes over from an edit that comes before it, even if the repair
// is longer. The pipeline reports such a repair separately, at its own position.
func (c *composer) foldNext() Edit {
	first, _ := c.peek()
	run := text.Span{Start: first.Start, End: first.Start}
	inputStart := run.Start - c.growth
	later := c.later
	folded, may := first, Changes(0)
	for len(c.earlier)+len(c.later) > 0 {
		e, isEarlier := c.peek()
		if e.Start > run.End {
			break
		}
		run.End = max(run.End, e.End)
		may |= e.May()
		if e.End-e.Start > folded.End-folded.Start && !e.IsRepair() {
			folded = e
		}
		if isEarlier {
			c.growth += c.earlier[0].growth()
			c.earlier = c.earlier[1:]
		} else {
			c.later = c.later[1:]
		}
	}
	folded.Merged = may &^ allowedChanges(folded.Rule)
	folded.Span = text.Span{Start: inputStart, End: run.End - c.growth}
	folded.Replacement = SpliceWithin(c.midText, run, later[:len(later)-len(c.later)])
	return folded
}
