package diff

import (
	"bytes"
	"slices"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

func mayReorderEntries(f format.Finding) bool { return f.May().Has(style.ChangeOrder) }

// excludeUnmovedLines splits each change around the lines that have not moved, so that the diff shows those lines as
// unchanged. This is needed because an edit that moves a key covers all the text between the key's old and new
// position. Without this step, moving one line from the end of a file to the start would show the whole file as removed
// and added again.
func (d *lineDiff) excludeUnmovedLines() {
	unsplit := d.changes
	d.changes = nil
	for _, rest := range unsplit {
		for _, j := range d.unmovedLines(rest) {
			isSame := func(line []byte) bool { return bytes.Equal(line, d.after[j]) }
			skipped := slices.IndexFunc(d.before[rest.before.start:rest.before.end], isSame)
			if skipped < 0 {
				// The line has not moved, but its line ending has changed, for example from CRLF to LF. (unmovedLines
				// ignores line endings.) The diff must show the line as changed, so stop splitting this change.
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

// unmovedLines finds the lines that appear in the same order in the old and the new text of the change c. It returns
// their line indexes in the new version of the file.
func (d *lineDiff) unmovedLines(c change) []int {
	if max(c.before.size(), c.after.size()) < 2 {
		return nil // Most changes affect only one line, so they cannot contain a move.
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
