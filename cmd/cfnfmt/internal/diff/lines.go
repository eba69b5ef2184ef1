package diff

import (
	"bytes"
	"slices"
)

// A run is the lines from start up to end, counted from 0.
type run struct{ start, end int }

func (r run) size() int { return r.end - r.start }

// A change replaces a run of the lines before with a run of the lines after.
type change struct{ before, after run }

// A comparison is two versions of a file in lines. As for git, only LF ends one.
type comparison struct {
	before, after [][]byte
	changes       []change // in order, with at least one equal line between two
}

// compare finds the lines that the edits change. An LF outside every edit ends a
// line in both versions, so only the lines between two such need comparing.
func compare(before, after []byte, edits []Edit) comparison {
	c := comparison{
		before: slices.Collect(bytes.Lines(before)),
		after:  slices.Collect(bytes.Lines(after)),
	}
	open := lineAt(0, 0) // ends with the line in which the last edit ends
	done := 0
	for _, e := range edits {
		if kept := countLF(before[done:e.Before.Start]); kept > 0 {
			c.add(open)
			open = lineAt(open.before.end-1+kept, open.after.end-1+kept)
		}
		open.before.end += countLF(before[e.Before.Start:e.Before.End])
		open.after.end += countLF(after[e.After.Start:e.After.End])
		done = e.Before.End
	}
	c.add(open)
	return c
}

func lineAt(before, after int) change {
	return change{before: run{start: before, end: before + 1}, after: run{start: after, end: after + 1}}
}

func countLF(text []byte) int { return bytes.Count(text, []byte("\n")) }

// add records next, less the equal lines at its start and end.
func (c *comparison) add(next change) {
	was, is := &next.before, &next.after
	// What follows a file's last LF is a line only if it is not empty.
	was.end = min(was.end, len(c.before))
	is.end = min(is.end, len(c.after))
	for was.size() > 0 && is.size() > 0 && bytes.Equal(c.before[was.start], c.after[is.start]) {
		was.start++
		is.start++
	}
	for was.size() > 0 && is.size() > 0 && bytes.Equal(c.before[was.end-1], c.after[is.end-1]) {
		was.end--
		is.end--
	}
	last := len(c.changes) - 1
	switch {
	case was.size() == 0 && is.size() == 0:
	case last >= 0 && c.changes[last].before.end == was.start:
		c.changes[last].before.end = was.end
		c.changes[last].after.end = is.end
	default:
		c.changes = append(c.changes, next)
	}
}
