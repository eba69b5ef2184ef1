package align

import (
	"math"
	"strings"
)

var toLF = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// SplitLines returns the lines of text, without their line breaks. LF, CRLF and CR each end a line.
func SplitLines(text string) []string {
	return strings.Split(strings.TrimSuffix(toLF.Replace(text), "\n"), "\n")
}

// AddedLines compares two versions of a file, and returns the ranges of newLines that were added or edited, in order.
func AddedLines(oldLines, newLines []string) []Range {
	hunks := Hunks(oldLines, newLines)
	var runs []Range
	lowerBound := 0 // the end of the previous hunk
	for i, h := range hunks {
		upperBound := len(newLines)
		if i+1 < len(hunks) {
			upperBound = hunks[i+1].After.Start
		}
		// The position of inserted lines can be ambiguous, so let slide choose the most likely position. Lines that
		// replace old lines are not moved.
		if h.Before.Len() == 0 {
			h.After = slide(newLines, h.After, lowerBound, upperBound)
		}
		if h.After.Len() > 0 {
			runs = append(runs, h.After)
		}
		lowerBound = h.After.End
	}
	return runs
}

// Intersect returns the ranges of lines that are in both a and b. Each list must be sorted, without overlaps.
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

// slide returns the most likely position of a run of inserted lines, between lowerBound and upperBound. If the inserted
// lines repeat their neighbours, several diffs describe the same change. slide picks the diff whose first inserted line
// is least indented, because that line most likely begins a block:
//
//	rejected diff      │  chosen diff
//	 - Effect: Allow   │  +- Effect: Allow
//	+  Action: new     │  +  Action: new
//	+- Effect: Allow   │   - Effect: Allow
//	   Action: old     │     Action: old
func slide(lines []string, inserted Range, lowerBound, upperBound int) Range {
	size := inserted.Len()
	first, last := inserted.Start, inserted.Start
	for first > lowerBound && lines[first-1] == lines[first-1+size] {
		first--
	}
	for last+size < upperBound && lines[last] == lines[last+size] {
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

// indentation returns the number of spaces at the start of the given line.
func indentation(line string) int {
	text := strings.TrimLeft(line, " ")
	if text == "" {
		// The caller looks for the least indented line as the start of a block. A blank line never starts a block, so
		// give it the greatest possible indentation.
		return math.MaxInt
	}
	return len(line) - len(text)
}
