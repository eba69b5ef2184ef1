package report

import (
	"testing"

	"github.com/cfnfmt/cfnfmt/format"
)

func TestLineSetCountsEachLineOnce(t *testing.T) {
	type extent struct{ firstLine, lastLine, endColumn int }
	for _, c := range []struct {
		name     string
		findings []extent
		want     int
	}{
		{"no findings", nil, 0},
		{"two findings on one line", []extent{{2, 2, 5}, {2, 2, 9}}, 1},
		{"a finding of several lines", []extent{{2, 5, 3}}, 4},
		{"a finding that ends with a line break", []extent{{2, 4, 1}}, 2},
		{"an insertion at the start of a line", []extent{{2, 2, 1}}, 1},
		{"findings that share a line", []extent{{1, 3, 2}, {3, 4, 2}}, 4},
		{"findings inside another", []extent{{1, 9, 2}, {3, 3, 2}, {5, 5, 2}}, 9},
		{"findings out of order", []extent{{7, 7, 2}, {1, 2, 2}}, 3},
		{"a finding with no position", []extent{{}}, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			var lines LineSet
			for _, e := range c.findings {
				var f format.Finding
				f.Start.Line, f.End.Line, f.End.Column = e.firstLine, e.lastLine, e.endColumn
				lines.Add(f)
			}
			if got := lines.Count(); got != c.want {
				t.Errorf("got %d lines, want %d", got, c.want)
			}
		})
	}
}
