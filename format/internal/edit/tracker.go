package edit

import "sort"

// A Tracker maps offsets in a text to the matching offsets in the edited text.
type Tracker struct {
	edits  []Edit
	growth []int // growth[i] is the number of bytes that edits[:i] add; negative if they shorten the text
}

// NewTracker returns a Tracker for the given edits.
func NewTracker(edits []Edit) Tracker {
	growth := make([]int, len(edits)+1)
	for i, e := range edits {
		growth[i+1] = growth[i] + e.growth()
	}
	return Tracker{edits: edits, growth: growth}
}

// CountBefore returns the number of edits that end at or before the given offset of the old text.
func (t Tracker) CountBefore(offset int) int {
	return sort.Search(len(t.edits), func(i int) bool { return t.edits[i].End > offset })
}

// Before converts an offset in the old text to an offset in the edited text. If the old offset is inside replaced text,
// or exactly where text is inserted, the result is the start of the replacement.
func (t Tracker) Before(offset int) int {
	i := t.CountBefore(offset)
	for i > 0 && t.edits[i-1].Start == offset {
		i--
	}
	if i < len(t.edits) {
		offset = min(offset, t.edits[i].Start)
	}
	return offset + t.growth[i]
}

// After converts an offset in the old text to an offset in the edited text. If the old offset is inside replaced text,
// or exactly where text is inserted, the result is the end of the replacement.
func (t Tracker) After(offset int) int {
	i := t.CountBefore(offset)
	if i < len(t.edits) && t.edits[i].Start < offset {
		return t.edits[i].End + t.growth[i+1]
	}
	return offset + t.growth[i]
}
