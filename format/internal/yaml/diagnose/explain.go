package diagnose

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// unclosedQuote is yaml.v3's message for a quoted scalar that is still open at the end of the input.
const unclosedQuote = "found unexpected end of stream"

// explain returns the offset at which to report the error, and the message for the user. If no known cause applies, the
// message is yaml.v3's own.
func (m mistake) explain() (offset int, advice string) {
	if offset, advice, ok := m.explainWideSpace(); ok {
		return offset, advice
	}
	for _, c := range certainCauses {
		if offset, advice, ok := m.match(c); ok {
			return offset, advice
		}
	}
	// If a quote from an earlier line is still open, the parser misreads this whole line. A trial fix could then
	// succeed by accident, so none is tried.
	quoteHint := m.openQuoteHint()
	if quoteHint == "" {
		if offset, advice, ok := m.explainByTrial(); ok {
			return offset, advice
		}
	}
	for _, c := range causes {
		if offset, advice, ok := m.match(c); ok {
			return offset, advice + quoteHint
		}
	}
	return m.firstVisible(), m.problem + quoteHint
}

// explainByTrial looks for the causes that can be confirmed only by parsing part of the input, or a fixed copy of it.
func (m mistake) explainByTrial() (offset int, advice string, ok bool) {
	if offset, advice, ok := m.explainStrayText(); ok {
		return offset, advice, true
	}
	m = m.insideBrackets()
	for _, t := range typos {
		if offset, advice, ok := m.tryFix(t); ok {
			return offset, advice, true
		}
	}
	return 0, "", false
}

// insideBrackets corrects the line of m if the parser expected a comma inside [ ] or { }. A prefix that ends inside the
// brackets fails with that same message, so [lineOf] may have found an earlier line. This search appends a comma to
// each prefix, so that only a real mistake gives the message.
func (m mistake) insideBrackets() mistake {
	if strings.Contains(m.problem, "expected ','") {
		m.line = lineOf(m.YAMLError, ",")
	}
	return m
}

// firstVisible returns the offset of the first character after the indentation of the line with the error.
func (m mistake) firstVisible() int { return lex.SkipBlanks(m.Input, m.line.Start) }

// match reports whether the cause c applies to m. If so, it also returns the offset of the error and the message.
func (m mistake) match(c cause) (offset int, advice string, ok bool) {
	if !strings.Contains(m.problem, c.problem) {
		return 0, "", false
	}
	_, name, _ := strings.Cut(m.problem, "'")
	name, _, _ = strings.Cut(name, "'")
	// The pattern is compiled here, not at start-up, so that a run without syntax errors does not pay for it.
	pattern := regexp.MustCompile(strings.ReplaceAll(c.pattern, "NAME", regexp.QuoteMeta(name)))
	line := m.Text.Slice(m.line)
	match := pattern.FindStringSubmatchIndex(line)
	switch {
	case match == nil:
		return 0, "", false
	case pattern.NumSubexp() == 0:
		return m.firstVisible(), c.advice, true
	}
	culprit := line[match[2]:match[3]]
	return m.line.Start + match[2], strings.ReplaceAll(c.advice, "$1", culprit), true
}

// openQuoteHint returns a hint to append to the message if a quote from an earlier line is still open at the line with
// the error, and "" otherwise. The parser notices a missing closing quote only at a later quote or backslash.
func (m mistake) openQuoteHint() string {
	if m.problem == unclosedQuote {
		return ""
	}
	earlier := syntax.TryParse(m.Input[:m.line.Start])
	if earlier == nil || problemOf(earlier) != unclosedQuote {
		return ""
	}
	opening := m.Text.Position(lineOf(earlier, "").Start)
	return fmt.Sprintf(" (the quote that opens on line %d runs on to this line: is it closed?)", opening.Line)
}
