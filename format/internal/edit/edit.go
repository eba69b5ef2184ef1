// Package edit represents changes to a text as lists of edits. [Splice] applies a list to the text, [Compose] combines
// the lists of two successive passes into one list that applies to the original text, and a [Tracker] maps offsets in
// the old text to offsets in the new text.
package edit

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Edit replaces a span of text, on behalf of a rule.
//
// The functions of this package require a list of edits to be sorted by position, with no two edits overlapping. The
// edits of a pass meet that requirement. Warnings are also represented as edits, but they may overlap, so a list of
// warnings must not be spliced or composed.
type Edit struct {
	text.Span
	Replacement string
	Rule        style.RuleID
	Message     string

	// Folded is set if [Compose] has merged into this edit the edits of other rules that may make larger changes than
	// Rule may. It is the rule that may make the largest change.
	Folded style.RuleID
	// Also is the set of changes that the merged edits may make, beyond the changes that Rule allows.
	Also style.Changes
}

// May returns the kinds of change that the edit is allowed to make, including those of the edits merged into it.
func (e Edit) May() style.Changes { return allowedChanges(e.Rule) | allowedChanges(e.Folded) | e.Also }

// RewritesValue reports whether e.Rule may change more than quotes and white space. Merged edits are not counted.
func (e Edit) RewritesValue() bool {
	return allowedChanges(e.Rule)&^(style.ChangeType|style.ChangeSpace) != 0
}

// allowedChanges returns the kinds of change that a rule may make. For an unknown rule it returns the empty set.
func allowedChanges(id style.RuleID) style.Changes {
	if id == "" {
		return 0
	}
	rule, _ := style.Lookup(id)
	return rule.May
}

// growth returns the number of bytes that e adds to the text. It is negative if e shortens the text.
func (e Edit) growth() int { return len(e.Replacement) - (e.End - e.Start) }

// SizeChange returns the number of bytes that the edits add to the text. It is negative if they shorten the text.
func SizeChange(edits []Edit) int {
	total := 0
	for _, e := range edits {
		total += e.growth()
	}
	return total
}

// Splice returns body with the edits applied.
func Splice(body string, edits []Edit) string {
	return SpliceWithin(body, text.Span{End: len(body)}, edits)
}

// SpliceWithin returns the part of body that is in span, with the edits applied. The edits must be inside span.
func SpliceWithin(body string, span text.Span, edits []Edit) string {
	var out strings.Builder
	out.Grow(span.End - span.Start + SizeChange(edits))
	done := span.Start
	for _, e := range edits {
		out.WriteString(body[done:e.Start])
		out.WriteString(e.Replacement)
		done = e.End
	}
	out.WriteString(body[done:span.End])
	return out.String()
}
