package align_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cfnfmt/cfnfmt/format"
)

func TestChangedLines(t *testing.T) {
	utf16 := func(text string) string {
		encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
	var many strings.Builder
	for i := range 70_000 {
		fmt.Fprintln(&many, i)
	}
	same := strings.Repeat("- a\n", 5000)
	for name, c := range map[string]struct{ before, after, want string }{
		"edited":              {before: "a\nb\nc\n", after: "a\nB\nc\n", want: "[{2 2}]"},
		"added twice":         {before: "a\nb\n", after: "x\ny\na\nb\nz\n", want: "[{1 2} {5 5}]"},
		"deleted":             {before: "a\nb\nc\n", after: "a\nc\n", want: "[]"},
		"from nothing":        {before: "", after: "a\nb", want: "[{1 2}]"},
		"other line breaks":   {before: "a\nb", after: "\uFEFFa\r\nb\r\nc\r\n", want: "[{3 3}]"},
		"CR":                  {before: "a\rb\rc\r", after: "a\rb\rC\r", want: "[{3 3}]"},
		"U+2028 is no break":  {before: "a\u2028b\nc\n", after: "a\u2028b\nC\n", want: "[{2 2}]"},
		"UTF-16":              {before: utf16("上\nb\n"), after: utf16("上\nB\n"), want: "[{2 2}]"},
		"edit repeats a line": {before: "a\nb\n", after: "b\nb\n", want: "[{1 1}]"},
		"an item before":      {before: "- e\n  a\n", after: "- e\n  b\n- e\n  a\n", want: "[{1 2}]"},
		"a block after":       {before: "x\nA:\n  t\nz\n", after: "X\nA:\n  t\nB:\n  t\nz\n", want: "[{1 1} {4 5}]"},
		"after a blank":       {before: "  A:\n\n  Z:\n", after: "  A:\n\n  B:\n\n  Z:\n", want: "[{3 4}]"},
		"one moved far":       {before: "x\n" + many.String(), after: many.String() + "x\n", want: "[{70001 70001}]"},
		"among equal lines":   {before: same + "b\n" + same, after: same + "B\n" + same, want: "[{5001 5001}]"},
		"all rewritten":       {before: many.String(), after: same, want: "[{1 5000}]"},
		"many lines": {
			before: many.String(), after: "x\n" + many.String() + "y\n", want: "[{1 1} {70002 70002}]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			if got, _ := format.ChangedLines([]byte(c.after), []byte(c.before)); fmt.Sprint(got) != c.want {
				t.Errorf("got %v, want %s", got, c.want)
			}
		})
	}
}

func TestLinesNotReportedAsChangedAreInTheOldVersion(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		kinds := 2 << random.IntN(14)
		var before, after []string
		added := 0
		for range random.IntN(3000) {
			line := fmt.Sprint(random.IntN(kinds))
			switch random.IntN(20) {
			case 0:
				before = append(before, line)
			case 1:
				after = append(after, line)
				added++
			default:
				before, after = append(before, line), append(after, line)
			}
		}
		ranges, _ := format.ChangedLines([]byte(strings.Join(after, "\n")), []byte(strings.Join(before, "\n")))
		counted := 0
		for _, r := range slices.Backward(ranges) {
			after = slices.Delete(after, r.First-1, r.Last)
			counted += r.Last - r.First + 1
		}
		if counted > 2*added {
			t.Errorf("seed %d: %d lines are reported, and %d were added", seed, counted, added)
		}
		for _, line := range after {
			i := slices.Index(before, line)
			if i < 0 {
				t.Fatalf("seed %d: the new line %s is not reported", seed, line)
			}
			before = before[i+1:]
		}
	}
}

func TestLinesThatEveryVersionLacks(t *testing.T) {
	lines, _ := format.ChangedLines([]byte("a\nb\nc\nd\ne\nf\ng\n"), []byte("a\n"), []byte("c\ng\n"), []byte("a\ne\n"))
	if got := fmt.Sprint(lines); got != "[{2 2} {4 4} {6 6}]" {
		t.Errorf("got %s", got)
	}
}

func TestSameAsAnEarlierVersion(t *testing.T) {
	for name, c := range map[string]struct {
		after string
		want  bool
	}{
		"other line breaks": {"a\r\nb", true},
		"with a BOM":        {"\uFEFFa\nb\n", true},
		"second version":    {"c", true},
		"line removed":      {"a\n", false},
		"trailing space":    {"a\nb \n", false},
	} {
		t.Run(name, func(t *testing.T) {
			if _, got := format.ChangedLines([]byte(c.after), []byte("a\nb\n"), []byte("c\n")); got != c.want {
				t.Errorf("got %v, want %v", got, c.want)
			}
		})
	}
}
