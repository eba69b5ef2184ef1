package scope

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A Limit is the part of a file that the caller asks about. The zero Limit is all of it.
type Limit struct {
	isSet bool
	spans spans
}

// LimitTo returns the limit of the given spans, in any order. It keeps the slice.
func LimitTo(all []text.Span) Limit { return Limit{isSet: true, spans: merge(all)} }

// After returns the limit in the text that the edits make. A replacement is
// within it if any of what it replaces was.
func (l Limit) After(edits []edit.Edit) Limit {
	if !l.isSet {
		return l
	}
	moved := make([]text.Span, len(l.spans))
	starts, ends := edit.NewTracker(edits), edit.NewTracker(edits)
	for i, span := range l.spans {
		moved[i] = text.Span{Start: starts.Before(span.Start), End: ends.After(span.End)}
	}
	return LimitTo(moved)
}
