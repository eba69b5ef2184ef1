package initconfig_test

import (
	"fmt"
	"strings"
	"testing"
)

// lines returns a mapping of count lines, each of which has the given value.
func lines(count int, value string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "Key%s: %s\n", strings.Repeat("s", i), value)
	}
	return text.String()
}

// section returns a section of count entries, each of two lines, with the given text between them.
func section(name string, count int, between string) string {
	entries := make([]string, count)
	for i := range entries {
		entries[i] = fmt.Sprintf("  A%d:\n    Type: String\n", i)
	}
	return name + ":\n" + strings.Join(entries, between)
}

func TestARuleThatGoesAgainstAHabitIsTurnedOff(t *testing.T) {
	const nothing = "nothing added"
	record := "[" + strings.Repeat("a-long-enough-item, ", 7) + "a]"
	for _, test := range []struct {
		name, flags string
		templates   []string
		want        string
	}{
		{"one space before each comment", "", []string{lines(3, "1 # a")}, "comments: keep"},
		{"aligned comments", "", []string{"A: 1    # a\nBcd: 1  # b\n"}, nothing},
		{"most templates align", "", []string{lines(3, "1 # a"), "A: 1    # a\nBcd: 1  # b\n", "A: 1  # a\n"}, nothing},
		{"banners are not aligned comments", "", []string{strings.Repeat("###   A   ###\n", 4) + lines(3, "1 # a")}, "comments: keep"},
		{"nor is a # in text", "", []string{"A: \"a  # b  # c\"\n\nB: |\n  a  # b\n  c  # d\n\nC: 1 # e\n"}, "comments: keep"},
		{"two spaces, but not aligned", "", []string{lines(3, "1  # a")}, nothing},
		{"no blank lines between entries", "", []string{section("Parameters", 3, "")}, "blank-lines: tidy"},
		{"most entries are spaced", "", []string{section("Parameters", 2, "") + "\n" + section("Outputs", 5, "\n")}, nothing},
		{
			"only the parameters are not spaced", "",
			[]string{section("Parameters", 12, "") + "\n" + section("Resources", 40, "\n")}, "blank-lines: tidy",
		},
		{
			"most templates are spaced", "",
			[]string{section("Outputs", 30, ""), section("Outputs", 2, "\n"), section("Outputs", 2, "\n")}, nothing,
		},
		{"comments are pinned", "comments=aligned", []string{lines(3, "1 # a")}, nothing},
		{"a table with one record on each line", "", []string{lines(5, record)}, "width: keep"},
		{"too few records", "", []string{lines(3, record)}, nothing},
		{"a few records in a long template", "", []string{lines(5, record) + strings.Repeat("# a\n", 200)}, nothing},
		{"all prose has quotes", "", []string{lines(20, `"a b"`), lines(20, "a")}, "strings: keep"},
		{"some prose has no quotes", "", []string{lines(20, `"a b"`), lines(3, "a b")}, nothing},
		{"too little prose", "", []string{lines(19, `"a b"`)}, nothing},
	} {
		t.Run(test.name, func(t *testing.T) {
			choice := choose(t, "preset=2027 "+test.flags, append(test.templates, unformatted)...)
			if want := "the preset, with " + test.want; choice.Summary != want {
				t.Errorf("got %q, want %q", choice.Summary, want)
			}
		})
	}
}
