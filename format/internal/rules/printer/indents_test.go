package printer_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestIndents(t *testing.T) {
	const (
		flush    = "A:\n   B:\n   - b\n"
		indented = "A:\n   B:\n    - b\n"
	)
	for name, c := range map[string]struct {
		src           string
		style         style.Style
		mapping, list int
	}{
		"nothing to go by":          {"A: a\n", style.Style{}, 2, 2},
		"lists follow mappings":     {"A:\n   B: b\n", style.Style{}, 3, 3},
		"the file's flush lists":    {flush, style.Style{}, 3, 0},
		"the file's indented lists": {indented, style.Style{}, 3, 1},
		"the most common wins":      {"A:\n a: a\nB:\n b: b\nC:\n   c: c\n", style.Style{}, 1, 1},
		"the larger wins a tie":     {"A:\n a: a\nC:\n   c: c\n", style.Style{}, 3, 3},
		"items do not count":        {"- a: a\n- b: b\n- C:\n     c: c\n", style.Style{}, 3, 3},
		"indent with flush lists":   {flush, style.Style{Indent: style.IndentFour}, 4, 0},
		"indent with other lists":   {indented, style.Style{Indent: style.IndentFour}, 4, 4},
		"lists made flush":          {indented, style.Style{Lists: style.ListsFlush}, 3, 0},
		"lists made indented":       {flush, style.Style{Lists: style.ListsIndented}, 3, 3},
		"lists already indented":    {indented, style.Style{Lists: style.ListsIndented}, 3, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if got := newFixture(t, c.src, c.style).Indents(); got.Mapping != c.mapping || got.List != c.list {
				t.Errorf("got %+v, want %d and %d", got, c.mapping, c.list)
			}
		})
	}
}
