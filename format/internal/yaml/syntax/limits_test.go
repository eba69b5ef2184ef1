package syntax_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/format/internal/formattest"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

func TestCostlyInputIsRefusedBeforeItIsParsed(t *testing.T) {
	// Each input ends in a syntax error, so a LimitError proves that the input was rejected before it was parsed.
	comments := strings.Repeat("#\n #\n", 5000) + "@"
	for name, src := range map[string]string{
		"a long prefix": "%TAG ! tag:" + strings.Repeat("t", 5000) + "\n---\n" +
			strings.Repeat("- !a b\n", 1000) + "@",
		"deep dashes":        strings.Repeat("- ", 5000) + "a\n" + comments,
		"below a quoted key": "\"a: b\":\n " + strings.Repeat("- ", 5000) + "a\n" + comments,
		"in short runs": formattest.Repeat(30, func(i int) string {
			return strings.Repeat("  ", 99*i) + strings.Repeat("- ", 100) + "[\n]\n"
		}) + comments,
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := format.Parse([]byte(src)); !errors.As(err, new(*format.LimitError)) {
				t.Errorf("got %v, want a LimitError", err)
			}
		})
	}
}

func TestLimits(t *testing.T) {
	for name, c := range map[string]struct {
		limit int
		build func(n int) string
	}{
		"size": {format.MaxSize, func(n int) string { return strings.Repeat("\n", n) }},
		"flow": {syntax.MaxDepth, func(n int) string {
			return "A: " + strings.Repeat("[", n-1) + strings.Repeat("]", n-1)
		}},
		"dashes": {syntax.MaxDepth, func(n int) string { return strings.Repeat("- ", n) + "a\n" }},
		"indentation": {syntax.MaxDepth, func(n int) string {
			return formattest.Repeat(n, func(i int) string { return strings.Repeat(" ", i) + "a:\n" })
		}},
		"directives": {syntax.MaxYAMLDirectives, func(n int) string {
			tagLine := func(i int) string { return fmt.Sprintf("%%TAG !t%d! tag:t,\n", i) }
			return formattest.Repeat(n, tagLine) + "---\na: b\n"
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := format.Parse([]byte(c.build(c.limit))); err != nil {
				t.Errorf("%s at the limit: %v", name, err)
			}
			for _, n := range []int{c.limit + 1, c.limit + 10_000} {
				var limit *format.LimitError
				if _, err := format.Parse([]byte(c.build(n))); !errors.As(err, &limit) {
					t.Errorf("%s of %d: got %v, want a LimitError", name, n, err)
				}
			}
		})
	}
}

func TestTextIsNotNesting(t *testing.T) {
	deep := strings.Repeat("- ", 300) + strings.Repeat("[", 300)
	for name, src := range map[string]string{
		"block scalar":                 "A: |\n  " + deep + "\n",
		"tagged block scalar":          "- !Sub |- # note:\n  " + deep + "\n",
		"header on its own line":       "A:\n  >\n  " + deep + "\n",
		"quoted string":                "A: 'text\n  " + deep + "'\n",
		"comment":                      "# " + deep + "\n",
		"directives in a block scalar": "A: |\n" + strings.Repeat("  %TAG\n", 300),
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := format.Parse([]byte(src)); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAliasesAreNotFollowed(t *testing.T) {
	level := func(i int) string { return fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i) }
	bomb := "a0: &a0 ['x', *a0]\n" + formattest.Repeat(100, level)
	out := formattest.CheckPromises(t, []byte(bomb), style.Style{})
	if string(out) != strings.Replace(bomb, "'x'", "x", 1) {
		t.Errorf("got %s", out)
	}
}
