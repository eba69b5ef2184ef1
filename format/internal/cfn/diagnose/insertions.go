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
	// expression matches the start of preprocessor code that produces output, such as {{ name }}. If code matches both
	// this pattern and the statement pattern, as {{ end }} does, it counts as a statement.
	expression = pattern(`^(?:\{\{|<%=)`)
	// awsSyntax matches AWS's own syntax that looks like preprocessor code. One kind is a dynamic reference,
	// {{resolve:...}}. The other is a Step Functions expression that starts with a keyword, such as {% true %}.
	awsSyntax = pattern(`^(?:\{\{\s*resolve:|\{%\s*(?:true|false|null|function)\b)`)
	// ssmVariable matches a variable of AWS Systems Manager (SSM), such as {{ InstanceId }}.
	ssmVariable = pattern(`^\{\{\s*\w[\w:./-]*\s*\}\}$`)
	// resourceKind lets [isInSSM] tell whether a place in the file is inside an SSM resource. The last match above that
	// place decides. Signs of an SSM resource, such as "Type: AWS::SSM::Document" or "mainSteps:", are captured in the
	// first group. The Type line of any other resource matches too, but leaves the group empty.
	resourceKind = pattern(`(Type["']?:\s*["']?AWS::SSM::(?:Doc|Assoc|Maint)|schemaVersion:|mainSteps:)|` +
		`Type["']?:\s*["']?(?:AWS|Custom)::`)
)

// maxHeadSize limits how many bytes of preprocessor code are examined to tell a statement from an expression. The count
// starts at the opening delimiter, such as {{.
const maxHeadSize = 128

// An insertion is a piece of preprocessor syntax in a file, such as {{ name }}, {% if a %} or %%NAME%%.
type insertion struct {
	text.Span
	tool        string // the name of the preprocessor, for the error message
	isStatement bool   // whether it is a control statement or a comment, which produces no output
}

// insertionsBefore returns the pieces of preprocessor syntax, such as {{ name }}, in the given text. It returns only
// the pieces that start before the given end offset, in file order.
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

// next returns the offset at which the given closing delimiter next appears, at or after offset i. If the delimiter
// does not appear again, the result is the length of the text.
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
		// Accept a multi-line expression only if its {{ is at the start of a line or of a value. Without this rule, an
		// unmatched {{ inside a string would extend to the next }}, and hide any real mistake in between.
		isStray := end > s.next("\n", i) && !startsValue(s.body, i)
		in := insertion{Span: text.Span{Start: i, End: end}, tool: p.Tool, isStatement: isStatement}
		return in, isStatement || isExpression && !isStray
	}
	return insertion{}, false
}

// nameAt checks whether a name between delimiters, such as %%NAME%%, starts at offset i, and returns it if so.
//
// A name with one-character delimiters counts only if it is alone on its line. In "Path: %TEMP%", for example, %TEMP%
// might just be a value that needs quotes.
func (s scanner) nameAt(i int) (insertion, bool) {
	for _, p := range preprocessor.Names {
		rest, ok := strings.CutPrefix(s.body[i:], p.Open)
		if !ok || p.Tool == "" || i > 0 && lex.IsNameByte(s.body[i-1]) {
			continue
		}
		marked := rest[:len(rest)-len(strings.TrimLeft(rest, nameLetters))]
		// Remove the closing delimiter if it was read as part of the name. That happens with __NAME__, because a name
		// can contain underscores.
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

// startsValue reports whether a value can start at offset i. That is so if only indentation comes before i on its line,
// or if i directly follows ": " or "- ".
func startsValue(body string, i int) bool {
	return lex.StartsLine(body, i) || strings.HasSuffix(body[:i], ": ") || strings.HasSuffix(body[:i], "- ")
}

// isInSSM reports whether the given prefix of a file ends inside a resource such as AWS::SSM::Document. In such a
// resource, {{ name }} is a variable of AWS Systems Manager (SSM), and not preprocessor syntax.
func isInSSM(prefix string) bool {
	kinds := resourceKind().FindAllStringSubmatch(prefix, -1)
	return len(kinds) > 0 && kinds[len(kinds)-1][1] != ""
}
