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

	// Merged has the kinds of change that this edit may make because [Compose] merged other edits into it.
	Merged Changes
}

// May returns the kinds of change that e is allowed to make.
func (e Edit) May() Changes { return allowedChanges(e.Rule) | e.Merged }

// IsRepair reports whether e adds quotes that CloudFormation requires.
func (e Edit) IsRepair() bool {
	rule, _ := style.Lookup(e.Rule)
	return rule.Kind == style.KindRepair
}

// RewritesValue reports whether e.Rule is allowed to change more than quotes and white space. It ignores the rules of
// any edits that were merged into e.
func (e Edit) RewritesValue() bool {
	return allowedChanges(e.Rule)&^(ChangeType|ChangeSpace) != 0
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
