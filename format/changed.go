package format

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
)

// ChangedLines returns the lines of src that are added or edited against every earlier
// version, for [Template.CheckLines]. isSame says that src is as one of them has it.
//
// Encodings and line ends are not compared, since git may convert both on checkout. The
// numbers hold for UTF-16 and for lines that end in CR, where git sees no lines.
func ChangedLines(src []byte, earlier ...[]byte) (lines []LineRange, isSame bool) {
	current := align.SplitLines(string(Decode(src)))
	runs := []align.Range{{End: len(current)}}
	for _, version := range earlier {
		before := align.SplitLines(string(Decode(version)))
		if slices.Equal(before, current) {
			return nil, true
		}
		runs = align.Intersect(runs, align.AddedLines(before, current))
	}
	for _, run := range runs {
		lines = append(lines, LineRange{First: run.Start + 1, Last: run.End})
	}
	return lines, false
}
