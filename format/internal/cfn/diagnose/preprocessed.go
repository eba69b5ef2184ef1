package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// [mistake.isFixedByRendering] uses these bytes to mark where it has removed preprocessor syntax from the text. YAML
// forbids both bytes, so they cannot be confused with the text of a valid file.
const (
	expressionMark = "\x00"
	statementMark  = "\x01"
)

var (
	// goAction matches syntax that appears in Go templates but not in Jinja, such as {{ .Name }} or {{ end }}.
	goAction = pattern(`\{\{-?\s*(?:\w+ )?(?:[.$]|/\*|(?:if|else|end|range|with|include|template|define)\b)`)
	// wholeLines finds the places where a preprocessor inserts whole lines of YAML, as opposed to a single value. It is
	// matched against a copy of the file in which each piece of preprocessor code has been replaced by expressionMark
	// or statementMark. Such a place is a mark that is alone on its line, as for {{include "more"}}, or a mark that
	// directly follows a key's colon, as for "Tags:{{range .Tags}}". In the second case, the first group captures the
	// key.
	wholeLines = pattern(`(?m)^(?:([ -]*[\w:]+:)|[ \t]*)[\x00\x01][ \t\x00\x01]*(?:#.*|\r)?$`)
)

// pattern returns a function that compiles the given regular expression on first use. A run without syntax errors
// therefore spends no time compiling it.
func pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// blamePreprocessor checks whether preprocessor syntax, such as {{ name }}, caused the error. If so, it returns the
// offset of that syntax and the name of the preprocessor.
//
// Such syntax can also be harmless text in a string, so it is blamed in only two cases. Either it is near the error and
// not inside any scalar, or the error goes away when the syntax is replaced with plausible output.
func (m mistake) blamePreprocessor() (offset int, name string, ok bool) {
	m = m.insideBrackets()
	suspects := m.suspects()
	if len(suspects) == 0 {
		return 0, "", false
	}
	// Choose which piece of preprocessor syntax to report: the first piece on the line with the error. If that line has
	// none, choose the last piece above that line.
	above := 0
	for above < len(suspects)-1 && suspects[above].End <= m.line.Start {
		above++
	}
	culprit := suspects[above]
	nearest := suspects[above:min(len(suspects), above+maxTries)]
	// After an unclosed quote, the parser takes quoted text for unquoted text, and the reverse. In that case, parsing
	// cannot show whether the preprocessor syntax is inside a scalar, so that test is skipped.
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

// suspects returns the pieces of preprocessor syntax that might have caused the error. It searches only from the last
// value above the failing line to the end of that line. Anything earlier is not to blame, because the parser accepted
// it.
//
// An expression such as {{ name }} is not a suspect if it is text in a block scalar, or if it is a variable of AWS
// Systems Manager.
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

// isOutsideScalars reports whether the given piece of preprocessor syntax is outside every scalar and comment. It
// reports false if the text before that piece has an error of its own.
//
// To find out, it parses the text before the piece with an @ appended. yaml.v3 accepts an @ inside a scalar or a
// comment, but rejects an @ that starts a token.
func (m mistake) isOutsideScalars(suspect insertion) bool {
	before := m.Input[:suspect.Start]
	if strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "'") {
		// Syntax that directly follows a quote does not count as outside. In this example, {{ a }} is outside the
		// string only because the author forgot to escape the inner quotes:
		//
		//	Message: "say "{{ a }}""
		return false
	}
	if cut := syntax.TryParse(before); cut != nil && !mayEndInBrackets(cut) {
		return false
	}
	probe := syntax.TryParse(before + "@")
	return probe != nil && strings.Contains(probe.Message, "cannot start any token")
}

// mayEndInBrackets reports whether the error r might only mean that the input was cut off inside [ ] or { }.
func mayEndInBrackets(r *syntax.YAMLError) bool {
	return strings.Contains(r.Message, "expected ','") || strings.Contains(r.Message, "expected node content")
}

// isFixedByRendering imitates a preprocessor on the given insertions, and reports whether the error then goes away. A
// control statement is deleted, and so is an expression that is alone on its line. Any other expression becomes the
// letter z:
//
//	before                        after
//	Tags:{{range .Tags}}          Tags:
//	  - Key: "{{index . "k"}}"      - Key: "z"
//	  {{include "more"}}
//
// If a quote from an earlier line is still open (isInQuote), a control statement becomes a z too. Deleting the
// statement could bring two quote characters together, which would hide the unclosed quote.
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
