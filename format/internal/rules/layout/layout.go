// Package layout holds the passes that move white space. They all keep one
// invariant: the tokens stay as they are, and only the space between them, or at
// the start of a scalar's later lines, changes.
package layout

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A gap is the white space between two tokens. At either end of the file, one of them is nil.
type gap struct {
	text.Span
	before, after *syntax.Token
}

// gapsOf yields every gap of f, the empty ones too.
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

// startsAtLineStart reports whether g has all of its first line: it opens the
// file, or follows a block scalar that keeps its last line break.
func (g gap) startsAtLineStart(body string) bool {
	return g.before == nil || g.before.Kind == syntax.BlockText && lex.EndsWithBreak(body[:g.Start])
}

// tieToScalar makes the edits of g one that starts at the token before them, if
// they remove a tab. That lets the quoting pass respell the scalar, which is
// then safe only together with them.
func (g gap) tieToScalar(body string, edits []edit.Edit) []edit.Edit {
	if len(edits) == 0 || g.before == nil || !strings.Contains(body[g.Start:g.End], "\t") {
		return edits
	}
	tied := edits[0]
	tied.Span = text.Span{Start: g.Start, End: edits[len(edits)-1].End}
	tied.Replacement = edit.SpliceWithin(body, tied.Span, edits)
	return append(edits[:0], tied)
}
