// Package changed finds the lines of a file that an earlier version lacks.
//
// It reads text as the formatter does, so its numbers hold for UTF-16 and for lines
// that end in CR, where git sees a binary file or one long line. Encodings and
// line ends are not compared, since git may convert both on checkout.
package changed

import (
	"math"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

var toLF = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func split(src []byte) []string {
	text := toLF.Replace(string(format.Decode(src)))
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Any reports whether a line was added, edited or deleted.
func Any(before, after []byte) bool { return !slices.Equal(split(before), split(after)) }

// Lines returns the lines of after that were added or edited, in order.
func Lines(before, after []byte) []format.LineRange {
	lines := split(after)
	symbols := alphabet{}
	hunks := hunksOf(symbols.spell(split(before)), symbols.spell(lines))
	var ranges []format.LineRange
	floor := 0 // where the last hunk ended
	for i, h := range hunks {
		ceiling := len(lines)
		if i+1 < len(hunks) {
			ceiling = hunks[i+1].start
		}
		if !h.deletes { // an edited line stays where it is
			h = align(lines, h, floor, ceiling)
		}
		if h.start < h.end {
			ranges = append(ranges, format.LineRange{First: h.start + 1, Last: h.end})
		}
		floor = h.end
	}
	return ranges
}

// align moves inserted lines to their most likely place, between floor and ceiling. If they repeat
// the lines beside them, several places give the same file; the least indented one begins a block.
//
//	not this              but this
//	 - Effect: Allow      +- Effect: Allow
//	+  Action: new        +  Action: new
//	+- Effect: Allow       - Effect: Allow
//	   Action: old           Action: old
func align(lines []string, h hunk, floor, ceiling int) hunk {
	size := h.end - h.start
	first, last := h.start, h.start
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
	return hunk{start: best, end: best + size}
}

func indentation(line string) int {
	text := strings.TrimLeft(line, " ")
	if text == "" {
		return math.MaxInt // no block begins with a blank line
	}
	return len(line) - len(text)
}

// An alphabet gives each distinct line a character, because go-diff compares characters.
type alphabet map[string]rune

// firstSymbol lies past the surrogates, which no string can hold.
const firstSymbol = 0xE000

func (a alphabet) spell(lines []string) []rune {
	spelled := make([]rune, len(lines))
	for i, line := range lines {
		if a[line] == 0 {
			a[line] = firstSymbol + rune(len(a))
		}
		spelled[i] = a[line]
	}
	return spelled
}
