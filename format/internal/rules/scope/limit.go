package scope

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A Limit is the part of a file that the caller asked to format, such as a selection in an editor or the lines changed
// since a commit. The zero Limit is the whole file.
type Limit struct {
	isSet bool // false for the whole file, which differs from a limit that has no spans
	spans spanSet
}

// LimitTo returns the limit that consists of the given spans. They may overlap and be in any order, and LimitTo sorts
// the slice in place.
func LimitTo(all []text.Span) Limit { return Limit{isSet: true, spans: merge(all)} }

// After returns the limit with its offsets moved to match the text after the edits. If an edit replaces text that is
// partly within the limit, its whole replacement is within the new limit.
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
