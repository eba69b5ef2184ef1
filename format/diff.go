package format

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/compare"
)

// A Hunk is one part of the result of [Diff]: some changed lines, with the unchanged lines around them.
type Hunk struct {
	// Path names the mapping, list or multi-line string that contains the lines, as in Resources.Queue.Properties. It
	// is empty for the top level.
	Path string
	// Lines are YAML without line breaks, indented relative to Path. Each starts with a space if it is unchanged, with
	// "-" if it was removed, or with "+" if it was added. They contain the templates' text, so escape them for a
	// terminal.
	Lines []string
}

// Diff returns the result of [Compare], and also the whole change as the hunks of a diff. The hunks show both meanings
// in one spelling, so they contain no formatting and no [Respelled] value, and nothing in them is shortened. They are
// for reading, and cannot be applied to either file.
//
// Diff expands aliases. Besides the errors of Compare, it returns a [*LimitError] if they expand past [MaxSize].
func Diff(oldSrc, newSrc []byte) ([]Difference, []Hunk, error) {
	before, after, err := readBoth(oldSrc, newSrc)
	if err != nil {
		return nil, nil, err
	}
	differences, err := differencesOf(before, after)
	if err != nil || !slices.ContainsFunc(differences, func(d Difference) bool { return d.Kind != Respelled }) {
		return differences, nil, err
	}
	found, err := compare.Diff(before, after)
	if err != nil {
		return nil, nil, comparisonError(err)
	}
	hunks := make([]Hunk, len(found))
	for i, h := range found {
		hunks[i] = Hunk(h)
	}
	return differences, hunks, nil
}
