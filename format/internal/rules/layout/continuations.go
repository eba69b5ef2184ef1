package layout

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A commentPair identifies two comments on consecutive lines, so that a pair from the input can be found again in the
// edited file. It identifies them by their text, because earlier passes change their offsets and columns.
type commentPair struct{ above, below string }

// continuations records which comment lines continue a trailing comment. A continuation starts in the same column as
// the trailing comment. Here the entry for the pair "# not udp" and "# or icmp" is true:
//
//	Protocol: tcp # not udp
//	              # or icmp
//
// If a pair with the same text occurs several times in the file, its entry is true only if it lines up every time.
type continuations map[commentPair]bool

// continuationsOf finds the comment lines that continue a trailing comment from the line above. The file must be the
// original input, in which the comments are still in the columns that the author chose.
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

// commentsBelow iterates over the comment lines directly below a trailing comment. The gap g is the white space before
// the trailing comment. For each line, it yields the line's key in a [continuations] map and the span of the line's
// indentation.
func commentsBelow(f *syntax.File, g gap) iter.Seq2[commentPair, text.Span] {
	return func(yield func(commentPair, text.Span) bool) {
		if g.before.Kind == syntax.BlockHeader {
			return // the lines below a block scalar's header are its text, even if they start with #
		}
		textAt := func(start int) string {
			return strings.TrimRight(f.Body[start:lex.LineEnd(f.Body, start)], lex.Blanks)
		}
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
