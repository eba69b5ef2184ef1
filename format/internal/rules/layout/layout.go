// Package layout contains the passes that arrange a template on the page:
//
//	Indentation                     indents each node from its key or dash
//	Spacing, Padding                set the spaces within lines and at their ends
//	BlankLines, SpacedEntries       remove and add blank lines
//	CommentGaps, CommentAlignment   position the comments at the ends of lines
//	KeyOrder, SectionOrder          sort the keys of a mapping
//
// No pass here changes how a token is spelled. KeyOrder and SectionOrder move whole entries, with their comments. The
// others leave the tokens in their order, and change only white space: between tokens, at the end of a comment, and at
// the start of a scalar's continuation lines.
//
// A node's owner is the key or dash that the node belongs to. Columns count from 0.
package layout

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A gap is the white space between two tokens, which may be empty. A comment counts as a token. before is nil for the
// gap at the start of the file, and after is nil for the gap at the end.
type gap struct {
	text.Span
	before, after *syntax.Token
}

// gapsOf yields every gap of f in order, including the empty gaps between tokens that touch.
func gapsOf(f *syntax.File) iter.Seq[gap] {
	return func(yield func(gap) bool) {
		tokens := f.Tokens()
		var g gap
		for i := range tokens {
			g.after = &tokens[i]
			g.End = g.after.Start
			if !yield(g) {
				return
			}
			g = gap{Span: text.Span{Start: g.after.End}, before: g.after}
		}
		g.End = len(f.Body)
		yield(g)
	}
}

// startsAtLineStart reports whether g begins in column 0. That happens at the start of the file, and after a block
// scalar whose token includes its last line break.
func (g gap) startsAtLineStart(body string) bool {
	return g.before == nil || g.before.Kind == syntax.BlockText && lex.EndsWithBreak(body[:g.Start])
}

// mergeEditsIfTab returns the edits within g unchanged, unless g contains a tab. Then it merges them into one edit that
// touches the token before g. A scalar that is followed by a tab can be respelled only once the tab is gone, and edits
// that touch become one finding, so the new spelling is never applied without these edits.
func (g gap) mergeEditsIfTab(body string, edits []edit.Edit) []edit.Edit {
	if len(edits) == 0 || g.before == nil || !strings.Contains(body[g.Start:g.End], "\t") {
		return edits
	}
	merged := edits[0]
	merged.Span = text.Span{Start: g.Start, End: edits[len(edits)-1].End}
	merged.Replacement = edit.SpliceWithin(body, merged.Span, edits)
	return append(edits[:0], merged)
}
