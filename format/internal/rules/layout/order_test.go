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
				"    K:" +
				g.Pick(" a\n", " a # beside K\n", "\n      # in K\n      b: c\n", "\n    - a\n    # - item of K\n") +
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
		got := formattest.CheckPromises(t, src, style.Style{Order: style.OrderConventional})
		if !bytes.Equal(got, want) {
			t.Fatalf("%s\nbecomes\n%s", src, got)
		}
	}
}

// yaml.v3 accepts the tab below a comment, but would reject it below a value.
func TestACommentIndentedWithATabPreventsSorting(t *testing.T) {
	const src = "Resources:\n  A:\n    Properties:\n    Type:\n      #\n\t#\n"
	if got := formattest.CheckPromises(t, []byte(src), formattest.WithJoins(style.Preset2027())); string(got) != src {
		t.Errorf("got %q, want no change", got)
	}
}

func TestASectionsCommentStaysApartFromTheFilesHeader(t *testing.T) {
	const (
		order    = "order: conventional"
		unsorted = "Resources: {}\n\n# banner\nDescription: d\n"
		sorted   = "# banner\nDescription: d\n\nResources: {}\n"
	)
	formattest.CheckExamplesWithLFAndCRLF(t, order, "", formattest.Examples{
		"header": {
			Src: "# header\n" + unsorted, Want: "# header\n\n" + sorted,
		},
		"header and a blank line": {
			Src: "# header\n\n" + unsorted, Want: "# header\n\n" + sorted,
		},
		"header and a marker": {
			Src: "# header\n---\n" + unsorted, Want: "# header\n---\n" + sorted,
		},
		"no header": {
			Src: unsorted, Want: sorted,
		},
		"no banner": {
			Src: "# header\nResources: {}\nDescription: d\n", Want: "# header\nDescription: d\nResources: {}\n",
		},
	})
}

func TestParameterOrder(t *testing.T) {
	parameter := func(keys ...string) string {
		return "Parameters:\n  P:\n    " + strings.Join(keys, ": a\n    ") + ": a\nResources: {}\n"
	}
	formattest.CheckExamples(t, "order: conventional, parameter-order: [Default, Description]", "", formattest.Examples{
		"listed keys come first": {
			Src:  parameter("NoEcho", "Type", "Description", "Default"),
			Want: parameter("Default", "Description", "Type", "NoEcho"),
		},
		"an unknown key moves with the key before it": {
			Src: parameter("Type", "Other", "Default"), Want: parameter("Default", "Type", "Other"),
		},
		"outputs and sections keep the conventional order": {
			Src:  "Transform: a\nDescription: a\nResources: {}\nOutputs:\n  O:\n    Condition: a\n    Description: a\n",
			Want: formattest.Stays,
		},
	})
	formattest.CheckExamples(t, "parameter-order: [Default]", "", formattest.Examples{
		"no effect with order: keep": {Src: parameter("Type", "Default"), Want: formattest.Stays},
	})
}
