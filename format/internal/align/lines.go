package align

import (
	"math"
	"strings"
)

var toLF = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// SplitLines returns the lines of text, without their ends.
func SplitLines(text string) []string {
	return strings.Split(strings.TrimSuffix(toLF.Replace(text), "\n"), "\n")
}

// AddedLines returns the runs of lines that before lacks, in order.
func AddedLines(before, lines []string) []Range {
	hunks := Hunks(before, lines)
	var runs []Range
	floor := 0 // where the last hunk ended
	for i, h := range hunks {
		ceiling := len(lines)
		if i+1 < len(hunks) {
			ceiling = hunks[i+1].After.Start
		}
		if h.Before.Len() == 0 { // an edited line stays where it is
			h.After = slide(lines, h.After, floor, ceiling)
		}
		if h.After.Len() > 0 {
			runs = append(runs, h.After)
		}
		floor = h.After.End
	}
	return runs
}

// Intersect returns the lines that are in both a and b.
func Intersect(a, b []Range) []Range {
	var both []Range
	for len(a) > 0 && len(b) > 0 {
		if run := (Range{Start: max(a[0].Start, b[0].Start), End: min(a[0].End, b[0].End)}); run.Len() > 0 {
			both = append(both, run)
		}
		if a[0].End < b[0].End {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return both
}

// slide moves inserted lines to their most likely place, between floor and ceiling. If they repeat
// the lines beside them, several places give the same file; the least indented one begins a block.
//
//	not this              but this
//	 - Effect: Allow      +- Effect: Allow
//	+  Action: new        +  Action: new
//	+- Effect: Allow       - Effect: Allow
//	   Action: old           Action: old
func slide(lines []string, inserted Range, floor, ceiling int) Range {
	size := inserted.Len()
	first, last := inserted.Start, inserted.Start
	for first > floor && lines[first-1] == lines[first-1+size] {
		first--
	}
	for last+size < ceiling && lines[last] == lines[last+size] {
		last++
	}
	best := last
	for at := last; at >= first; at-- {
		if indentation(lines[at]) < indentation(lines[best]) {
			best = at
		}
	}
	return Range{Start: best, End: best + size}
}

func indentation(line string) int {
	text := strings.TrimLeft(line, " ")
	if text == "" {
		return math.MaxInt // no block begins with a blank line
	}
	return len(line) - len(text)
}
