package initconfig_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestAStyleThatChangesNothingBeatsTheVotes(t *testing.T) {
	const (
		ordered   = "Resources:\n  A:\n    Type: X::Y::Z\n    Properties: {}\n"
		unordered = "Resources:\n  A:\n    Properties: {}\n    Type: X::Y::Z\n"
	)
	// This list fits in 100 columns only without padding, and no other line has brackets to vote with.
	tooWideIfPadded := "A: !If\n  - \"" + strings.Repeat("a", 89) + "\"\n"
	// This list fits in 100 columns, and in 80 only without padding.
	tooWideIfNarrow := "A: !If\n  - \"" + strings.Repeat("a", 69) + "\"\n"
	for _, test := range []struct {
		name, flags string
		templates   []string
		want        string
	}{
		{"a minority is out of order", "preset=2027", []string{ordered, ordered, unordered}, "order: keep"},
		{"the order is pinned", "preset=2027 order=conventional", []string{ordered, unordered}, "nothing added"},
		{"only the width shows the padding", "preset=2027 width=100", []string{tooWideIfPadded}, "spacing: padded"},
		{"two keys explain a block", "preset=2027", []string{tooWideIfNarrow}, "spacing: padded, width: 80"},
		{"only a key shows the quotes", "preset=2027", []string{"'a: b': 1\n"}, "quote: single"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if summary := choose(t, test.flags, test.templates...).Summary; summary != "the preset, with "+test.want {
				t.Errorf("got %q, want %q", summary, test.want)
			}
		})
	}
}

// TestFormattedTemplatesStayAsTheyAre formats some templates in a style that -init can write, and checks that the style
// which -init then chooses changes none of them. Most of the sets are small, because few templates give many ties.
func TestFormattedTemplatesStayAsTheyAre(t *testing.T) {
	paths, trials := templatePaths(t), 48
	if os.Getenv("CFNFMT_SWEEP") != "" {
		trials = 1000
	}
	for seed := range trials {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(seed), 1))
			original := randomStyle(t, random)
			var names, formatted []string
			for range []int{1, 1, 2, 8}[seed%4] {
				path := paths[random.IntN(len(paths))]
				names, formatted = append(names, path), append(formatted, formatIn(t, readFile(t, path), original))
			}
			choice := choose(t, "preset=2027", formatted...)
			chosen, err := config.StyleOf(nil, choice.Values)
			if err != nil {
				t.Fatal(err)
			}
			for i, text := range formatted {
				if formatIn(t, text, chosen) != text {
					t.Errorf("%s was formatted in %+v, and changes under %s", names[i], original, choice.Summary)
				}
			}
		})
	}
}

// randomStyle returns one of the styles that -init can write with the preset 2027.
func randomStyle(t *testing.T, random *rand.Rand) style.Style {
	t.Helper()
	s := style.Preset2027()
	for _, choices := range []string{
		"quote double single", "intrinsics quoted plain", "names intrinsics quoted plain", "symbols quoted plain",
		"indent 2 4", "lists indented flush", "spacing tight padded braces", "functions short long",
		"comments aligned keep", "width 80 100 120", "order conventional keep",
	} {
		words := strings.Fields(choices)
		if err := s.Set(words[0], words[1+random.IntN(len(words)-1)]); err != nil {
			t.Fatal(err)
		}
	}
	keys := style.ParameterKeys()
	random.Shuffle(len(keys), func(i, j int) { keys[i], keys[j] = keys[j], keys[i] })
	s.ParameterOrder = keys[:random.IntN(len(keys))]
	return s
}

// templatePaths returns the valid YAML templates in the folders that CFNFMT_CORPUS lists, or else in the golden cases.
func templatePaths(t *testing.T) (paths []string) {
	t.Helper()
	for _, dir := range filepath.SplitList(cmp.Or(os.Getenv("CFNFMT_CORPUS"), "../../../../testdata/golden")) {
		err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.Type().IsRegular() {
				return err
			}
			src := []byte(readFile(t, path))
			if _, err := format.Parse(src); err == nil && format.Detect(src) == format.YAML {
				paths = append(paths, path)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if len(paths) == 0 {
		t.Fatal("no template was found")
	}
	return paths
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func formatIn(t *testing.T, text string, s style.Style) string {
	t.Helper()
	s.Disable = []style.RuleID{style.SizeLimit} // so that every template is really formatted
	formatted, err := format.Source([]byte(text), s)
	if err != nil {
		t.Fatal(err)
	}
	return string(formatted)
}
