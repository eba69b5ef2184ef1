package edit

// A Tracker finds where edits move a series of offsets, which must come in order.
type Tracker struct {
	edits  []Edit // that are not yet passed
	growth int    // of those that are
}

// NewTracker returns a tracker that stands at the start of the text.
func NewTracker(edits []Edit) *Tracker { return &Tracker{edits: edits} }

// Before returns the new place of offset. One inside an edit goes to the start of the replacement.
func (t *Tracker) Before(offset int) int {
	t.pass(func(e Edit) bool { return e.End <= offset && e.Start < offset })
	if len(t.edits) > 0 {
		offset = min(offset, t.edits[0].Start)
	}
	return offset + t.growth
}

// After returns the new place of offset. One inside an edit goes to the end of the replacement.
func (t *Tracker) After(offset int) int {
	t.pass(func(e Edit) bool { return e.End <= offset })
	if len(t.edits) > 0 && t.edits[0].Start < offset {
		return t.edits[0].Start + len(t.edits[0].Replacement) + t.growth
	}
	return offset + t.growth
}

func (t *Tracker) pass(isBehind func(Edit) bool) {
	for len(t.edits) > 0 && isBehind(t.edits[0]) {
		t.growth += t.edits[0].growth()
		t.edits = t.edits[1:]
	}
}
