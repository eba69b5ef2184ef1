package initconfig

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// longSections are the sections that can have so many entries that a team has a habit for each. For example, a team
// might space its resources, but keep its parameters together for a script that edits them.
var longSections = []string{"Parameters", "Resources", "Outputs"}

// hasUnspacedEntries lets the templates vote between "blank-lines: spaced" and "tidy", and reports whether "tidy" wins.
// A template votes for "tidy" if it lacks more than half of the blank lines that "spaced" asks for. There is one vote on
// whole templates, and one on each of the longSections. "tidy" needs to win only one of them.
func (c *chooser) hasUnspacedEntries(chosen style.Style) bool {
	const fewestGaps = 10 // a section with fewer missing blank lines, in all templates together, shows no habit
	if chosen.BlankLines != style.BlankLinesSpaced {
		return false
	}
	spaced := noRules
	spaced.BlankLines = style.BlankLinesSpaced
	whole := len(longSections) // the index of the vote on whole templates
	sums := c.sample.sum(2*(whole+1), func(t *Template, parsed *format.Template, scores []int) error {
		votes, missing := scores[:whole+1], scores[whole+1:]
		edits, err := editsIn(parsed, spaced, style.ExtraBlankLines)
		copy(missing, countAddedLines(t.Src, edits))
		// In a copy without blank lines, every blank line that the rule asks for is missing.
		dense := bytes.Join(slices.DeleteFunc(slices.Collect(bytes.Lines(t.Src)), isBlank), nil)
		for i, wanted := range countAddedLines(dense, editsInVariant(dense, spaced, style.ExtraBlankLines)) {
			votes[i] = cmp.Compare(2*missing[i], wanted)
		}
		return err
	})
	votes, missing := sums[:whole+1], sums[whole+1:]
	for i := range votes {
		if votes[i] > 0 && (i == whole || missing[i] >= fewestGaps) {
			return true
		}
	}
	return false
}

func isBlank(line []byte) bool { return len(bytes.TrimSpace(line)) == 0 }

// countAddedLines returns how many of the edits add a line to each of the longSections of src, followed by the count
// for the whole of src.
func countAddedLines(src []byte, edits []format.Finding) []int {
	counts := make([]int, len(longSections)+1)
	section, done := -1, 0
	for _, f := range edits {
		for line := range bytes.Lines(src[done:f.Start.Offset]) {
			if key, _, isKey := bytes.Cut(line, []byte(":")); isKey && line[0] != ' ' && line[0] != '#' {
				section = slices.Index(longSections, string(bytes.Trim(key, `"'`)))
			}
		}
		if done = f.Start.Offset; f.Replacement == "" {
			continue
		}
		if counts[len(longSections)]++; section >= 0 {
			counts[section]++
		}
	}
	return counts
}
