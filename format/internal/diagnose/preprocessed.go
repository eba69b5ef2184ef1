package diagnose

import (
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// The patterns are compiled when first needed, to keep the cost out of start-up.
var (
	// insertion matches what a preprocessor replaces, or the ${ } of Sub and of shells, which hides one.
	insertion = pattern(`\$\{[^{}\n]*\}|(?s:\{%.*?%\}|\{#.*?#\}|<%.*?%>|\{\{(?:-|/\*).*?\}\})|\{\{.*?\}\}|%%\w+%%`)
	// serviceSyntax matches a dynamic reference, and an expression of Step Functions.
	serviceSyntax = pattern(`^(?:\$|\{\{\s*resolve:|\{%\s*\$)`)
	ssmVariable   = pattern(`^\{\{\s*\w[\w:./-]*\s*\}\}$`)
	resourceType  = pattern(`Type["']?:\s*["']?((?:AWS|Custom)::\w+)`)
	goAction      = pattern(`\{\{-?\s*(?:\w+ )?(?:[.$]|/\*|(?:if|else|end|range|with|include|template|define)\b)`)
)

func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// preprocessor blames another tool's syntax, if the mistake is gone once that
// is taken out. Its presence alone says nothing: it may stand in a string.
//
//	{% for name in queues %}     becomes a blank line
//	  {{ name }}:                becomes zzzzzzzzzz:
func (m mistake) preprocessor() (offset int, name string, ok bool) {
	insertions := m.insertions()
	if len(insertions) == 0 {
		return 0, "", false
	}
	rendered := []byte(m.Input)
	for _, span := range insertions {
		filler := byte('z')
		if m.isStatement(span) {
			filler = ' '
		}
		for i := span.Start; i < span.End; i++ {
			if rendered[i] != '\n' && rendered[i] != '\r' {
				rendered[i] = filler
			}
		}
	}
	if !m.isCuredBy(string(rendered)) {
		return 0, "", false
	}
	culprit := insertions[len(insertions)-1]
	for _, span := range insertions {
		if span.End > m.line.Start {
			culprit = span
			break
		}
	}
	return culprit.Start, m.preprocessorOf(m.Text.Slice(culprit)), true
}

// insertions returns those that start before the end of the mistake's line.
func (m mistake) insertions() []text.Span {
	body := m.Text.Body
	types := resourceType().FindAllStringSubmatchIndex(body[:m.line.End], -1)
	inSSM := false
	var spans []text.Span
	for _, match := range insertion().FindAllStringIndex(body, -1) {
		span := text.Span{Start: match[0], End: match[1]}
		if span.Start >= m.line.End {
			break
		}
		for ; len(types) > 0 && types[0][0] < span.Start; types = types[1:] {
			inSSM = body[types[0][2]:types[0][3]] == "AWS::SSM"
		}
		written := m.Text.Slice(span)
		isSSMs := inSSM && ssmVariable().MatchString(written) && !m.isStatement(span)
		if !isSSMs && !serviceSyntax().MatchString(written) {
			spans = append(spans, span)
		}
	}
	return spans
}

// isStatement reports whether an insertion stands for no scalar: it is control
// syntax or a comment, or it has its line to itself.
func (m mistake) isStatement(span text.Span) bool {
	body := m.Text.Body
	written := m.Text.Slice(span)
	before := strings.TrimRight(body[:span.Start], lex.Blanks)
	startsLine := before == "" || lex.EndsLine(body, len(before)-1)
	return strings.HasPrefix(written, "{%") || strings.HasPrefix(written, "{#") ||
		startsLine && lex.EndsLine(body, lex.SkipBlanks(body, span.End))
}

func (m mistake) preprocessorOf(insertion string) string {
	switch {
	case strings.HasPrefix(insertion, "<%"):
		return "ERB"
	case strings.HasPrefix(insertion, "%%"):
		return "%%NAME%% substitution"
	case strings.HasPrefix(insertion, "{{") && goAction().MatchString(m.Text.Body):
		return "Go templates"
	}
	return "Jinja or Nunjucks"
}
