package diagnose

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

const unclosedQuote = "found unexpected end of stream"

// explain returns the culprit's offset, and what to tell the user.
func (m mistake) explain() (offset int, advice string) {
	if offset, advice, ok := m.wideSpace(); ok {
		return offset, advice
	}
	for _, c := range foreignLines {
		if offset, advice, ok := m.match(c); ok {
			return offset, advice
		}
	}
	// A quote that runs on makes nonsense of the line, so no cure of it can be trusted.
	openQuote := m.openQuote()
	if openQuote == "" {
		if offset, advice, ok := m.explainByTrial(); ok {
			return offset, advice
		}
	}
	for _, c := range causes {
		if offset, advice, ok := m.match(c); ok {
			return offset, advice + openQuote
		}
	}
	return m.firstVisible(), m.complaint + openQuote
}

func (m mistake) explainByTrial() (offset int, advice string, ok bool) {
	if offset, advice, ok := m.strandedText(); ok {
		return offset, advice, true
	}
	m = m.insideBrackets()
	for _, s := range slips {
		if offset, advice, ok := m.try(s); ok {
			return offset, advice, true
		}
	}
	return 0, "", false
}

// insideBrackets returns m at the line where the parser missed a comma, if it did.
// Brackets that are cut short get that complaint too, but not after a comma.
func (m mistake) insideBrackets() mistake {
	if strings.Contains(m.complaint, "expected ','") {
		m.line = lineOf(m.YAMLError, ",")
	}
	return m
}

func (m mistake) firstVisible() int { return lex.SkipBlanks(m.Input, m.line.Start) }

func (m mistake) match(c cause) (offset int, advice string, ok bool) {
	if !strings.Contains(m.complaint, c.complaint) {
		return 0, "", false
	}
	_, name, _ := strings.Cut(m.complaint, "'")
	name, _, _ = strings.Cut(name, "'")
	// Compiling here keeps the cost out of start-up.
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

// openQuote points to a quote that is still open where the line starts. The
// parser only notices one at a later quote, or at a backslash.
func (m mistake) openQuote() string {
	if m.complaint == unclosedQuote {
		return ""
	}
	earlier := syntax.TryParse(m.Input[:m.line.Start])
	if earlier == nil || complaintOf(earlier) != unclosedQuote {
		return ""
	}
	opening := m.Text.Position(lineOf(earlier, "").Start)
	return fmt.Sprintf(" (the quote that opens on line %d runs on to this line: is it closed?)", opening.Line)
}
