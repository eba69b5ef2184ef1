package printer_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/style"
)

func TestEndWithLiteral(t *testing.T) {
	for name, c := range map[string]struct{ src, value, want string }{
		"final line break":          {"X: x\nY: y\n", "a\nb\n", "X: |\n  a\n  b\nY: y\n"},
		"no final line break":       {"X: x\nY: y\n", "a\nb", "X: |-\n  a\n  b\nY: y\n"},
		"empty line":                {"X: x\n", "a\n\nb\n", "X: |\n  a\n\n  b\n"},
		"leading space":             {"X: x\n", " a\nb\n", "X: |2\n   a\n  b\n"},
		"leading empty line":        {"X: x\n", "\na\n", "X: |2\n\n  a\n"},
		"item":                      {"- x\n- A:\n      b: b\n", "a\nb\n", "- |\n  a\n  b\n- A:\n      b: b\n"},
		"indicator of at most 9":    {"A:\n          X: x\n", " a", "A:\n          X: |9-\n                    a\n"},
		"trailing spaces":           {"X: x  \nY: y\n", "a\nb\n", "X: |\n  a\n  b\nY: y\n"},
		"replacing a block scalar":  {"X: |\n  x\nY: y\n", "a\nb\n", "X: |\n  a\n  b\nY: y\n"},
		"end of file, break needed": {"X: x", "a\nb\n", "X: |\n  a\n  b\n"},
		"end of file, no break":     {"X: x", "a\nb", "X: |-\n  a\n  b"},
		"line of spaces below":      {"X: x\n    \nY: y\n", "a\nb\n", "X: |\n  a\n  b\n\nY: y\n"},
		"indented comment below":    {"X: x\n  # c\nY: y\n", "a\nb\n", "X: |\n  a\n  b\n# c\nY: y\n"},
		"tab below":                 {"X: x\n \t\nY: y\n", "a\nb\n", "X: |\n  a\n  b\n  \nY: y\n"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			n := x.target()
			x.BeginValueEdit(n, "")
			x.EndWithLiteral(c.value, n.Parent.Indent(), x.TextOffset(n))
			x.finish(t, c.want)
		})
	}
}
