// Package diff shows what formatting changes, as a unified diff.
//
// Formatting keeps the number of lines, so lines pair up and no search is
// needed. A search would be quadratic, or depend on a timeout.
package diff

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

const contextLines = 3

// A Mode says who reads a diff.
type Mode uint8

// The modes.
const (
	Patch    Mode = iota // exact bytes, for git apply
	Readable             // decoded and escaped, for a terminal
	Colored              // Readable, with the changed characters highlighted
)

// A change replaces the lines [start, end) with size new ones.
type change struct{ start, end, size int }

// Unified returns the diff of a file, or nothing if it has not changed.
func Unified(path string, before, after []byte, mode Mode) []byte {
	if mode != Patch {
		before, after = display.Decode(before), display.Decode(after)
	}
	p := printer{mode: mode, before: slices.Collect(bytes.Lines(before)), after: slices.Collect(bytes.Lines(after))}
	changes := p.changes()
	if len(changes) > 0 {
		p.heading(bold, "--- "+quoteName("a/"+strings.TrimPrefix(path, "/")))
		p.heading(bold, "+++ "+quoteName("b/"+strings.TrimPrefix(path, "/")))
	}
	for len(changes) > 0 {
		n := 1
		for n < len(changes) && changes[n].start-changes[n-1].end <= 2*contextLines {
			n++
		}
		p.hunk(changes[:n])
		changes = changes[n:]
	}
	return p.out.Bytes()
}

func (p *printer) changes() []change {
	if len(p.before) != len(p.after) {
		// No rule does this, but the diff must still be true.
		return []change{{0, len(p.before), len(p.after)}}
	}
	var changes []change
	for i := 0; i < len(p.before); i++ {
		start := i
		for i < len(p.before) && !bytes.Equal(p.before[i], p.after[i]) {
			i++
		}
		if i > start {
			changes = append(changes, change{start, i, i - start})
		}
	}
	return changes
}

func (p *printer) hunk(changes []change) {
	at := max(0, changes[0].start-contextLines)
	end := min(len(p.before), changes[len(changes)-1].end+contextLines)
	p.heading(cyan, fmt.Sprintf("@@ -%s +%s @@", lineRange(at, end-at), lineRange(at, end-at+len(p.after)-len(p.before))))
	for _, c := range changes {
		p.context(p.before[at:c.start])
		p.replace(p.before[c.start:c.end], p.after[c.start:c.start+c.size])
		at = c.end
	}
	p.context(p.before[at:end])
}

func lineRange(start, count int) string {
	if count > 0 {
		start++
	}
	return fmt.Sprintf("%d,%d", start, count)
}

// quoteName writes a file name as git does.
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
