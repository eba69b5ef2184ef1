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

// A LineChange replaces the lines old[OldStart:OldEnd] with the lines new[NewStart:NewEnd].
type LineChange struct{ OldStart, OldEnd, NewStart, NewEnd int }

// DiffLines returns the changes between two lists of lines, in order. It takes close to linear time, so for long lists
// the changes can cover more lines than necessary.
func DiffLines(oldLines, newLines []string) []LineChange {
	var changes []LineChange
	for _, h := range align.Hunks(oldLines, newLines) {
		changes = append(changes, LineChange{
			OldStart: h.Before.Start, OldEnd: h.Before.End, NewStart: h.After.Start, NewEnd: h.After.End,
		})
	}
	return changes
}
