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
