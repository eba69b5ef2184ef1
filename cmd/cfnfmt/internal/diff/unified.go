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

// Unified returns the unified diff between two versions of the file at path, or nil if no line has changed. The
// findings must be in file order, and newSrc must be the result of applying them to oldSrc.
func Unified(path string, oldSrc, newSrc []byte, findings []format.Finding, mode Mode) []byte {
	oldFile, newFile := decode(oldSrc), decode(newSrc)
	edits := textEdits(oldFile, findings)
	p := printer{mode: mode}
	if mode == Patch {
		p.lineDiff = compareLines(oldFile.raw, newFile.raw, rawEdits(oldFile, newFile, edits))
	} else {
		p.lineDiff = compareLines(oldFile.text, newFile.text, edits)
	}
	if slices.ContainsFunc(findings, mayReorderEntries) {
		p.excludeUnmovedLines()
	}
	if len(p.changes) == 0 {
		return nil
	}
	path = strings.TrimPrefix(path, "/")
	p.heading(bold, "--- "+quoteName("a/"+path))
	p.heading(bold, "+++ "+quoteName("b/"+path))
	for rest := p.changes; len(rest) > 0; {
		n := changesInFirstHunk(rest)
		p.hunk(rest[:n])
		rest = rest[n:]
	}
	return p.out.Bytes()
}

// changesInFirstHunk returns how many changes from the start of the list belong in the first hunk. As in git, two
// changes share a hunk if the context lines around them would touch or overlap.
func changesInFirstHunk(changes []change) int {
	n := 1
	for n < len(changes) && changes[n].before.start-changes[n-1].before.end <= 2*contextLines {
		n++
	}
	return n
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
