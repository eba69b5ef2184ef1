package syntax

import (
	"slices"
	"testing"
)

func TestCommentsAroundAValue(t *testing.T) {
	for _, c := range []struct {
		name, src     string
		inside, after bool
		count         int
	}{
		{"hash in a string", "A: ['# a', b#c]", false, false, 0},
		{"hash in a block scalar", "A: |\n  # a\n# b\n", false, false, 1},
		{"after a block header", "A: | # a\n  b\n", true, false, 1},
		{"after the colon", "A: # a\n  b\n", true, false, 1},
		{"before a closing bracket", "A: [a # b\n  ] # c\n", true, true, 2},
		{"after the value", "A: a # b\n", false, true, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := mustParse(t, c.src)
			value, _ := f.Roots[0].Lookup("A")
			inside, after, count := f.ContainsComment(value), f.HasTrailingComment(value), f.CountComments()
			if inside != c.inside || after != c.after || count != c.count {
				t.Errorf("got inside %v, after %v and %d comments", inside, after, count)
			}
		})
	}
}

func TestCommentsBelongToEntries(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      []string // the text of each entry in the value of M
	}{
		{"above a key", "M:\n  # a\n  A: a\n\n  # b\n  B: b\n", []string{"  # a\n  A: a\n", "  # b\n  B: b\n"}},
		{"deeper than the keys", "M:\n  A: a\n    # a\n  B: b\n", []string{"  A: a\n    # a\n", "  B: b\n"}},
		{"commented-out code", "M:\n  A: a\n#  C: c\n  B: b\n", []string{"  A: a\n#  C: c\n", "  B: b\n"}},
		{"prose at the margin", "M:\n  A: a\n# b\n  B: b\n", []string{"  A: a\n", "# b\n  B: b\n"}},
		{"commented-out item", "M:\n  A:\n  - a\n  # - b\n  B: b\n", []string{"  A:\n  - a\n  # - b\n", "  B: b\n"}},
		{"above an outer key", "M:\n  A: a\n#  note\nN: n\n", []string{"  A: a\n"}},
		{"flow mapping", "M: {A: a}\n", nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			f := mustParse(t, c.src)
			mapping, _ := f.Roots[0].Lookup("M")
			var got []string
			for _, e := range f.Entries(mapping) {
				got = append(got, f.Slice(e.Span))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
