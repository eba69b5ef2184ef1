package printer_test

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/printer"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestBrackets(t *testing.T) {
	const rejected = ""
	for name, c := range map[string]struct {
		src     string
		spacing style.Spacing
		room    int
		want    string
	}{
		"nested":          {"X:\n- a\n- - b\n- c: d\n  e: f\n", style.SpacingKeep, 80, "[a, [b], {c: d, e: f}]"},
		"only inner tags": {"X: !Not\n- !Ref a\n", style.SpacingKeep, 80, "[!Ref a]"},
		"padded":          {"X:\n- a: b\n- []\n", style.SpacingPadded, 80, "[ { a: b }, [] ]"},
		"braces":          {"X:\n- a: b\n- {}\n", style.SpacingBraces, 14, "[{ a: b }, {}]"},
		"braces too wide": {"X:\n- a: b\n- {}\n", style.SpacingBraces, 13, rejected},
		"exact fit":       {"X:\n- a\n- 名\n", style.SpacingKeep, 7, "[a, 名]"},
		"too wide":        {"X:\n- a\n- 名\n", style.SpacingKeep, 6, rejected},
		"rejected scalar": {"X:\n- - bad\n- a\n", style.SpacingKeep, 80, rejected},
		"rejected list":   {"X:\n- !Bad [a]\n", style.SpacingKeep, 80, rejected},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{Spacing: c.spacing})
			got, ok := x.Brackets(x.target(), c.room, func(n *syntax.Node) (string, bool) {
				return n.Value, n.Value != "bad" && n.Tag != "!Bad"
			})
			if ok != (c.want != rejected) || ok && got != c.want {
				t.Errorf("got %q, %t, want %q", got, ok, c.want)
			}
		})
	}
}

func TestBracketsStopsOnceTheLineIsFull(t *testing.T) {
	x := newFixture(t, "X: [aaa, b, c]\n", style.Style{})
	x.Brackets(x.target(), 2, func(n *syntax.Node) (string, bool) {
		if n.Value == "b" || n.Value == "c" {
			t.Errorf("%s is spelled although the line is full", n.Value)
		}
		return n.Value, true
	})
}

func TestOutsideBrackets(t *testing.T) {
	for name, c := range map[string]struct{ src, want string }{
		"lone dash":       {"X: [-]\n", `"-"`},
		"negative number": {"X: [-1]\n", "-1"},
		"quoted dash":     {"X: ['-']\n", "'-'"},
	} {
		t.Run(name, func(t *testing.T) {
			x := newFixture(t, c.src, style.Style{})
			if got := printer.OutsideBrackets(x.file, x.target().Content[0], &style.Style{}); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}
