// Package edit represents changes to a text as lists of edits.
//
// [Splice] applies a list of edits to the text. [Compose] combines the lists of two successive passes into one list
// that applies to the original text. A [Tracker] maps offsets in the old text to offsets in the new text.
package edit

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Edit replaces a span of text, and names the rule that asks for the replacement.
//
// The functions of this package require a list of edits to be sorted by position, with no two edits overlapping. The
// edits of a pass meet that requirement. Warnings are also represented as edits, but warnings can overlap, so a list of
// warnings must not be given to [Splice] or [Compose].
type Edit struct {
	text.Span
	Replacement string
	Rule        style.RuleID
	Message     string

	// Folded names the most far-reaching rule among the edits that [Compose] merged into this edit. It is empty unless
	// that rule ranks above Rule. Rules are ranked by their [style.Changes]: for example, reordering keys ranks above
	// changing white space, which ranks above changing quotes.
	Folded style.RuleID
	// The Also field lists the extra kinds of change that this edit may make because other edits were merged into it.
	// It leaves out the kinds that Rule already allows.
	Also style.Changes
}

// May returns the kinds of change that e is allowed to make. If other edits were merged into e, the result includes
// what their rules allow.
func (e Edit) May() style.Changes { return allowedChanges(e.Rule) | allowedChanges(e.Folded) | e.Also }

// RewritesValue reports whether e.Rule is allowed to change more than quotes and white space. It ignores the rules of
// any edits that were merged into e.
func (e Edit) RewritesValue() bool {
	return allowedChanges(e.Rule)&^(style.ChangeType|style.ChangeSpace) != 0
}

// allowedChanges returns the kinds of change that a rule is allowed to make. An unknown rule has the empty set.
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

// Splice applies the edits to the given text, and returns the new text.
func Splice(body string, edits []Edit) string {
	return SpliceWithin(body, text.Span{End: len(body)}, edits)
}

// SpliceWithin applies the edits to one span of the given text, and returns the new text of that span only. Every edit
// must be inside the span.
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
