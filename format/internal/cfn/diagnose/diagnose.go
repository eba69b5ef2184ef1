// Package diagnose turns a parser's syntax error into an exact position, and a message that says how to fix the error.
// This is needed because yaml.v3 never reports a column. Often it reports no line either, or only the line where the
// enclosing collection starts.
//
// [YAMLError] finds the line by parsing shorter and shorter prefixes of the file. It then looks for the cause in three
// steps. First it looks for the syntax of a preprocessor such as Jinja. Next it tries fixing common typos, to see
// whether the error goes away. Finally it matches the line against a table of patterns. For speed, a large file is
// first reduced to the part around the error.
//
// [JSONError] only has to reword the error, because encoding/json reports an exact offset.
package diagnose

import (
	"fmt"
	"sort"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// YAMLError returns a [*text.Error] with the position and the cause of the yaml.v3 error r.
func YAMLError(r *syntax.YAMLError) error {
	if problemOf(r) == "control characters are not allowed" {
		if i := strings.IndexFunc(r.Text.Body, isForbidden); i >= 0 {
			return r.Text.ErrorAt(i, text.Syntax, "%s", explainControl(r.Text.Body[i:]))
		}
	}
	if small, ok := shrink(r); ok {
		return relocate(explain(small), small.Text, r.Text)
	}
	return explain(r)
}

// explain finds the line that caused the syntax error r, and then works out the cause. It parses the input many times.
func explain(r *syntax.YAMLError) *text.Error {
	m := mistakeOf(r)
	if strings.HasPrefix(m.problem, "exceeded max depth") {
		return syntax.TooDeepError(r.Text, m.line.Start)
	}
	if offset, name, ok := m.blamePreprocessor(); ok {
		message := "the file looks preprocessed, by " + name + ", and is not YAML until that has run"
		err := r.Text.NewError(offset, text.Syntax, message)
		err.Preprocessor = name
		return err
	}
	offset, advice := m.earliest().explain()
	return r.Text.NewError(offset, text.Syntax, advice)
}

// A mistake is a syntax error from yaml.v3, together with the line that caused it.
type mistake struct {
	*syntax.YAMLError
	problem string    // yaml.v3's message, without its "yaml: line N:" prefix
	line    text.Span // the line with the error, without its line break
}

func mistakeOf(r *syntax.YAMLError) mistake {
	return mistake{YAMLError: r, problem: problemOf(r), line: lineOf(r, "")}
}

// earliest returns the first mistake in the input, which is either m or a mistake on an earlier line. yaml.v3 does not
// always report the first mistake, because it reads a few tokens ahead before it checks their grammar. For example:
//
//	A: "a
//	B: "b"
//	  C: c
//
// Line 1 lacks its closing quote, so the string ends at the first quote on line 2. The leftover b" is the first
// mistake. But yaml.v3 takes b" for the start of a multi-line scalar, and reads on. It fails only on line 3, because
// such a scalar cannot contain ": ".
func (m mistake) earliest() mistake {
	above := syntax.TryParse(m.Input[:m.line.Start])
	if above == nil {
		return m
	}
	// The lines above m do not parse on their own. Only these two messages prove that those lines contain a mistake.
	// Any other error might just be the result of cutting the input short.
	problem := problemOf(above)
	if problem != "did not find expected key" && problem != "did not find expected '-' indicator" {
		return m
	}
	above.Text = m.Text
	return mistakeOf(above)
}

// problemOf returns yaml.v3's message without its "yaml: line N:" prefix.
func problemOf(r *syntax.YAMLError) string {
	problem := strings.TrimPrefix(r.Message, "yaml: ")
	if strings.HasPrefix(problem, "line ") {
		_, problem, _ = strings.Cut(problem, ": ")
	}
	return problem
}

// lineOf returns the line that causes the syntax error r. It finds the shortest prefix of the input that fails with the
// same message, and returns the last line of that prefix.
//
// The line is usually close to where the parser stopped reading. So the search goes back from there by 1 line, then 2
// more, then 4 more, until a prefix no longer gives the error. A binary search then finds the exact line.
//
// extraLine is added below each prefix before the prefix is parsed. Only errors inside brackets need one.
func lineOf(r *syntax.YAMLError, extraLine string) text.Span {
	if line, ok := lineOfOpenQuote(r); ok {
		return line
	}
	lines := linesRead(r)
	if len(lines) == 0 {
		return text.Span{}
	}
	refusedBy := func(i int) bool {
		again := syntax.TryParse(r.Input[:lines[i].End] + "\n" + extraLine)
		return again != nil && again.Message == r.Message
	}
	// The line with the error is always between lines[first] and lines[last], inclusive.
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

// lineOfOpenQuote returns the line of the opening quote, if the error r is about a quote that is never closed. For this
// one error, yaml.v3's message identifies the line. Searching for the line instead would be slow, because the parser
// stopped only at the end of the file.
func lineOfOpenQuote(r *syntax.YAMLError) (text.Span, bool) {
	var number int
	if _, err := fmt.Sscanf(r.Message, "yaml: line %d: "+unclosedQuote, &number); err != nil {
		return text.Span{}, false
	}
	for start, line := range lex.Lines(r.Input) {
		number--
		// yaml.v3's line number is too high by one, because package syntax puts an empty line before the input.
		if number == 1 {
			return text.Span{Start: start, End: start + len(line)}, true
		}
	}
	return text.Span{}, false
}

// linesRead returns the lines that the parser had read, fully or in part, when it failed. Lines that are empty or
// contain only spaces are left out.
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
