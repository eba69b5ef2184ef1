package scope_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
)

func TestDirectivesExemptText(t *testing.T) {
	for _, c := range []struct{ name, want string }{
		{"at the end of a line", "A:\n«  B: b # cfnfmt: ignore»\nC: c\n"},
		{"after another comment", "«A: a # note # cfnfmt: ignore»\nB: b\n"},
		{"with a reason", "«A: a #cfnfmt:ignore, a script reads this»\n"},
		{"above an entry", "A: a\n# cfnfmt: ignore\n«B:\n  - b»\nC: c\n"},
		{"above another comment", "# cfnfmt: ignore\n\n# note\n«A: a»\nB: b\n"},
		{"above the first nested entry", "A:\n  # cfnfmt: ignore\n  «B: b»\n  C: c\n"},
		{"above a list item", "# cfnfmt: ignore\n«- A: a\n  B: b»\n- c\n"},
		{"below the dash of a list item", "-\n  # cfnfmt: ignore\n  «A: a»\n  B: b\n"},
		{"below an empty value", "A:\n# cfnfmt: ignore\n«B: b»\nC: c\n"},
		{"above two entries", "# cfnfmt: ignore\n«A: a»\nB: b\n# cfnfmt: ignore\n«C: c»\n"},
		{"above nothing", "A: a\n# cfnfmt: ignore\n"},
		{"off and on", "A: a\n«# cfnfmt: off\nB: b\n»# cfnfmt: on\nC: c\n"},
		{"off to the end", "A: a\n«# cfnfmt: off\nB: b\n»"},
		{"off twice", "«# cfnfmt: off\nA: a\n# cfnfmt: off\nB: b\n»# cfnfmt: on\n"},
		{"ignore inside off", "«# cfnfmt: off\nA: a # cfnfmt: ignore\nB: b\n»"},
		{"on without off", "A: a\n# cfnfmt: on\nB: b\n"},
		{"off at the end of a line", "A: a # cfnfmt: off\nB: b\n"},
		{"an unknown word", "A: a # cfnfmt: ignored\n"},
		{"in prose", "# see cfnfmt: ignore\nA: a\n"},
		{"in a string", "A: 'a # cfnfmt: ignore'\nB: |\n  # cfnfmt: off\nC: c\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			src := unmark(c.want)
			if got := mark(src, linesOf(t, src, scope.Limit{}).IsExempt); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestIsDirective(t *testing.T) {
	for comment, want := range map[string]bool{
		scope.IgnoreComment:        true,
		"# lint-disable-next-line": true,
		"# checkov:skip=A":         false,
		"# a note":                 false,
	} {
		t.Run(comment, func(t *testing.T) {
			if got := scope.IsDirective(comment); got != want {
				t.Errorf("got %v", got)
			}
		})
	}
}
