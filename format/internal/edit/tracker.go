package edit

// A Tracker maps offsets in a text to the matching offsets in the edited text. A Tracker moves only forward, so the
// caller must ask about offsets in increasing order.
type Tracker struct {
	edits  []Edit // the edits that the tracker has not passed yet
	growth int    // the number of bytes added by the edits that the tracker has passed
}

// NewTracker returns a Tracker for the given edits. The Tracker begins at offset 0.
func NewTracker(edits []Edit) *Tracker { return &Tracker{edits: edits} }

// Before converts an offset in the old text to an offset in the edited text. If the old offset is inside replaced text,
// or exactly where text is inserted, the result is the start of the replacement.
func (t *Tracker) Before(offset int) int {
	t.skipEdits(func(e Edit) bool { return e.End <= offset && e.Start < offset })
	if len(t.edits) > 0 {
		offset = min(offset, t.edits[0].Start)
	}
	return offset + t.growth
}

// After converts an offset in the old text to an offset in the edited text. If the old offset is inside replaced text,
// or exactly where text is inserted, the result is the end of the replacement.
func (t *Tracker) After(offset int) int {
	t.skipEdits(func(e Edit) bool { return e.End <= offset })
	if len(t.edits) > 0 && t.edits[0].Start < offset {
		return t.edits[0].Start + len(t.edits[0].Replacement) + t.growth
	}
	return offset + t.growth
}

// skipEdits moves the tracker forward, and stops at the first edit for which isBehind returns false.
func (t *Tracker) skipEdits(isBehind func(Edit) bool) {
	for len(t.edits) > 0 && isBehind(t.edits[0]) {
		t.growth += t.edits[0].growth()
		t.edits = t.edits[1:]
	}
}
