package edit

import (
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// Compose combines the edits of two passes into one list of edits to the input. The earlier edits apply to the input
// and produce the text current. The later edits apply to current.
//
// Edits that overlap or touch in current are folded into one edit, because the later edit may be safe only after the
// earlier edit has been made. So if a later pass depends on an edit, that edit must cover all the text that depends on
// it.
//
//	input     {"a":"b"}
//	earlier       ^        ":" becomes ": "
//	current   {"a": "b"}
//	later      ^^^  ^^^    both strings lose their quotes
//	composed   ^^^^^^^     one edit, whose replacement is "a: b"
func Compose(earlier []Edit, current string, later []Edit) []Edit {
	switch {
	case len(earlier) == 0:
		return later
	case len(later) == 0:
		return earlier
	}
	c := composer{earlier: earlier, current: current, later: later}
	composed := make([]Edit, 0, len(earlier)+len(later))
	for len(c.earlier)+len(c.later) > 0 {
		composed = append(composed, c.foldNext())
	}
	return composed
}

// A composer merges the two lists of [Compose], taking their edits in the order of their positions in current.
type composer struct {
	earlier, later []Edit // the edits that have not been taken yet
	current        string
	// growth is the number of bytes added by the earlier edits taken so far. An offset in the input plus growth is the
	// matching offset in current.
	growth int
}

// peek returns the next edit from either list, without taking it. The span of the result is in current, so for an
// earlier edit it is the span of the replacement. At least one list must be non-empty.
func (c *composer) peek() (e Edit, isEarlier bool) {
	if len(c.earlier) == 0 || len(c.later) > 0 && c.later[0].Start < c.earlier[0].Start+c.growth {
		return c.later[0], false
	}
	e = c.earlier[0]
	e.Start += c.growth
	e.End = e.Start + len(e.Replacement)
	return e, true
}

// foldNext takes the next run of edits that overlap or touch, and returns them as one edit to the input.
func (c *composer) foldNext() Edit {
	first, _ := c.peek()
	run := text.Span{Start: first.Start, End: first.Start}
	inputStart := run.Start - c.growth
	later := c.later
	var chooser ruleChooser
	for len(c.earlier)+len(c.later) > 0 {
		e, isEarlier := c.peek()
		if e.Start > run.End {
			break
		}
		run.End = max(run.End, e.End)
		chooser.add(e)
		if isEarlier {
			c.growth += c.earlier[0].growth()
			c.earlier = c.earlier[1:]
		} else {
			c.later = c.later[1:]
		}
	}
	folded := chooser.edit()
	folded.Span = text.Span{Start: inputStart, End: run.End - c.growth}
	folded.Replacement = SpliceWithin(c.current, run, later[:len(later)-len(c.later)])
	return folded
}

// A ruleChooser chooses the rule and message for a run of edits that are folded into one. It takes them from the
// longest edit, such as the edit of a block and not the edit of a scalar inside it. A repair is chosen only if it is
// the first edit of the run.
type ruleChooser struct {
	longest   Edit          // the edit whose rule and message are chosen so far
	strongest style.RuleID  // the rule in the run that may make the largest change
	may       style.Changes // every change that any edit in the run may make
}

func (r *ruleChooser) add(e Edit) {
	isLonger := e.End-e.Start > r.longest.End-r.longest.Start
	if r.longest.Rule == "" || isLonger && !e.isRepair() {
		r.longest = e
	}
	for _, rule := range []style.RuleID{e.Rule, e.Folded} {
		if allowedChanges(rule) > allowedChanges(r.strongest) {
			r.strongest = rule
		}
	}
	r.may |= e.May()
}

// edit returns the chosen edit, with Folded and Also set to describe the rest of the run.
func (r *ruleChooser) edit() Edit {
	e := r.longest
	own := allowedChanges(e.Rule)
	e.Also = r.may &^ own
	if allowedChanges(r.strongest) > own {
		e.Folded = r.strongest
	}
	return e
}

func (e Edit) isRepair() bool {
	rule, _ := style.Lookup(e.Rule)
	return rule.Kind == style.KindRepair
}
