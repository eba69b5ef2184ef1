package layout

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A commentPair is the text of a comment, and of the one on the line below it. Other
// passes move the two apart, so their text is what they are known by afterwards.
type commentPair struct{ above, below string }

// continuations says of each pair whether the second comment continues the first:
// it stands in the column of a trailing comment, wherever the pair occurs.
type continuations map[commentPair]bool

func continuationsOf(f *syntax.File) continuations {
	found := continuations{}
	for g := range gapsBeforeTrailingComments(f) {
		column := text.Width(f.Body[lex.LineStart(f.Body, g.End):g.End])
		for pair, indent := range commentsBelow(f, g) {
			continues, isKnown := found[pair]
			found[pair] = (continues || !isKnown) && indent.End-indent.Start == column
			if !found[pair] {
				break
			}
		}
	}
	return found
}

// commentsBelow yields the comment lines directly below the trailing comment after g, each with its indentation.
func commentsBelow(f *syntax.File, g gap) iter.Seq2[commentPair, text.Span] {
	return func(yield func(commentPair, text.Span) bool) {
		if g.before.Kind == syntax.BlockHeader {
			return // the lines below are the scalar's text
		}
		textAt := func(start int) string { return strings.TrimRight(f.Body[start:lex.LineEnd(f.Body, start)], lex.Blanks) }
		for above := g.End; ; {
			lineStart := lex.NextLine(f.Body, above)
			below := lineStart + lex.Indent(f.Body[lineStart:])
			pair := commentPair{above: textAt(above), below: textAt(below)}
			if !strings.HasPrefix(pair.below, "#") || !yield(pair, text.Span{Start: lineStart, End: below}) {
				return
			}
			above = below
		}
	}
}
