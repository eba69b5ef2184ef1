package warnings_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestIndentedItem(t *testing.T) {
	const none, noFix = "no warning", "no fix"
	for _, c := range []struct{ name, src, want string }{
		{"one item", "A:\n  - a\n    - b\n  - c\n", "A:\n  - a\n  - b\n  - c\n"},
		{"one space too far", "A:\n- a\n - b # c\n", "A:\n- a\n- b # c\n"},
		{"several items", "- a\n  - b\n    more\n      - !Ref C\n", "- a\n- b\n    more\n- !Ref C\n"},
		{"after a blank line", "- a\n\n  - b\n", "- a\n\n- b\n"},
		{"CRLF", "- a\r\n  - b\r\n", "- a\r\n- b\r\n"},
		{"a function", "- !Sub a\n  - !Sub b\n", "- !Sub a\n- !Sub b\n"},
		{"an inner list", "- - a\n    - *\n", "- - a\n  - *\n"},
		{"text that cannot start an item", "- a\n  - [b\n", noFix},
		{"in brackets", "A: [a\n  - b]\n", noFix},
		{"a dash within a line", "- a - b\n  c - d\n", none},
		{"an option of a command", "- run\n  -v\n", none},
		{"quoted text", "- 'a\n  - b'\n", none},
		{"a block of text", "- |\n  a\n  - b\n", none},
		{"the value of a key", "A: a\n  - b\n", none},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := none
			for _, w := range warnings.Find(mustRead(t, c.src), style.Style{}) {
				got = c.src[:w.Start] + w.Replacement + c.src[w.End:]
				if w.Replacement == "" {
					got = noFix
				}
				if w.Rule != style.IndentedItem || !strings.HasPrefix(w.Message, "- ") {
					t.Errorf("got %+v", w)
				}
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
