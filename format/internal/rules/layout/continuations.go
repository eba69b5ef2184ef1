package layout

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A commentPair is the text of a comment, and the text of the comment on the next line. Pairs are identified by their
// text, because earlier passes change the offsets and the columns of the comments.
type commentPair struct{ above, below string }

// continuations records, for each pair of comments, whether the second one continues a trailing comment. It does if it
// starts in the same column as the trailing comment, at every place where the pair occurs:
//
//	Protocol: tcp # not udp
//	              # or icmp
type continuations map[commentPair]bool

// continuationsOf finds the continued comments of f. f must be the original input, where the columns are still the
// author's.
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

// commentsBelow yields each comment line directly below the trailing comment that follows g. It yields the line's text,
// paired with that of the comment above it, and the span of the line's indentation.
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
