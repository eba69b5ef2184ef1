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
	// Do not try out fixes if a quote from an earlier line is still open. The parser then misreads this whole line, so
	// a wrong fix could make the error go away by accident.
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

// explainByTrial looks for the causes that can be confirmed only by parsing again. First it parses the lines above the
// error, to see whether the failing line was meant to continue a scalar. Then it corrects one suspected typo at a time,
// to see whether the error goes away.
func (m mistake) explainByTrial() (offset int, advice string, ok bool) {
	if offset, advice, ok := m.explainStrayText(); ok {
		return offset, advice, true
	}
	if offset, advice, ok := m.explainLeadingColon(); ok {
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

// insideBrackets corrects m.line if the error is a missing comma inside [ ] or { }. Otherwise it returns m unchanged.
//
// For this error, [lineOf] can pick a line that is too early. It looks for the shortest prefix of the input that gives
// the same error. But yaml.v3 also reports a missing comma for a prefix that is merely cut off inside brackets, such as
// "[a". To avoid that false error, insideBrackets searches again with a comma added to each prefix, as in "[a,".
func (m mistake) insideBrackets() mistake {
	if strings.Contains(m.problem, "expected ','") {
		m.line = lineOf(m.YAMLError, ",")
	}
	return m
}

// explainLeadingColon looks for an unquoted value that starts with a colon inside [ ] or { }. The parser reports a
// missing value there, as it does for any prefix of the input that ends after an opening bracket or a comma. So m.line
// can be too early, and the line is searched for again with a value added to each prefix.
func (m mistake) explainLeadingColon() (offset int, advice string, ok bool) {
	if strings.Contains(m.problem, leadingColon.problem) {
		m.line = lineOf(m.YAMLError, " value")
	}
	return m.match(leadingColon)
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

// openQuoteHint checks whether a quote from an earlier line is still open at the line with the error. If so, it returns
// a hint to append to the error message. Otherwise it returns "". The hint is needed because the parser does not fail
// at a missing closing quote, but only at a later quote or backslash.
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
