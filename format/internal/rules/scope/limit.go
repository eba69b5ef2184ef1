package scope

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A Limit is the part of a file that the caller asked to format, such as a selection in an editor or the lines changed
// since a commit. The zero Limit is the whole file.
type Limit struct {
	isSet bool // false means the whole file; true with no spans means no part of the file
	spans spanSet
}

// LimitTo returns a Limit that covers the given spans. The spans are allowed to overlap and to be in any order. LimitTo
// sorts the caller's slice in place.
func LimitTo(all []text.Span) Limit { return Limit{isSet: true, spans: merge(all)} }

// After returns a copy of l whose offsets refer to the edited text. If an edit replaces text that is only partly inside
// l, the copy covers the whole replacement.
func (l Limit) After(edits []edit.Edit) Limit {
	if !l.isSet {
		return l
	}
	moved := make([]text.Span, len(l.spans))
	tracker := edit.NewTracker(edits)
	for i, span := range l.spans {
		moved[i] = text.Span{Start: tracker.Before(span.Start), End: tracker.After(span.End)}
	}
	return LimitTo(moved)
}
