package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// These mark the places of insertions during a rendering. YAML allows neither.
const (
	expressionMark = "\x00"
	statementMark  = "\x01"
)

var (
	goAction = pattern(`\{\{-?\s*(?:\w+ )?(?:[.$]|/\*|(?:if|else|end|range|with|include|template|define)\b)`)
	// wholeLines matches marks that stand for whole lines, alone or right after a key. Its group is what stays.
	wholeLines = pattern(`(?m)^(?:([ -]*[\w:]+:)|[ \t]*)[\x00\x01][ \t\x00\x01]*(?:#.*|\r)?$`)
)

// pattern compiles when first needed, to keep the cost out of start-up.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// preprocessor blames another tool's syntax, if that stands bare at the mistake, or
// the mistake is gone without it. Its presence alone says nothing: it may be in a string.
func (m mistake) preprocessor() (offset int, name string, ok bool) {
	m = m.insideBrackets()
	suspects := m.suspects()
	if len(suspects) == 0 {
		return 0, "", false
	}
	// The culprit is the first on the mistake's line, or else the last above it.
	above := 0
	for above < len(suspects)-1 && suspects[above].End <= m.line.Start {
		above++
	}
	culprit := suspects[above]
	nearest := suspects[above:min(len(suspects), above+mostTries)]
	// A quote that runs on turns the strings after it inside out.
	isInQuote := m.openQuote() != ""
	isBare := !isInQuote && slices.ContainsFunc(nearest, m.isBare)
	if !isBare && !m.isCuredByRendering(suspects, isInQuote) {
		return 0, "", false
	}
	if strings.HasPrefix(m.Text.Slice(culprit.Span), preprocessor.Braces) && goAction().MatchString(m.Text.Body) {
		return culprit.Start, "Go templates", true
	}
	return culprit.Start, culprit.tool, true
}

// suspects returns the insertions that can have led to the mistake: those on its
// line, and those of the value before it. The parser was content with the others.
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
		isSSMs := inSSM && ssmVariable().MatchString(m.Text.Slice(in.Span))
		return in.End <= from || !in.isStatement && (isText || isSSMs)
	})
}

// isBare reports whether in stands outside every scalar and comment, and after
// no other mistake. Only there does the parser refuse an @.
func (m mistake) isBare(in insertion) bool {
	before := m.Input[:in.Start]
	if strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'") {
		return false // the quote may be one that its string should have escaped
	}
	if cut := syntax.TryParse(before); cut != nil && !mayEndInBrackets(cut) {
		return false
	}
	probe := syntax.TryParse(before + "@")
	return probe != nil && strings.Contains(probe.Message, "cannot start any token")
}

func mayEndInBrackets(r *syntax.YAMLError) bool {
	return strings.Contains(r.Message, "expected ','") || strings.Contains(r.Message, "expected node content")
}

// isCuredByRendering tries the input as a preprocessor might leave it:
//
//	Tags:{{range .Tags}}          Tags:
//	  - Key: "{{index . "k"}}"      - Key: "z"
//	  {{include "more"}}
//
// In a quote that runs on, a statement leaves a letter too, or the quotes around it would join.
func (m mistake) isCuredByRendering(insertions []insertion, isInQuote bool) bool {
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
	return m.isCuredBy(m.Input[:start] + rendered + m.Input[m.line.End:])
}
