// Package diagnose finds the place and the cause of a syntax error. yaml.v3
// gives no column, and often no line or that of the enclosing collection.
package diagnose

import (
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Error returns the [*text.Error] that explains a refusal.
func Error(r *syntax.Refusal) error {
	if complaintOf(r) == "control characters are not allowed" {
		if i := strings.IndexFunc(r.Text.Body, isForbidden); i >= 0 {
			return r.Text.ErrorAt(i, text.Syntax, "%s", explainControl(r.Text.Body[i:]))
		}
	}
	m := mistake{Refusal: r, complaint: complaintOf(r), line: lineOf(r)}
	if strings.HasPrefix(m.complaint, "exceeded max depth") {
		return syntax.TooDeep(r.Text, m.line.Start)
	}
	offset, advice := m.explain()
	return r.Text.ErrorAt(offset, text.Syntax, "%s", advice)
}

// A mistake is a refusal whose line is known.
type mistake struct {
	*syntax.Refusal
	complaint string
	line      text.Span
}

// complaintOf returns yaml.v3's message without its prefix and line.
func complaintOf(r *syntax.Refusal) string {
	complaint := strings.TrimPrefix(r.Message, "yaml: ")
	if strings.HasPrefix(complaint, "line ") {
		_, complaint, _ = strings.Cut(complaint, ": ")
	}
	return complaint
}

// lineOf returns the last line of the shortest run of whole lines that is
// refused in the same way. That is seldom far behind the point where the parser
// stopped reading, so the search strides back from there, and then bisects:
//
//	1  A:
//	2    B: b     third try, four lines back: parses
//	3    C: c     fifth try: parses, so line 4 is the one
//	4   D: d      fourth try: refused
//	5    E: e
//	6    F: f     second try, two lines back: refused
//	7    G: g
//	8    H: h     first try, one line back: refused
//	9    I: i     the parser stopped here
func lineOf(r *syntax.Refusal) text.Span {
	lines := linesRead(r)
	if len(lines) == 0 {
		return text.Span{}
	}
	refusedBy := func(i int) bool {
		again := syntax.Try(r.Input[:lines[i].End] + "\n")
		return again != nil && again.Message == r.Message
	}
	// The line is one of lines[first..last].
	first, last := 0, len(lines)-1
	for stride := 1; last-stride >= 0; stride *= 2 {
		if !refusedBy(last - stride) {
			first = last - stride + 1
			break
		}
		last -= stride
	}
	found := sort.Search(last-first, func(i int) bool { return refusedBy(first + i) })
	return lines[first+found]
}

// linesRead returns the lines that the parser reached, but for those of spaces alone.
func linesRead(r *syntax.Refusal) []text.Span {
	var lines []text.Span
	for start, line := range lex.Lines(r.Input) {
		if start >= r.Read {
			break
		}
		if lex.Indent(line) < len(line) {
			lines = append(lines, text.Span{Start: start, End: start + len(line)})
		}
	}
	return lines
}
