package format

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
)

// ChangedLines returns the lines of src that were added or edited since an earlier version of the file. If there are
// several earlier versions, as in a git merge, a line is returned only if it differs from all of them. The result can
// be passed to [Template.CheckLines]. isSame is true if at least one earlier version has exactly the same lines as src.
//
// Differences in encoding and in line endings are ignored, because git can convert those on checkout. The line numbers
// are correct even for files that git cannot split into lines: UTF-16 files, and files whose lines end in CR alone.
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
