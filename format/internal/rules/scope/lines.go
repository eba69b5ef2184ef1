package scope

import (
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// Lines is the scope of the rules that move white space. They also keep away
// from the few places where white space is not what it seems.
type Lines struct {
	Scope
	// KeepsColumns says that no line may move sideways, because a placeholder such as
	// {{ body | indent(8) }} depends on its column.
	KeepsColumns bool
	hazards      spans
	tools        func() toolIndex // found when first needed, since that takes the file's tokens
}

var indentingPlaceholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[^}\n]*indent|[{<]%[^%\n]*indent`)
})

// LinesOf returns what s leaves to the rules that move white space in f.
func LinesOf(f *syntax.File, s Scope) Lines {
	return Lines{
		Scope:        s,
		KeepsColumns: strings.Contains(f.Body, "indent") && indentingPlaceholder().MatchString(f.Body),
		hazards:      merge(hazardsOf(f)),
		tools:        sync.OnceValue(func() toolIndex { return indexToolComments(f) }),
	}
}

// MayMove reports whether all of span may move. What a directive covers inside it moves along.
func (l Lines) MayMove(span text.Span) bool { return l.IsWithinLimit(span) && l.IsSafe(span) }

// IsSafe reports whether all the white space in span is what it seems.
func (l Lines) IsSafe(span text.Span) bool { return !l.hazards.overlap(span) }

// MayEdit reports whether the white space in span may change. It belongs to the
// token before it, and is covered if that is.
func (l Lines) MayEdit(span text.Span) bool {
	attached := text.Span{Start: span.Start - 1, End: span.End}
	return l.IsWithinLimit(span) && l.IsSafe(attached) && !l.HasExempt(attached)
}

func hazardsOf(f *syntax.File) []text.Span {
	var hazards []text.Span
	lastLineEnd := -1
	// addLine takes offsets in order. It skips a line that it has, which may be long.
	addLine := func(offset int) {
		if offset > lastLineEnd {
			line := f.LineAt(offset)
			lastLineEnd = line.End
			hazards = append(hazards, text.Span{Start: line.Start, End: line.End + 1})
		}
	}
	for i := range f.Nodes {
		switch n := &f.Nodes[i]; {
		case n.Disputed:
			addLine(n.Start)
		case n.Form == syntax.Flow && strings.HasPrefix(f.Slice(n.Span), scalar.DynamicReferencePrefix):
			// With other white space after it, this mapping could be a repair.
			hazards = append(hazards, text.Span{Start: n.Start, End: lex.NextToken(f.Body, n.End) + 1})
		case n.Form == syntax.BlockScalar && endsFileWithSpaces(f, n):
			hazards = append(hazards, text.Span{Start: n.Start, End: len(f.Body)})
		case n.Form == syntax.BlockScalar && (f.Header(n).IndentIndicator() > 0 || !n.HasText()) && f.FollowsShallowComment(n):
			// npm's yaml takes the comment's column for that of the key, so it can read this in some columns only.
			hazards = append(hazards, text.Span{Start: n.Indicator, End: lex.SkipWhitespace(f.Body, n.End) + 1})
		case n.Form == syntax.BlockScalar && !n.HasText():
			hazards = appendShieldedComment(hazards, f, n)
		}
	}
	if lex.HasUnicodeBreak(f.Body) {
		lastLineEnd = -1
		forOldBreaks(f, addLine)
	}
	return appendSplitLineEnds(hazards, f.Body)
}

// endsFileWithSpaces reports whether only a line of spaces with no break follows
// a |+ scalar. YAML 1.2 keeps that line, and yaml.v3 does not.
func endsFileWithSpaces(f *syntax.File, block *syntax.Node) bool {
	headerLineEnd := lex.LineEnd(f.Body, block.Start)
	rest := f.Body[max(block.End, headerLineEnd):]
	return f.Header(block).KeepsTrailingLines() && strings.HasSuffix(rest, " ") && lex.SkipWhitespace(rest, 0) == len(rest)
}

// appendShieldedComment finds a comment that only a longer line of spaces
// keeps from being the text of the empty block scalar above it.
func appendShieldedComment(hazards []text.Span, f *syntax.File, block *syntax.Node) []text.Span {
	next := lex.SkipWhitespace(f.Body, lex.LineEnd(f.Body, block.Start))
	parent := 0
	if block.Parent != nil {
		parent = block.Parent.Indent()
	}
	if next == len(f.Body) || lex.Column(f.Body, next) <= parent {
		return hazards
	}
	return append(hazards, text.Span{Start: block.Start, End: next + 1})
}

// forOldBreaks passes found the offset of each line break that only YAML 1.1
// has. Between quotes one is harmless, because indentation means nothing there.
func forOldBreaks(f *syntax.File, found func(offset int)) {
	search := func(start, end int) {
		for i, r := range f.Body[start:end] {
			if r > '\x7F' && strings.ContainsRune(lex.UnicodeBreaks, r) {
				found(start + i)
			}
		}
	}
	done := 0
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.IsQuoted() {
			search(done, n.Start)
			done = n.End
		}
	}
	search(done, len(f.Body))
}

// appendSplitLineEnds finds a CR and an LF that would become one line end without the spaces between them.
func appendSplitLineEnds(hazards []text.Span, body string) []text.Span {
	for start := 0; ; {
		size := strings.IndexByte(body[start:], '\r')
		if size < 0 {
			return hazards
		}
		start += size + 1
		if end := lex.SkipBlanks(body, start); end > start && strings.HasPrefix(body[end:], "\n") {
			// The lines around it stay too: removing one could make it harmless, and so give a second run work.
			run := text.Span{Start: len(strings.TrimRight(body[:start], lex.Whitespace)), End: lex.SkipWhitespace(body, end)}
			hazards = append(hazards, run)
			start = run.End
		}
	}
}
