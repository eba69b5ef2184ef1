package diagnose

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

var (
	// statement matches the start of a preprocessor's control statement or comment, such as {% if a %} or {# note #}.
	// Neither produces any output.
	statement = pattern(`^(?:\{#|<%[^=]|\{%[-+]?\s*[a-z]|%\{~?\s*(?:if|else|for|end)|` +
		`\{\{[-~]?\s*(?:[#/^]|\$\w+\s*:?=|(?:if|else|end|range|with|define|block)\b))`)
	// expression matches the start of preprocessor code that produces output, such as {{ name }}. It also matches
	// statements such as {{ end }}, so statement takes precedence.
	expression = pattern(`^(?:\{\{|<%=)`)
	// awsSyntax matches AWS's own syntax that resembles a preprocessor's: a dynamic reference, and the few Step
	// Functions expressions that start with a word, such as {% true %}.
	awsSyntax = pattern(`^(?:\{\{\s*resolve:|\{%\s*(?:true|false|null|function)\b)`)
	// ssmVariable matches a variable of AWS Systems Manager (SSM), such as {{ InstanceId }}.
	ssmVariable = pattern(`^\{\{\s*\w[\w:./-]*\s*\}\}$`)
	// resourceKind matches text that reveals the kind of a resource: its Type, or a key that is typical of SSM
	// documents. The first group matches only for the kinds in which SSM substitutes {{ name }} variables.
	resourceKind = pattern(`(Type["']?:\s*["']?AWS::SSM::(?:Doc|Assoc|Maint)|schemaVersion:|mainSteps:)|` +
		`Type["']?:\s*["']?(?:AWS|Custom)::`)
)

// maxHeadSize is the number of bytes at the start of preprocessor code that are examined to classify the code.
const maxHeadSize = 128

// An insertion is a piece of preprocessor syntax in a file, such as {{ name }}, {% if a %} or %%NAME%%.
type insertion struct {
	text.Span
	tool        string // the name of the preprocessor, for the error message
	isStatement bool   // whether it is a control statement or a comment, which produces no output
}

// insertionsBefore returns the pieces of preprocessor syntax in body that start before the offset end, in order.
func insertionsBefore(body string, end int) []insertion {
	var found []insertion
	s := scanner{body: body, closers: map[string]int{}}
	for i := 0; i < end; i++ {
		in, ok := s.codeAt(i)
		if !ok {
			in, ok = s.nameAt(i)
		}
		if ok {
			found = append(found, in)
			i = in.End - 1
		}
	}
	return found
}

// A scanner finds preprocessor syntax in a file. It caches its searches, so it must be called with increasing offsets.
type scanner struct {
	body    string
	closers map[string]int // the offset where each closing delimiter was last found, to avoid searching again
}

// next returns the offset of the first occurrence of closer at or after i, or the length of the text if there is none.
func (s scanner) next(closer string, i int) int {
	if s.closers[closer] < i {
		before, _, _ := strings.Cut(s.body[i:], closer)
		s.closers[closer] = i + len(before)
	}
	return s.closers[closer]
}

// codeAt returns the preprocessor statement or expression that starts at offset i, if there is one.
func (s scanner) codeAt(i int) (insertion, bool) {
	for _, p := range preprocessor.Code {
		if !strings.HasPrefix(s.body[i:], p.Open) {
			continue
		}
		end := s.next(p.Close, i+len(p.Open)) + len(p.Close)
		if end > len(s.body) {
			break
		}
		head := s.body[i:min(end, i+maxHeadSize)]
		if awsSyntax().MatchString(head) {
			break
		}
		// After a $, {# does not open a Jinja comment: ${#name} is shell syntax for the length of a variable.
		isStatement := statement().MatchString(head) && !strings.HasSuffix(s.body[:i], "$")
		isExpression := expression().MatchString(head)
		// An expression may span lines only if it starts a line or a value. Otherwise an unmatched {{ inside a string
		// would swallow every line up to the next }}, and hide a real mistake there.
		isStray := end > s.next("\n", i) && !startsValue(s.body, i)
		in := insertion{Span: text.Span{Start: i, End: end}, tool: p.Tool, isStatement: isStatement}
		return in, isStatement || isExpression && !isStray
	}
	return insertion{}, false
}

// nameAt returns the delimited name, such as %%NAME%%, that starts at offset i, if there is one. A name with
// one-character delimiters counts only on a line of its own, because elsewhere %TEMP% may just be a value that needs
// quotes.
func (s scanner) nameAt(i int) (insertion, bool) {
	for _, p := range preprocessor.Names {
		rest, ok := strings.CutPrefix(s.body[i:], p.Open)
		if !ok || p.Tool == "" || i > 0 && lex.IsNameByte(s.body[i-1]) {
			continue
		}
		marked := rest[:len(rest)-len(strings.TrimLeft(rest, nameLetters))]
		// The closing delimiter of __NAME__ consists of name characters, so it has been read as part of the name.
		name := strings.TrimSuffix(marked, p.Close)
		end := i + len(p.Open) + len(name) + len(p.Close)
		if name == "" || !strings.HasPrefix(rest[len(name):], p.Close) {
			continue
		}
		isAlone := lex.StartsLine(s.body, i) && lex.EndsLine(s.body, lex.SkipBlanks(s.body, end))
		return insertion{Span: text.Span{Start: i, End: end}, tool: p.Tool}, isAlone || len(p.Open) > 1
	}
	return insertion{}, false
}

const nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_"

// startsValue reports whether offset i is the first on its line after the indentation, or follows ": " or "- ".
func startsValue(body string, i int) bool {
	return lex.StartsLine(body, i) || strings.HasSuffix(body[:i], ": ") || strings.HasSuffix(body[:i], "- ")
}

// isInSSM reports whether the text above ends inside a resource in which AWS Systems Manager substitutes {{ name }}.
func isInSSM(above string) bool {
	kinds := resourceKind().FindAllStringSubmatch(above, -1)
	return len(kinds) > 0 && kinds[len(kinds)-1][1] != ""
}
