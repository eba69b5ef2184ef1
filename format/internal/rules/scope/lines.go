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

// Lines is the scope of the rules that change white space or move lines. Besides what [Scope] excludes, these rules
// must avoid a few unsafe places, where a change of white space could change what some parser reads.
type Lines struct {
	Scope
	// KeepsColumns is true if no line of the file may be reindented, because the file has a placeholder such as
	// {{ body | indent(8) }}, whose output is correct only at the current indentation.
	KeepsColumns bool
	unsafeSpans  spanSet // the places where white space must not change
	// tools returns the comments that other tools read. They are found on first use, because finding them requires
	// tokenizing the file.
	tools func() toolIndex
}

// indentingPlaceholder matches a placeholder that opens with "{{", "{%" or "<%" and contains the word "indent".
var indentingPlaceholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[^}\n]*indent|[{<]%[^%\n]*indent`)
})

// LinesOf returns the scope for changing white space in f, given the general scope s of that file.
func LinesOf(f *syntax.File, s Scope) Lines {
	return Lines{
		Scope:        s,
		KeepsColumns: strings.Contains(f.Body, "indent") && indentingPlaceholder().MatchString(f.Body),
		unsafeSpans:  merge(findUnsafeSpans(f)),
		tools:        sync.OnceValue(func() toolIndex { return indexToolComments(f) }),
	}
}

// MayMove reports whether the text in span may be moved as a whole. A directive does not prevent that: exempt text
// inside span moves along with the rest.
func (l Lines) MayMove(span text.Span) bool { return l.IsWithinLimit(span) && l.IsSafe(span) }

// IsSafe reports whether span avoids all the places where a change of white space could change what some parser reads.
// It ignores directives and the limit.
func (l Lines) IsSafe(span text.Span) bool { return !l.unsafeSpans.overlaps(span) }

// MayEdit reports whether the white space in span may change. White space belongs to the token before it, so the byte
// before span must not be exempt or unsafe either.
func (l Lines) MayEdit(span text.Span) bool {
	attached := text.Span{Start: span.Start - 1, End: span.End}
	return l.IsWithinLimit(span) && l.IsSafe(attached) && !l.HasExempt(attached)
}

// findUnsafeSpans returns the places in f where a change of white space could change what some parser reads. The spans
// are unsorted and may overlap.
func findUnsafeSpans(f *syntax.File) []text.Span {
	var found []text.Span
	lastLineEnd := -1
	// addLine marks the whole line at offset as unsafe. Offsets must increase from call to call. A line that is already
	// marked is skipped, so that a long line is not scanned many times.
	addLine := func(offset int) {
		if offset > lastLineEnd {
			line := f.LineAt(offset)
			lastLineEnd = line.End
			found = append(found, text.Span{Start: line.Start, End: line.End + 1})
		}
	}
	for i := range f.Nodes {
		switch n := &f.Nodes[i]; {
		case n.Disputed:
			// YAML 1.2 and yaml.v3 disagree about where the scalars on this line start and end.
			addLine(n.Start)
		case n.Form == syntax.Flow && strings.HasPrefix(f.Slice(n.Span), scalar.DynamicReferencePrefix):
			// This unquoted {{resolve:...}} was parsed as a flow mapping. With different white space after it, the
			// next run could take it for a dynamic reference and quote it.
			found = append(found, text.Span{Start: n.Start, End: lex.NextToken(f.Body, n.End) + 1})
		case n.Form == syntax.BlockScalar && endsFileWithSpaces(f, n):
			found = append(found, text.Span{Start: n.Start, End: len(f.Body)})
		case n.Form == syntax.BlockScalar && (f.Header(n).IndentIndicator() > 0 || !n.HasText()) &&
			f.FollowsShallowComment(n):
			// A comment is between this block scalar and its key. npm's yaml parser takes the comment's column for
			// the key's column, so it reads the scalar correctly only at certain indentations.
			found = append(found, text.Span{Start: n.Indicator, End: lex.SkipWhitespace(f.Body, n.End) + 1})
		case n.Form == syntax.BlockScalar && !n.HasText():
			found = appendCommentBelowEmptyBlock(found, f, n)
		}
	}
	if lex.HasUnicodeBreak(f.Body) {
		lastLineEnd = -1
		forEachUnicodeBreak(f, addLine)
	}
	return appendSplitCRLFs(found, f.Body)
}

// endsFileWithSpaces reports whether block keeps its trailing blank lines (|+ or >+) and is followed only by white
// space, which ends the file in a space with no line break. YAML 1.2 counts that last line as part of the value, and
// yaml.v3 does not.
func endsFileWithSpaces(f *syntax.File, block *syntax.Node) bool {
	headerLineEnd := lex.LineEnd(f.Body, block.Start)
	rest := f.Body[max(block.End, headerLineEnd):]
	return f.Header(block).KeepsTrailingLines() && strings.HasSuffix(rest, " ") &&
		lex.SkipWhitespace(rest, 0) == len(rest)
}

// appendCommentBelowEmptyBlock marks the lines from an empty block scalar to the comment below it as unsafe, if the
// comment is indented deeper than the scalar's key or dash. Such a comment is a comment only because a longer line of
// spaces above it sets the scalar's indentation. Trimming that line would turn the comment into the scalar's text.
func appendCommentBelowEmptyBlock(found []text.Span, f *syntax.File, block *syntax.Node) []text.Span {
	next := lex.SkipWhitespace(f.Body, lex.LineEnd(f.Body, block.Start))
	parent := 0
	if block.Parent != nil {
		parent = block.Parent.Indent()
	}
	if next == len(f.Body) || lex.Column(f.Body, next) <= parent {
		return found
	}
	return append(found, text.Span{Start: block.Start, End: next + 1})
}

// forEachUnicodeBreak calls visit with the offset of each NEL, U+2028 and U+2029, which are line breaks in YAML 1.1 but
// not in YAML 1.2. It skips quoted scalars, where these characters are harmless because indentation has no meaning.
func forEachUnicodeBreak(f *syntax.File, visit func(offset int)) {
	search := func(start, end int) {
		for i, r := range f.Body[start:end] {
			if r > '\x7F' && strings.ContainsRune(lex.UnicodeBreaks, r) {
				visit(start + i)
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

// appendSplitCRLFs marks each place where only spaces or tabs separate a CR from an LF as unsafe. Trimming that white
// space would merge two line breaks into a single CRLF.
func appendSplitCRLFs(found []text.Span, body string) []text.Span {
	for start := 0; ; {
		size := strings.IndexByte(body[start:], '\r')
		if size < 0 {
			return found
		}
		start += size + 1
		if end := lex.SkipBlanks(body, start); end > start && strings.HasPrefix(body[end:], "\n") {
			// The blank lines around the CR are marked too. Removing one of them could make this place safe, and then a
			// second run of the formatter would find more to change.
			runStart := len(strings.TrimRight(body[:start], lex.Whitespace))
			run := text.Span{Start: runStart, End: lex.SkipWhitespace(body, end)}
			found = append(found, run)
			start = run.End
		}
	}
}
