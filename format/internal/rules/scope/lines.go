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

// Lines is the part of a file that rules are allowed to edit when they change white space or move lines. It is a
// [Scope] that also excludes a few unsafe places, where a change of white space could change what some YAML parser
// reads.
type Lines struct {
	Scope
	// KeepsColumns is true if the file must not be reindented at all. That is the case if the file has a template
	// engine's placeholder such as {{ body | indent(8) }}, whose output is correct only at the current indentation.
	KeepsColumns bool
	unsafeSpans  spanSet // the places where white space must not change
	// tools returns the comments that other tools read, such as "# checkov:skip". It searches for them only when first
	// called, because the search has to tokenize the file.
	tools func() toolIndex
}

// indentingPlaceholder matches a template engine's placeholder that contains the word "indent", such as
// {{ body | indent(8) }}. The placeholder can open with "{{", "{%" or "<%".
var indentingPlaceholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\{\{[^}\n]*indent|[{<]%[^%\n]*indent`)
})

// LinesOf returns the part of f in which rules are allowed to change white space. It narrows s, which is the scope for
// all other edits to f.
func LinesOf(f *syntax.File, s Scope) Lines {
	return Lines{
		Scope:        s,
		KeepsColumns: strings.Contains(f.Body, "indent") && indentingPlaceholder().MatchString(f.Body),
		unsafeSpans:  merge(findUnsafeSpans(f)),
		tools:        sync.OnceValue(func() toolIndex { return indexToolComments(f) }),
	}
}

// MayMove reports whether a rule is allowed to move the text of the given span as a whole. The span is allowed to
// contain exempt text, such as a line that ends in "# cfnfmt: ignore". The exempt text moves along with the rest.
func (l Lines) MayMove(span text.Span) bool { return l.IsWithinLimit(span) && l.IsSafe(span) }

// IsSafe reports whether the given span contains no unsafe place. A place is unsafe if a change of white space there
// could change what some YAML parser reads. IsSafe does not consider directives, or which lines the caller asked to
// format.
func (l Lines) IsSafe(span text.Span) bool { return !l.unsafeSpans.overlaps(span) }

// MayEdit reports whether a rule is allowed to change the white space in the given span. White space directly after
// exempt or unsafe text must not change either, so MayEdit also checks the byte just before the span.
func (l Lines) MayEdit(span text.Span) bool {
	attached := text.Span{Start: span.Start - 1, End: span.End}
	return l.IsWithinLimit(span) && l.IsSafe(attached) && !l.HasExempt(attached)
}

// findUnsafeSpans returns the places in f where a change of white space could change what some YAML parser reads. The
// spans are unsorted and can overlap.
func findUnsafeSpans(f *syntax.File) []text.Span {
	var found []text.Span
	lastLineEnd := -1
	// addLine marks the line that contains the given offset as unsafe. Offsets must increase from call to call. A line
	// that is already marked is skipped, so that a long line is not scanned many times.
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
			// This unquoted {{resolve:...}} was parsed as a flow mapping, and not as a dynamic reference. If the white
			// space after it changed, a second run of the formatter might recognize the reference and quote it. A
			// second run must change nothing.
			found = append(found, text.Span{Start: n.Start, End: lex.NextToken(f.Body, n.End) + 1})
		case n.Form == syntax.BlockScalar && endsFileWithSpaces(f, n):
			found = append(found, text.Span{Start: n.Start, End: len(f.Body)})
		case n.Form == syntax.BlockScalar && (f.Header(n).IndentIndicator() > 0 || !n.HasText()) &&
			f.FollowsShallowComment(n):
			// There is a comment line between this block scalar and its key. The npm package yaml mistakes the
			// comment's column for the key's column, so reindenting these lines could change how that package reads the
			// scalar.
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

// endsFileWithSpaces reports whether the given block scalar ends the file in a way that parsers disagree about. Three
// things must be true: the header is |+ or >+, only white space follows the scalar, and the file's last character is a
// space.
//
// The file's last line then has no line break. YAML 1.2 counts that line as part of the scalar's value, but yaml.v3
// does not.
func endsFileWithSpaces(f *syntax.File, block *syntax.Node) bool {
	headerLineEnd := lex.LineEnd(f.Body, block.Start)
	rest := f.Body[max(block.End, headerLineEnd):]
	return f.Header(block).KeepsTrailingLines() && strings.HasSuffix(rest, " ") &&
		lex.SkipWhitespace(rest, 0) == len(rest)
}

// appendCommentBelowEmptyBlock adds an unsafe span if an empty block scalar is followed by a comment that is indented
// deeper than the scalar's key or dash. The span runs from the scalar to the comment. In this example, a dot is a
// space:
//
//	A: |
//	····
//	··# note
//
// The line of four spaces sets the scalar's indentation, so "# note" is outside the scalar. Trimming those spaces would
// turn the comment into the scalar's text.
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

// forEachUnicodeBreak calls the visit function with the offset of each U+0085, U+2028 and U+2029 in f. These characters
// are line breaks in YAML 1.1, but not in YAML 1.2. Quoted scalars are skipped: indentation has no meaning inside
// quotes, so the characters are harmless there.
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

// appendSplitCRLFs adds an unsafe span wherever only spaces or tabs separate a CR from an LF, as in "\r \n". The CR and
// the LF are two line breaks, and trimming the white space between them would merge them into a single CRLF.
func appendSplitCRLFs(found []text.Span, body string) []text.Span {
	for start := 0; ; {
		size := strings.IndexByte(body[start:], '\r')
		if size < 0 {
			return found
		}
		start += size + 1
		if end := lex.SkipBlanks(body, start); end > start && strings.HasPrefix(body[end:], "\n") {
			// Protect the blank lines around the CR too. Removing one of them might remove the "\r \n" sequence. A
			// second run of the formatter would then find nothing unsafe here, and make further changes.
			runStart := len(strings.TrimRight(body[:start], lex.Whitespace))
			run := text.Span{Start: runStart, End: lex.SkipWhitespace(body, end)}
			found = append(found, run)
			start = run.End
		}
	}
}
