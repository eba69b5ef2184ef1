package layout_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestEachEntryMovesWithItsComments(t *testing.T) {
	t.Parallel()
	keys := []string{"Type", "Condition", "DependsOn", "Metadata", "Properties"}
	for seed := range formattest.GeneratedCount() {
		g := formattest.NewGenerator(seed)
		var entries, gaps []string
		for _, key := range keys {
			entry := g.Pick("", "    # above K\n", "# left of K\n    # and above K\n", "    # apart from K\n\n") +
				"    K:" + g.Pick(" a\n", " a # beside K\n", "\n      # in K\n      b: c\n", "\n    - a\n    # - item of K\n") +
				g.Pick("", "", "      # below K\n", "#      code: of K\n")
			entries = append(entries, strings.ReplaceAll(entry, "K", key))
			gaps = append(gaps, g.Pick("", "\n"))
		}
		write := func(order []int) []byte {
			text := "Resources:\n  A:\n"
			for place, i := range order {
				text += entries[i] + gaps[place]
			}
			return []byte(text + "  # above B\n  B: b\n")
		}
		src, want := write(g.Perm(len(keys))), write([]int{0, 1, 2, 3, 4})
		if got := formattest.CheckPromises(t, src, style.Style{Order: style.OrderConventional}); !bytes.Equal(got, want) {
			t.Fatalf("%s\nbecomes\n%s", src, got)
		}
	}
}
