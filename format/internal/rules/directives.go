package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/source"
)

const (
	directivePrefix = "cfnfmt:"
	ignoreComment   = "# " + directivePrefix + " ignore"
)

// coverage is the text that directives exempt, sorted by start.
type coverage []source.Span

// holds reports whether offset is covered. Offsets must come in order.
func (c *coverage) holds(offset int) bool {
	for len(*c) > 0 && (*c)[0].End <= offset {
		*c = (*c)[1:]
	}
	return len(*c) > 0 && (*c)[0].Start <= offset
}

func coverageOf(f *source.File) coverage {
	if !strings.Contains(f.Body, directivePrefix) {
		return nil
	}
	var covered coverage
	var beforeEntries []source.Comment
	off := -1
	for c := range f.Comments() {
		switch text := f.Slice(c.Span); {
		case !c.OwnLine:
			// The directive may follow a note: # why # cfnfmt: ignore
			if slices.ContainsFunc(strings.Split(text, "#"), func(part string) bool { return directiveIn(part) == "ignore" }) {
				covered = append(covered, source.Span{Start: c.LineStart, End: c.Start})
			}
		case directiveIn(text) == "ignore":
			beforeEntries = append(beforeEntries, c)
		case directiveIn(text) == "off" && off < 0:
			off = c.Start
		case directiveIn(text) == "on" && off >= 0:
			covered, off = append(covered, source.Span{Start: off, End: c.Start}), -1
		}
	}
	if off >= 0 {
		covered = append(covered, source.Span{Start: off, End: len(f.Body)})
	}
	covered = append(covered, f.EntriesAfter(beforeEntries)...)
	slices.SortFunc(covered, func(a, b source.Span) int { return cmp.Compare(a.Start, b.Start) })
	return covered
}

// directiveIn returns the word after "cfnfmt:" in a comment. A reason may follow it.
func directiveIn(comment string) string {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "# \t"), directivePrefix)
	if words := strings.Fields(rest); ok && len(words) > 0 {
		return strings.TrimRight(words[0], ",;:.")
	}
	return ""
}

// Ignore returns a directive that covers the scalar at offset, and where to
// insert it. The end of the line may be inside a scalar, and so may its start,
// so each is tried on a copy.
func Ignore(f *source.File, offset int) (at int, comment string, ok bool) {
	line := f.LineAt(offset)
	text := f.Slice(line)
	indent := text[:len(text)-len(strings.TrimLeft(text, " "))]
	lineEnd := "\n"
	if strings.Contains(f.Body, "\r\n") {
		lineEnd = "\r\n"
	}
	for _, try := range []struct {
		at, moved int
		comment   string
	}{
		{line.End, offset, " " + ignoreComment},
		{line.Start, offset + len(indent+ignoreComment+lineEnd), indent + ignoreComment + lineEnd},
	} {
		edited, err := f.Reparse(f.Body[:try.at] + try.comment + f.Body[try.at:])
		if err != nil {
			continue
		}
		if covered := coverageOf(edited); covered.holds(try.moved) {
			return try.at, try.comment, true
		}
	}
	return 0, "", false
}
