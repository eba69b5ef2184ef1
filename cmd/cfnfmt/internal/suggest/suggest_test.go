package suggest_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/suggest"
)

func TestNearest(t *testing.T) {
	choices := []string{"quote", "lists", "width", "blank-lines", "list-style", "cat", "car"}
	for _, test := range []struct{ name, typed, want string }{
		{"swapped letters", "qoute", "quote"},
		{"upper case", "WIDTH", "width"},
		{"two typos in five letters", "quaxe", "quote"},
		{"three typos in five letters", "qzaxe", ""},
		{"four typos in eleven letters", "blxxk-lxxes", "blank-lines"},
		{"five typos in eleven letters", "bxxxk-lxxes", ""},
		{"a part of a choice", "blank", "blank-lines"},
		{"a choice with more text", "maximum-width", "width"},
		{"a part that is too short to count", "bl", ""},
		{"a later choice that is nearer", "list-styl", "list-style"},
		{"a tie goes to the first choice", "cap", "cat"},
		{"an empty name", "", ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, ok := suggest.Nearest(test.typed, choices)
			if got != test.want || ok != (test.want != "") {
				t.Errorf("Nearest(%q) = %q, %v, want %q", test.typed, got, ok, test.want)
			}
		})
	}
}

func TestUnknownError(t *testing.T) {
	sixty := strings.Repeat("x", 60)
	for _, test := range []struct{ name, typed, want string }{
		{"a typo", "singel", `"singel"; did you mean "single"?`},
		{"nothing is near", "backtick", `"backtick"`},
		{"a control character is escaped", "\x1b[2J", `"\x1b[2J"`},
		{"the longest name that is shown whole", sixty, `"` + sixty + `"`},
		{"a longer name is cut", sixty + "y", `"` + sixty + `…"`},
		{"the cut does not split a character", sixty[1:] + "é", `"` + sixty[1:] + `…"`},
	} {
		t.Run(test.name, func(t *testing.T) {
			want := "unknown quote " + test.want + " (choose from double, single)"
			if err := suggest.UnknownError("quote", test.typed, []string{"double", "single"}); err.Error() != want {
				t.Errorf("got  %s\nwant %s", err, want)
			}
		})
	}
}
