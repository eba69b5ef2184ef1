// Package diagnose finds the place and the cause of a syntax error. yaml.v3
// gives no column, and often no line or that of the enclosing collection.
package diagnose

import (
	"fmt"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// YAMLError returns the [*text.Error] that explains a refusal.
func YAMLError(r *syntax.YAMLError) error {
	if complaintOf(r) == "control characters are not allowed" {
		if i := strings.IndexFunc(r.Text.Body, isForbidden); i >= 0 {
			return r.Text.ErrorAt(i, text.Syntax, "%s", explainControl(r.Text.Body[i:]))
		}
	}
	if small, ok := shrink(r); ok {
		return relocate(explain(small), small.Text, r.Text)
	}
	return explain(r)
}

func explain(r *syntax.YAMLError) *text.Error {
	m := mistakeOf(r)
	if strings.HasPrefix(m.complaint, "exceeded max depth") {
		return syntax.TooDeepError(r.Text, m.line.Start)
	}
	if offset, name, ok := m.preprocessor(); ok {
		message := "the file looks preprocessed, by " + name + ", and is not YAML until that has run"
		err := r.Text.NewError(offset, text.Syntax, message)
		err.Preprocessor = name
		return err
	}
	offset, advice := m.first().explain()
	return r.Text.NewError(offset, text.Syntax, advice)
}

// A mistake is a refusal whose line is known.
type mistake struct {
	*syntax.YAMLError
	complaint string
	line      text.Span
}

func mistakeOf(r *syntax.YAMLError) mistake {
	return mistake{YAMLError: r, complaint: complaintOf(r), line: lineOf(r, "")}
}

// first returns m, or the mistake above it that the parser had yet to reach.
// yaml.v3's scanner runs ahead, and may complain of what the first one led to:
//
//	A: "a     the mistake
//	B: "b"    the parser would stumble at b", which the scanner takes for a plain scalar
//	  C: c    and here the scanner finds a key inside that
func (m mistake) first() mistake {
	above := syntax.TryParse(m.Input[:m.line.Start])
	if above == nil {
		return m
	}
	// Any other complaint may be of the cut alone.
	complaint := complaintOf(above)
	if complaint != "did not find expected key" && complaint != "did not find expected '-' indicator" {
		return m
	}
	above.Text = m.Text
	return mistakeOf(above)
}

// complaintOf returns yaml.v3's message without its prefix and line.
func complaintOf(r *syntax.YAMLError) string {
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
//
// Each try ends with lastLine.
func lineOf(r *syntax.YAMLError, lastLine string) text.Span {
	if line, ok := lineOfOpenQuote(r); ok {
		return line
	}
	lines := linesRead(r)
	if len(lines) == 0 {
		return text.Span{}
	}
	refusedBy := func(i int) bool {
		again := syntax.TryParse(r.Input[:lines[i].End] + "\n" + lastLine)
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

// lineOfOpenQuote spares the search where the parser reads on to the end: for
// a quote that is never closed, yaml.v3's own line is right.
func lineOfOpenQuote(r *syntax.YAMLError) (text.Span, bool) {
	var number int
	if _, err := fmt.Sscanf(r.Message, "yaml: line %d: "+unclosedQuote, &number); err != nil {
		return text.Span{}, false
	}
	for start, line := range lex.Lines(r.Input) {
		number--
		if number == 1 { // the parser is given one line more
			return text.Span{Start: start, End: start + len(line)}, true
		}
	}
	return text.Span{}, false
}

// linesRead returns the lines that the parser reached, but for those of spaces alone.
func linesRead(r *syntax.YAMLError) []text.Span {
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
