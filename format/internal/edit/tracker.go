package edit

// A Tracker maps offsets in a text to the matching offsets after a list of edits has been applied. It moves only
// forward, so the offsets must be given in increasing order.
type Tracker struct {
	edits  []Edit // the edits that the tracker has not passed yet
	growth int    // the number of bytes added by the edits that it has passed
}

// NewTracker returns a tracker for edits that is at the start of the text.
func NewTracker(edits []Edit) *Tracker { return &Tracker{edits: edits} }

// Before returns the offset in the edited text that matches offset. An offset inside an edit, or at an insertion, maps
// to the start of the replacement.
func (t *Tracker) Before(offset int) int {
	t.skipEdits(func(e Edit) bool { return e.End <= offset && e.Start < offset })
	if len(t.edits) > 0 {
		offset = min(offset, t.edits[0].Start)
	}
	return offset + t.growth
}

// After returns the offset in the edited text that matches offset. An offset inside an edit, or at an insertion, maps
// to the end of the replacement.
func (t *Tracker) After(offset int) int {
	t.skipEdits(func(e Edit) bool { return e.End <= offset })
	if len(t.edits) > 0 && t.edits[0].Start < offset {
		return t.edits[0].Start + len(t.edits[0].Replacement) + t.growth
	}
	return offset + t.growth
}

// skipEdits moves the tracker past the next edits, for as long as isBehind reports true for them.
func (t *Tracker) skipEdits(isBehind func(Edit) bool) {
	for len(t.edits) > 0 && isBehind(t.edits[0]) {
		t.growth += t.edits[0].growth()
		t.edits = t.edits[1:]
	}
}
