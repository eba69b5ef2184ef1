package edit

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// sampleEdits turn "0123456789" into "01abc45+69": a replacement, an insertion and a deletion.
var sampleEdits = []Edit{
	{Span: text.Span{Start: 2, End: 4}, Replacement: "abc"},
	{Span: text.Span{Start: 6, End: 6}, Replacement: "+"},
	{Span: text.Span{Start: 7, End: 9}},
}

func TestSplice(t *testing.T) {
	if got := Splice("0123456789", sampleEdits); got != "01abc45+69" {
		t.Errorf("Splice: got %q", got)
	}
	if got := SpliceWithin("0123456789", text.Span{Start: 1, End: 7}, sampleEdits[:2]); got != "1abc45+6" {
		t.Errorf("SpliceWithin: got %q", got)
	}
	if got := SizeChange(sampleEdits[1:]); got != -1 {
		t.Errorf("SizeChange: got %d", got)
	}
}

func TestRewritesValue(t *testing.T) {
	if (Edit{Rule: style.PlainString, Merged: ChangeJoin}).RewritesValue() {
		t.Error("got true for a change of quotes")
	}
	if !(Edit{Rule: style.JoinAsSub}).RewritesValue() {
		t.Error("got false for a Join that becomes a Sub")
	}
}

func TestTracker(t *testing.T) {
	tracker := NewTracker(sampleEdits)
	for _, c := range []struct {
		name                          string
		offset, wantBefore, wantAfter int
	}{
		{"before all edits", 1, 1, 1},
		{"at the start of a replacement", 2, 2, 2},
		{"inside a replacement", 3, 2, 5},
		{"at the end of a replacement", 4, 5, 5},
		{"at an insertion", 6, 7, 8},
		{"inside a deletion", 8, 9, 9},
		{"after all edits", 10, 10, 10},
	} {
		t.Run(c.name, func(t *testing.T) {
			if b, a := tracker.Before(c.offset), tracker.After(c.offset); b != c.wantBefore || a != c.wantAfter {
				t.Errorf("got %d and %d, want %d and %d", b, a, c.wantBefore, c.wantAfter)
			}
		})
	}
}
