package diff

import (
	"bytes"
	"slices"
)

// A lineRange is a half-open range [start, end) of line indexes, counted from 0. It is a separate type from Span so
// that line indexes cannot be mixed up with byte offsets.
type lineRange struct{ start, end int }

func (r lineRange) size() int { return r.end - r.start }

// A change replaces a range of lines in the old version of a file with a range of lines in the new version.
type change struct{ before, after lineRange }

// A lineDiff contains two versions of a file, split into lines, and the changes between them. As in git, only an LF
// ends a line, so a lone CR is part of its line.
type lineDiff struct {
	before, after [][]byte
	// The changes are in file order, with at least one unchanged line between any two of them.
	changes []change
}

// compareLines finds the lines that the edits change, given the old and the new content of a file. The edits must be in
// file order.
//
// Edits that touch the same line are collected into one change. A new change starts when the text between two edits
// contains an LF, because that LF ends a line in both versions of the file.
func compareLines(before, after []byte, edits []Edit) lineDiff {
	d := lineDiff{
		before: slices.Collect(bytes.Lines(before)),
		after:  slices.Collect(bytes.Lines(after)),
	}
	// pending is the change that is being built. Its last line is the line in which the previous edit ended.
	pending := oneLineChange(0, 0)
	done := 0
	for _, e := range edits {
		if linesBetween := countLF(before[done:e.Before.Start]); linesBetween > 0 {
			d.add(pending)
			pending = oneLineChange(pending.before.end-1+linesBetween, pending.after.end-1+linesBetween)
		}
		pending.before.end += countLF(before[e.Before.Start:e.Before.End])
		pending.after.end += countLF(after[e.After.Start:e.After.End])
		done = e.Before.End
	}
	d.add(pending)
	return d
}

// oneLineChange returns a change that replaces one line of the old version with one line of the new version. The
// arguments are the indexes of those two lines.
func oneLineChange(before, after int) change {
	return change{
		before: lineRange{start: before, end: before + 1},
		after:  lineRange{start: after, end: after + 1},
	}
}

func countLF(text []byte) int { return bytes.Count(text, []byte("\n")) }

// add appends the given change to d.changes. It first trims the leading and trailing lines that are equal in the old
// and the new version. If no lines remain, nothing is appended. If the change directly follows the previous change, the
// two are merged.
func (d *lineDiff) add(next change) {
	removed, added := &next.before, &next.after
	// If a file ends with an LF, a range might extend to the line after that LF. No such line exists, so shorten the
	// range.
	removed.end = min(removed.end, len(d.before))
	added.end = min(added.end, len(d.after))
	for removed.size() > 0 && added.size() > 0 && bytes.Equal(d.before[removed.start], d.after[added.start]) {
		removed.start++
		added.start++
	}
	for removed.size() > 0 && added.size() > 0 && bytes.Equal(d.before[removed.end-1], d.after[added.end-1]) {
		removed.end--
		added.end--
	}
	last := len(d.changes) - 1
	switch {
	case removed.size() == 0 && added.size() == 0:
	case last >= 0 && d.changes[last].before.end == removed.start:
		d.changes[last].before.end = removed.end
		d.changes[last].after.end = added.end
	default:
		d.changes = append(d.changes, next)
	}
}
