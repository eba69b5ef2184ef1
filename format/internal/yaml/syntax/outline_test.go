package syntax

import (
	"reflect"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A change is one edit with the text around it. The edit replaces old, which lies between before and after.
type change struct{ before, old, replacement, after string }

func (c change) parse(t *testing.T) (f *File, edits []edit.Edit, edited text.Text) {
	t.Helper()
	span := text.Span{Start: len(c.before), End: len(c.before) + len(c.old)}
	edits = []edit.Edit{{Span: span, Replacement: c.replacement}}
	return mustParse(t, c.before+c.old+c.after), edits, text.FromUTF8(c.before + c.replacement + c.after)
}

func TestAnOutlineLeavesOutTheUntouchedEntries(t *testing.T) {
	for _, c := range []struct {
		name string
		change
		outline string
	}{
		{"entries on both sides", change{"A: a\nB: b\nC: ", "c", "[c]", "\nD: d\nE:\n"}, "k: v\nC: [c]\nk: v\n"},
		{"nested entries", change{"A:\n  B: b\n  C: ", "c", "", "\nD: d\n"}, "A:\n  k: v\n  C: \nk: v\n"},
		{"items", change{"- a\n- b\n- [", "c", "", "]\n- d: d\n"}, "- v\n- []\n- v\n"},
		{"a mapping beside a dash", change{"- a: a\n  b: ", "b", "cc", "\n"}, "- k: v\n  b: cc\n"},
		{"a block scalar", change{"A: |+\r\n a\r\n\r\nB: ", "b", "c", "\r\n"}, "k: v\nB: c\r\n"},
		{"a line added to a block scalar", change{"A: |+\n a\n\n", "", "\n", "# c\nB: b"}, "A: |+\n a\n\n\n# c\nk: v"},
		{"a line added to a plain scalar", change{"A: a\n", "", " a", "\nB: b\n"}, "A: a\n a\nk: v\n"},
		{"a line added at the end", change{"A: a\nB: b\n", "", " b", ""}, "k: v\nB: b\n b"},
		{"an anchor and an alias", change{"A: &a a\nB: *a\nC: ", "c", "", "\nD: d"}, "A: &a a\nB: *a\nC: \nk: v"},
		{"an explicit entry", change{"? A\nB: ", "b", "c", "\nC: c\n"}, "? A\nB: c\nk: v\n"},
		{"two documents", change{"A: a\n---\nB: ", "b", "c", "\nC: c\n"}, "k: v\n---\nB: c\nk: v\n"},
		{"a disputed key", change{"A: ", "a\u2028", "a\n", " # c\u2028B: b"}, "A: a\n # c\u2028k: v"},
		{"a key that is no longer disputed", change{"A: ", "a\u2028 ", "a\n ", " # c\nB: b"}, "A: a\n  # c\nk: v"},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, edits, edited := c.parse(t)
			runs := f.untouchedRuns(edits)
			if outline, _ := outlineOf(edited.Body, edits, runs); outline != c.outline {
				t.Errorf("the outline is %q, want %q", outline, c.outline)
			}
			got, ok := f.parseOutline(edited, edits, runs)
			if !ok || !reflect.DeepEqual(got.Roots, mustParse(t, edited.Body).Roots) {
				t.Errorf("got %+v, %v", got, ok)
			}
			if !reflect.DeepEqual(f.Roots, mustParse(t, f.Body).Roots) {
				t.Error("the original tree changed")
			}
		})
	}
}

func TestAnOutlineIsNotUsedIfItMayBeReadDifferently(t *testing.T) {
	deep := strings.Repeat("[", MaxDepth-2) + strings.Repeat("]", MaxDepth-2)
	for _, c := range []struct {
		name string
		change
	}{
		{"a syntax error", change{"A: ", "a", "[", "\nB: b\n"}},
		{"a byte order mark", change{"A: ", "a", "a" + text.BOM, "\nB: b\n"}},
		{"entries that become text", change{"A:", "", " |", "\n  B: b\n"}},
		{"text that is shorter than its stub", change{"A:", "", " |", "\n  B?:"}},
		{"a first line that is indented alone", change{"A:\n", "", "  ", "  B: b\n  C: c\n"}},
		{"entries that become a key", change{"A:\n", "", " ? ", " B: b\n"}},
		{"a %TAG line that is added", change{"", "", "%TAG ! tag:a,\n", "---\nA: !T a\n"}},
		{"a %TAG line that is removed", change{"", "%TAG ! tag:a,\n", "", "---\nA: !T a\n"}},
		{"an old repair", change{"A: ", "a", "b", "\nB: *\n"}},
		{"a new repair", change{"A: ", "a", "{{resolve:a}}", "\nB: b\n"}},
		{"nesting past the limit", change{"", "", "Z:\n", " A:\n  B: " + deep + "\n"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			f, edits, edited := c.parse(t)
			runs := f.untouchedRuns(edits)
			if _, ok := f.parseOutline(edited, edits, runs); ok || len(runs) == 0 {
				t.Errorf("parseOutline reports %v for %d runs", ok, len(runs))
			}
		})
	}
}
