package scope_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

func TestUnsafeWhiteSpace(t *testing.T) {
	for _, c := range []struct{ name, want string }{
		{"ordinary text", "A: a \r\nB: |+\n  b\n\nC: [c]\n"},
		{"a scalar that YAML 1.2 reads differently", "A: a\n«B: [?'b']\n»C: c\n"},
		{"a Unicode line break in a comment", "A: a\n«B: b # c\u2028\n»C: c\n"},
		{"a Unicode line break in quotes", "A: 'a\u2028  b'\n"},
		{"a dynamic reference read as a mapping", "A: «{{resolve:a}: b}\nB»: b\n"},
		{"spaces that end the file after |+", "A: «|+\n  a\n  »"},
		{"spaces that end the file after |", "A: |\n  a\n  "},
		{"a shallow comment above an indent indicator", "A«:\n# c\n  |2\n  a\nB»: b\n"},
		{"a shallow comment without an indent indicator", "A:\n# c\n  |\n  a\nB: b\n"},
		{"a deep comment below an empty block scalar", "A: «|\n    \n  #» c\nB: b\n"},
		{"a shallow comment below an empty block scalar", "A: |\n    \n# c\nB: b\n"},
		{"spaces between a CR and an LF", "A: a«\n\r \n\n»B: b\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			src := unmark(c.want)
			lines := linesOf(t, src, scope.Limit{})
			if got := mark(src, func(i int) bool { return !lines.IsSafe(span(i, i+1)) }); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestMayEditAndMayMove(t *testing.T) {
	for _, c := range []struct {
		name, src        string
		limit            scope.Limit
		mayEdit, mayMove bool
	}{
		{"ordinary white space", "A:« »a\n", scope.Limit{}, true, true},
		{"outside the limit", "A:« »a\n", scope.LimitTo([]text.Span{span(0, 2)}), false, false},
		{"on an exempt line", "A:« »a # cfnfmt: ignore\n", scope.Limit{}, false, true},
		{"just after exempt text", "# cfnfmt: ignore\nA: a« »\n", scope.Limit{}, false, true},
		{"on an unsafe line", "A:« »[?'a']\n", scope.Limit{}, false, false},
		{"just after an unsafe line", "A: [?'a']\n« »\n", scope.Limit{}, false, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			lines, space := linesOf(t, unmark(c.src), c.limit), markedSpan(c.src)
			mayEdit, mayMove := lines.MayEdit(space), lines.MayMove(space)
			if mayEdit != c.mayEdit || mayMove != c.mayMove {
				t.Errorf("MayEdit is %v and MayMove is %v", mayEdit, mayMove)
			}
		})
	}
}

func TestKeepsColumns(t *testing.T) {
	for _, c := range []struct {
		name, src string
		want      bool
	}{
		{"a Jinja expression", "A: '{{ body | indent(8) }}'", true},
		{"a Jinja statement", "A: '{% filter indent(8) %}'", true},
		{"an ERB tag", "A: <%= indent(body) %>", true},
		{"the word after a placeholder", "A: '{{ body }} indent'", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := linesOf(t, c.src, scope.Limit{}).KeepsColumns; got != c.want {
				t.Errorf("got %v", got)
			}
		})
	}
}
