package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// SpacedEntries is the pass that puts a blank line between two entries if either entry takes several lines. It applies
// to the template's top-level entries, and to the entries of the sections in spacedSections, such as Parameters. It
// also removes any blank lines between such a section's key and its first entry.
//
//	before                   | after
//	Parameters:              | Parameters:
//	                         |   Stage: {Type: String}
//	  Stage: {Type: String}  |
//	  Size:                  |   Size:
//	    Type: Number         |     Type: Number
var SpacedEntries = pass.Pass{
	IsWanted:  func(f *pass.File) bool { return f.Style.BlankLines == style.BlankLinesSpaced },
	Run:       spacedEntries,
	KeepsTree: true,
}

// spacedSections are the template sections whose entries are separated by blank lines.
var spacedSections = []string{"Parameters", "Rules", "Mappings", "Resources", "Outputs"}

func spacedEntries(f *pass.File) ([]edit.Edit, error) {
	var edits []edit.Edit
	for _, root := range f.Roots {
		sections := f.Entries(root)
		edits = appendBlankLinesBetween(edits, f, sections)
		for _, section := range sections {
			if !slices.Contains(spacedSections, section.Key.Text()) {
				continue
			}
			if entries := f.Entries(section.Value); entries != nil {
				below := text.Span{Start: f.EntriesStart(section.Value), End: entries[0].Start}
				if below.Start < below.End && !f.Lines().FollowsToolComment(below.Start) {
					message := "remove the blank line below " + section.Key.Value + ":"
					edits = append(edits, removeLines(appendLines(nil, f.Body, below), 0, message, f.Lines())...)
				}
				edits = appendBlankLinesBetween(edits, f, entries)
			}
		}
	}
	slices.SortFunc(edits, func(a, b edit.Edit) int { return cmp.Compare(a.Start, b.Start) })
	return edits, nil
}

// appendBlankLinesBetween appends an edit for each blank line that is missing between two neighbouring entries.
func appendBlankLinesBetween(edits []edit.Edit, f *pass.File, entries []syntax.Entry) []edit.Edit {
	takesLines := func(e syntax.Entry) bool { return lex.NextLine(f.Body, e.Lines.Start) < e.Lines.End }
	for i := 1; i < len(entries); i++ {
		above, below := entries[i-1], entries[i]
		if !takesLines(above) && !takesLines(below) || hasBlankLine(f.Body[above.Lines.End:below.Lines.Start]) {
			continue
		}
		last := above.Value.LastWritten()
		isKept := last.Form == syntax.BlockScalar && f.Header(last).KeepsTrailingLines()
		// A block scalar with the header |+ keeps the blank lines at its end, so a new blank line directly below it
		// would change its value. And if the value already ends in a blank line, no further blank line is needed.
		joinsValue := isKept && (below.Start == above.Lines.End || strings.HasSuffix(last.Value, "\n\n"))
		at := text.Span{Start: below.Start, End: below.Start}
		if joinsValue || f.Lines().FollowsToolComment(at.Start) || !f.Lines().MayEdit(at) {
			continue
		}
		newline := blankLineAt(f, at.Start)
		message := "put a blank line between " + text.Excerpt(above.Key.Value) + " and " + text.Excerpt(below.Key.Value)
		edits = append(edits, edit.Edit{Span: at, Replacement: newline, Rule: style.ExtraBlankLines, Message: message})
	}
	return edits
}

// blankLineAt returns the line break that makes a blank line when it is inserted at the offset lineStart. The offset
// must not be 0.
func blankLineAt(f *pass.File, lineStart int) string {
	if f.Body[lineStart-1] == '\r' {
		return "\r" // an LF would combine with the preceding CR into a single CRLF line break
	}
	return f.Newline()
}

func hasBlankLine(lines string) bool {
	for _, line := range lex.Lines(lines) {
		if lex.SkipBlanks(line, 0) == len(line) {
			return true
		}
	}
	return false
}
