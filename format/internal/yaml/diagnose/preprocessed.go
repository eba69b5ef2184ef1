package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// These bytes temporarily replace preprocessor syntax in [mistake.isFixedByRendering]. YAML forbids both, so they
// cannot be confused with the text of a valid file.
const (
	expressionMark = "\x00"
	statementMark  = "\x01"
)

var (
	// goAction matches syntax that tells a Go template from Jinja, such as {{ .Name }} or {{ end }}.
	goAction = pattern(`\{\{-?\s*(?:\w+ )?(?:[.$]|/\*|(?:if|else|end|range|with|include|template|define)\b)`)
	// wholeLines matches a line on which expressionMark or statementMark appears alone, or directly after a key. A
	// preprocessor would put whole lines there, so the marks are deleted. The first group is the key, which is kept.
	wholeLines = pattern(`(?m)^(?:([ -]*[\w:]+:)|[ \t]*)[\x00\x01][ \t\x00\x01]*(?:#.*|\r)?$`)
)

// pattern returns a function that compiles expression on first use, so that a run without syntax errors never does.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// blamePreprocessor returns the offset of the preprocessor syntax that caused the error, and the name of the tool. Such
// syntax is not always the cause, since it may be harmless text in a string. It is blamed only if it appears outside
// all scalars near the error, or if replacing it as the tool would makes the error go away.
func (m mistake) blamePreprocessor() (offset int, name string, ok bool) {
	m = m.insideBrackets()
	suspects := m.suspects()
	if len(suspects) == 0 {
		return 0, "", false
	}
	// Report the first suspect on the line with the error or, if that line has none, the last suspect above it.
	above := 0
	for above < len(suspects)-1 && suspects[above].End <= m.line.Start {
		above++
	}
	culprit := suspects[above]
	nearest := suspects[above:min(len(suspects), above+maxTries)]
	// After an unclosed quote, the parser reads quoted text as unquoted and the reverse, so it cannot tell whether a
	// suspect is outside all scalars.
	isInQuote := m.openQuoteHint() != ""
	isOutside := !isInQuote && slices.ContainsFunc(nearest, m.isOutsideScalars)
	if !isOutside && !m.isFixedByRendering(suspects, isInQuote) {
		return 0, "", false
	}
	if strings.HasPrefix(m.Text.Slice(culprit.Span), preprocessor.Braces) && goAction().MatchString(m.Text.Body) {
		return culprit.Start, "Go templates", true
	}
	return culprit.Start, culprit.tool, true
}

// suspects returns the pieces of preprocessor syntax that may have caused the error. They are on the line with the
// error or in the value before that line, since the parser accepted everything earlier. Expressions in the text of a
// block scalar, and variables of AWS Systems Manager, are left out.
func (m mistake) suspects() []insertion {
	all := insertionsBefore(m.Text.Body, m.line.End)
	if len(all) == 0 {
		return nil
	}
	from, isBlock := 0, false
	if _, last, ok := m.treeAbove(); ok {
		from = m.Text.LineAt(last.Start).Start
		isBlock = last.Form == syntax.BlockScalar
	}
	inSSM := isInSSM(m.Text.Body[:m.line.End])
	return slices.DeleteFunc(all, func(in insertion) bool {
		isText := isBlock && in.End <= m.line.Start
		isSSMVariable := inSSM && ssmVariable().MatchString(m.Text.Slice(in.Span))
		return in.End <= from || !in.isStatement && (isText || isSSMVariable)
	})
}

// isOutsideScalars reports whether the preprocessor syntax in is outside every scalar and comment, with no other error
// before it. The test puts an @ in its place, which yaml.v3 rejects only at the start of a token.
func (m mistake) isOutsideScalars(in insertion) bool {
	before := m.Input[:in.Start]
	if strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'") {
		// The quote may be one that should have been escaped inside a string, as in "say "{{ a }}"".
		return false
	}
	if cut := syntax.TryParse(before); cut != nil && !mayEndInBrackets(cut) {
		return false
	}
	probe := syntax.TryParse(before + "@")
	return probe != nil && strings.Contains(probe.Message, "cannot start any token")
}

// mayEndInBrackets reports whether r is an error that valid YAML gives when it is cut off inside [ ] or { }.
func mayEndInBrackets(r *syntax.YAMLError) bool {
	return strings.Contains(r.Message, "expected ','") || strings.Contains(r.Message, "expected node content")
}

// isFixedByRendering reports whether the error goes away when the insertions are replaced as a preprocessor might
// replace them. Statements and insertions that fill a line are deleted, and other expressions become the letter z:
//
//	Tags:{{range .Tags}}          Tags:
//	  - Key: "{{index . "k"}}"      - Key: "z"
//	  {{include "more"}}
//
// If a quote from an earlier line is still open (isInQuote), a statement becomes a letter too. Deleting it could join
// the quotes on its two sides, which would hide the unclosed quote.
func (m mistake) isFixedByRendering(insertions []insertion, isInQuote bool) bool {
	lastLine := m.Text.LineAt(insertions[len(insertions)-1].End)
	m.line.End = max(m.line.End, lastLine.End)
	start := m.Text.LineAt(insertions[0].Start).Start
	var marked strings.Builder
	from := start
	for _, in := range insertions {
		marked.WriteString(m.Input[from:in.Start])
		if in.isStatement && !isInQuote {
			marked.WriteString(statementMark)
		} else {
			marked.WriteString(expressionMark)
		}
		from = in.End
	}
	marked.WriteString(m.Input[from:m.line.End])
	rendered := wholeLines().ReplaceAllString(marked.String(), "$1")
	rendered = strings.NewReplacer(expressionMark, "z", statementMark, "").Replace(rendered)
	return m.isFixedBy(m.Input[:start] + rendered + m.Input[m.line.End:])
}
