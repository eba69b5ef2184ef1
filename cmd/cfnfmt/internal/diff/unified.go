package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// contextLines is the number of unchanged lines that are shown above and below each change, as in git.
const contextLines = 3

// A Mode selects how a diff is printed: for a program to apply, or for a person to read.
type Mode uint8

const (
	// Patch prints the file's exact bytes, in the file's own encoding, so that git apply accepts the diff.
	Patch Mode = iota
	// Readable prints UTF-8 text with control characters escaped, so that the diff is safe to show in a terminal.
	Readable
	// Colored prints the same text as Readable in colour, and highlights the changed characters within each line.
	Colored
)

// Unified returns the unified diff between two versions of the file at path, or nil if no line has changed. As in git,
// only an LF ends a line, so a lone CR is part of its line.
func Unified(path string, oldSrc, newSrc []byte, mode Mode) []byte {
	return UnifiedBetween(path, path, oldSrc, newSrc, mode)
}

// UnifiedBetween is [Unified] for a file that might have been renamed. oldPath is empty for a new file, and newPath is
// empty for a deleted file.
func UnifiedBetween(oldPath, newPath string, oldSrc, newSrc []byte, mode Mode) []byte {
	if mode != Patch {
		oldSrc, newSrc = format.Decode(oldSrc), format.Decode(newSrc)
	}
	oldLines, newLines := slices.Collect(strings.Lines(string(oldSrc))), slices.Collect(strings.Lines(string(newSrc)))
	changes := format.DiffLines(oldLines, newLines)
	if len(changes) == 0 {
		return nil
	}
	p := printer{mode: mode}
	name := func(prefix, path string) string {
		if path == "" {
			return noFile
		}
		return quoteName(prefix + strings.TrimPrefix(path, "/"))
	}
	p.heading(bold, "--- "+name("a/", oldPath))
	p.heading(bold, "+++ "+name("b/", newPath))
	for len(changes) > 0 {
		// As in git, two changes share a hunk if the context lines around them would touch or overlap.
		n := 1
		for n < len(changes) && changes[n].OldStart-changes[n-1].OldEnd <= 2*contextLines {
			n++
		}
		p.hunk(oldLines, newLines, changes[:n])
		changes = changes[n:]
	}
	return p.out.Bytes()
}

// hunk prints a group of nearby changes under one "@@" header, with the unchanged lines around and between them.
func (p *printer) hunk(oldLines, newLines []string, changes []format.LineChange) {
	first, last := changes[0], changes[len(changes)-1]
	above, below := min(contextLines, first.OldStart), min(contextLines, len(oldLines)-last.OldEnd)
	p.heading(cyan, fmt.Sprintf("@@ -%s +%s @@",
		hunkRange(first.OldStart-above, last.OldEnd+below), hunkRange(first.NewStart-above, last.NewEnd+below)))
	done := first.OldStart - above
	for _, c := range changes {
		p.context(oldLines[done:c.OldStart])
		p.replace(oldLines[c.OldStart:c.OldEnd], newLines[c.NewStart:c.NewEnd])
		done = c.OldEnd
	}
	p.context(oldLines[done : done+below])
}

// hunkRange formats the lines from the index start up to end as "first,count" for a hunk header. The unified diff
// format counts lines from 1. For an empty range, it uses the number of the preceding line.
func hunkRange(start, end int) string {
	if start == end {
		return fmt.Sprintf("%d,0", start)
	}
	return fmt.Sprintf("%d,%d", start+1, end-start)
}

// quoteName returns a file name as git writes it in a diff header. A name with special characters is quoted, with octal
// escapes. Any other name is left unquoted, and gets a trailing tab if it contains a space.
//
// The GitHub Actions runner treats "##[" anywhere in a line as the start of a command. So, unlike git, quoteName also
// quotes a name that contains "##[", and escapes each "[" in a quoted name.
func quoteName(name string) string {
	if display.Text(name) == name && !strings.ContainsAny(name, "\"\\\t") {
		if strings.Contains(name, " ") {
			return name + "\t"
		}
		return name
	}
	quoted := []byte{'"'}
	for _, c := range []byte(name) {
		if c < ' ' || c > '~' || strings.IndexByte(`"\[`, c) >= 0 {
			quoted = fmt.Appendf(quoted, `\%03o`, c)
		} else {
			quoted = append(quoted, c)
		}
	}
	return string(append(quoted, '"'))
}
