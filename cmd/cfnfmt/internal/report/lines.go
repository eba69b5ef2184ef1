package report

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
)

// A LineSet counts how many lines of one file are covered by findings. Each line counts once, even if several findings
// cover it. The zero value is an empty set.
type LineSet struct {
	ranges []format.LineRange
}

// Add adds the lines that the finding f covers to the set.
func (s *LineSet) Add(f format.Finding) {
	last := f.End.Line
	if f.End.Column == 1 {
		last-- // The finding ends with a line break, and contains nothing of the line after it.
	}
	s.ranges = append(s.ranges, format.LineRange{First: f.Start.Line, Last: max(last, f.Start.Line)})
}

// Count returns the number of lines in the set.
func (s *LineSet) Count() int {
	slices.SortFunc(s.ranges, func(a, b format.LineRange) int { return cmp.Compare(a.First, b.First) })
	count, lastCounted := 0, 0
	for _, r := range s.ranges {
		if r.Last > lastCounted {
			count += r.Last - max(r.First-1, lastCounted)
			lastCounted = r.Last
		}
	}
	return count
}
