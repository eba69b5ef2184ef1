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
	"unicode/utf8"

	"github.com/sergi/go-diff/diffmatchpatch"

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
	differ := diffmatchpatch.New()
	differ.DiffTimeout = 0 // with one, the result depends on the machine's load
	parts := differ.DiffMainRunes(symbols.spell(split(before)), symbols.spell(lines), false)

	var ranges []format.LineRange
	done := 0
	for i, part := range parts {
		if part.Type == diffmatchpatch.DiffDelete {
			continue
		}
		start, size := done, utf8.RuneCountInString(part.Text)
		done += size
		if part.Type == diffmatchpatch.DiffEqual {
			continue
		}
		// An edited line stays where it is. Its deletion comes just before it.
		if i == 0 || parts[i-1].Type != diffmatchpatch.DiffDelete {
			start = align(lines, start, size, equalLines(parts, i-1), equalLines(parts, i+1))
		}
		ranges = append(ranges, format.LineRange{First: start + 1, Last: start + size})
	}
	return ranges
}

// equalLines returns how many unchanged lines parts[i] holds, if there is such a part.
func equalLines(parts []diffmatchpatch.Diff, i int) int {
	if i < 0 || i >= len(parts) || parts[i].Type != diffmatchpatch.DiffEqual {
		return 0
	}
	return utf8.RuneCountInString(parts[i].Text)
}

// align returns where size inserted lines most likely start. If they repeat the lines
// beside them, several starts give the same file; the least indented one begins a block.
//
//	not this              but this
//	 - Effect: Allow      +- Effect: Allow
//	+  Action: new        +  Action: new
//	+- Effect: Allow       - Effect: Allow
//	   Action: old           Action: old
func align(lines []string, start, size, above, below int) int {
	first, last := start, start
	for first > start-above && lines[first-1] == lines[first-1+size] {
		first--
	}
	for last < start+below && lines[last] == lines[last+size] {
		last++
	}
	best := last
	for at := last; at >= first; at-- {
		if indentation(lines[at]) < indentation(lines[best]) {
			best = at
		}
	}
	return best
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
