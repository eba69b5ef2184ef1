// Package layout contains the passes that arrange a template on the page:
//
//	Indentation                     indents each node from its key or dash
//	Spacing, Padding                set the spaces within lines and at their ends
//	BlankLines, SpacedEntries       remove and add blank lines
//	CommentGaps, CommentAlignment   position the comments at the ends of lines
//	KeyOrder, SectionOrder          sort the keys of a mapping
//
// No pass here changes how a value is written. KeyOrder and SectionOrder move whole entries, with their comments. The
// other passes change only white space: between tokens, at the end of a comment, and at the start of the later lines of
// a multi-line scalar.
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

// A gap is the white space between two neighbouring tokens. A gap can be empty, and a comment counts as a token.
type gap struct {
	text.Span
	before *syntax.Token // the token before the gap, or nil at the start of the file
	after  *syntax.Token // the token after the gap, or nil at the end of the file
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

// isOneLineBreak reports whether the gap is only an LF and the indentation of the next token. Most gaps between lines
// are, and they have neither a blank line nor trailing white space. Testing for them first saves the passes much time.
func (g gap) isOneLineBreak(body string) bool {
	return g.Start < g.End && body[g.Start] == '\n' && g.after != nil && g.before != nil && g.before.Kind != syntax.BlockText &&
		body[g.Start+1:g.End] == lex.Spaces(g.End-g.Start-1)
}

// startsAtLineStart reports whether the gap begins in column 0. That happens at the start of the file. It also happens
// after a block scalar, because the scalar's token includes its final line break.
func (g gap) startsAtLineStart(body string) bool {
	return g.before == nil || g.before.Kind == syntax.BlockText && lex.EndsWithBreak(body[:g.Start])
}

// mergeEditsIfTab merges the edits within the gap g into one edit if g contains a tab. Otherwise it returns the edits
// unchanged.
//
// A tab after a scalar can make it unsafe to add or remove the scalar's quotes, because some parsers would then reject
// the tab. So an edit to the quotes must never be applied without the edit that removes the tab. To ensure that, the
// merged edit starts directly after the scalar, where it touches any edit to the quotes. Edits that touch are always
// applied together.
func (g gap) mergeEditsIfTab(body string, edits []edit.Edit) []edit.Edit {
	if len(edits) == 0 || g.before == nil || !strings.Contains(body[g.Start:g.End], "\t") {
		return edits
	}
	merged := edits[0]
	merged.Span = text.Span{Start: g.Start, End: edits[len(edits)-1].End}
	merged.Replacement = edit.SpliceWithin(body, merged.Span, edits)
	return append(edits[:0], merged)
}
