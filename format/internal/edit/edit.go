// Package edit splices edits into text, and composes one pass's edits with the next.
package edit

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Edit replaces a span, for a rule. A list of edits is always in order, and
// no two of them overlap.
type Edit struct {
	text.Span
	Replacement string
	Rule        style.RuleID
	Message     string

	// Folded and Also are set if the edit holds those of other rules, which may change more than Rule.
	Folded style.RuleID  // the one that may change most
	Also   style.Changes // all that they may change, and Rule may not
}

// May returns what the edit may change.
func (e Edit) May() style.Changes { return mayOf(e.Rule) | mayOf(e.Folded) | e.Also }

// RewritesValue reports whether the edit's own rule changes more than quotes and white space.
func (e Edit) RewritesValue() bool { return mayOf(e.Rule)&^(style.ChangeType|style.ChangeSpace) != 0 }

// mayOf returns nothing for an unknown rule.
func mayOf(id style.RuleID) style.Changes {
	if id == "" {
		return 0
	}
	rule, _ := style.Lookup(id)
	return rule.May
}

func (e Edit) growth() int { return len(e.Replacement) - (e.End - e.Start) }

// SizeChange returns the number of bytes that the edits add.
func SizeChange(edits []Edit) int {
	total := 0
	for _, e := range edits {
		total += e.growth()
	}
	return total
}

// Splice returns body with the edits made.
func Splice(body string, edits []Edit) string {
	return SpliceWithin(body, text.Span{End: len(body)}, edits)
}

// SpliceWithin returns the part of body in span, with the edits made. They must lie inside span.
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
