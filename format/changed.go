package format

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
)

// ChangedLines returns the lines of src that no earlier version of the file has, because they were added or edited. The
// result suits [Template.CheckLines]. isSame reports that src has the same lines as one of the earlier versions.
//
// Encodings and line endings are not compared, because git may convert both on checkout. The line numbers are also
// right for UTF-16 and for lines that end in CR, where git itself sees no lines.
func ChangedLines(src []byte, earlier ...[]byte) (lines []LineRange, isSame bool) {
	current := align.SplitLines(string(Decode(src)))
	ranges := []align.Range{{End: len(current)}}
	for _, version := range earlier {
		before := align.SplitLines(string(Decode(version)))
		if slices.Equal(before, current) {
			return nil, true
		}
		ranges = align.Intersect(ranges, align.AddedLines(before, current))
	}
	for _, r := range ranges {
		lines = append(lines, LineRange{First: r.Start + 1, Last: r.End})
	}
	return lines, false
}
