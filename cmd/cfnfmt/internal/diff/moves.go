package diff

import (
	"bytes"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func mayReorderEntries(f format.Finding) bool { return f.May().Has(style.ChangeOrder) }

// excludeUnmovedLines splits each change around the lines that have not moved, so that they are shown as unchanged. An
// edit that reorders keys covers everything between the old and the new position. Without this step, moving one line
// from the end of a file to its start would show the whole file as removed and added again.
func (d *lineDiff) excludeUnmovedLines() {
	unsplit := d.changes
	d.changes = nil
	for _, rest := range unsplit {
		for _, j := range d.unmovedLines(rest) {
			isSame := func(line []byte) bool { return bytes.Equal(line, d.after[j]) }
			skipped := slices.IndexFunc(d.before[rest.before.start:rest.before.end], isSame)
			if skipped < 0 {
				// format.ChangedLines ignores line breaks, so it may match a line whose line break has changed.
				// The diff must show such a line, so the rest of the change stays in one piece.
				break
			}
			i := rest.before.start + skipped
			d.add(change{
				before: lineRange{start: rest.before.start, end: i},
				after:  lineRange{start: rest.after.start, end: j},
			})
			rest.before.start, rest.after.start = i+1, j+1
		}
		d.add(rest)
	}
}

// unmovedLines finds the lines that both sides of c contain in the same order, and returns their indexes in d.after.
func (d *lineDiff) unmovedLines(c change) []int {
	if max(c.before.size(), c.after.size()) < 2 {
		return nil // Most changes are a single line, in which there is nothing to search for.
	}
	oldLines, newLines := d.before[c.before.start:c.before.end], d.after[c.after.start:c.after.end]
	added, _ := format.ChangedLines(bytes.Join(newLines, nil), bytes.Join(oldLines, nil))
	var unmoved []int
	for line := 1; line <= len(newLines); line++ {
		if len(added) > 0 && line >= added[0].First {
			line, added = added[0].Last, added[1:]
		} else {
			unmoved = append(unmoved, c.after.start+line-1)
		}
	}
	return unmoved
}
