package diagnose

import (
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// JSONError returns a [*text.Error] with the position and the cause of the encoding/json error r.
func JSONError(r *syntax.JSONError) error {
	body, problem := r.Text.Body, r.Error()
	first := lex.SkipWhitespace(body, 0)
	offset := max(0, int(r.Offset)-1) // the offset of the character that encoding/json rejected
	lastVisible := max(0, len(strings.TrimRight(body[:offset], lex.Whitespace))-1)
	switch {
	case strings.Contains(problem, "exceeded max depth"):
		return syntax.TooDeepError(r.Text, offset)
	case first == len(body):
		return r.Text.ErrorAt(0, text.Syntax, "the file is empty, which is not JSON")
	case !strings.ContainsAny(body[first:first+1], "{[/\x00") || isYAMLInBrackets(body):
		return r.Text.ErrorAt(first, text.Syntax, "this is YAML, not JSON, so there is nothing to convert")
	case strings.Contains(problem, "unexpected end"):
		end := len(strings.TrimRight(body, lex.Whitespace))
		return r.Text.ErrorAt(end, text.Syntax, "the JSON ends before its last bracket or quote is closed")
	case body[lastVisible] == ',' && strings.ContainsAny(body[offset:offset+1], "]}"):
		return r.Text.ErrorAt(lastVisible, text.Syntax, "JSON allows no comma before a closing bracket; delete it")
	}
	return r.Text.ErrorAt(offset, text.Syntax, "%s", jsonCause(body[offset:], problem))
}

// isYAMLInBrackets reports whether the given text is YAML in flow style, such as {A: b}, rather than JSON with a typo.
// The text counts as YAML if it parses as YAML and has keys, none of which is in double quotes.
func isYAMLInBrackets(body string) bool {
	return !strings.Contains(body, `":`) && strings.Contains(body, ": ") && syntax.TryParse(body) == nil
}

// jsonCause returns the message to show the user for a JSON syntax error. The argument rest is the input, starting at
// the character that encoding/json rejected. The argument problem is encoding/json's own message.
func jsonCause(rest, problem string) string {
	culprit, _ := utf8.DecodeRuneInString(rest)
	switch {
	case culprit == 0:
		return explainControl(rest)
	case strings.Contains(problem, "in string literal"):
		return `a line break, tab or control character inside a string; close the quote, or write an escape such as \n`
	case strings.Contains(problem, "escape"):
		return `not an escape of JSON; write \\ for a backslash`
	case culprit == '/', culprit == '#':
		return "JSON has no comments; delete this one"
	case culprit == '\'', culprit == '“':
		return "JSON takes straight double quotes only"
	case culprit == '\u00a0', culprit == '\u3000':
		return "this space is not white space to JSON; replace it with an ordinary one"
	case strings.Contains(problem, "after top-level value"):
		return "text follows the end of the JSON; a bracket above may close too early"
	case strings.Contains(problem, "after object key:value pair"), strings.Contains(problem, "after array element"):
		return "a comma or a closing bracket is missing before this"
	case strings.Contains(problem, "after object key"):
		return "a colon is missing before this"
	case strings.Contains(problem, "object key string"):
		return "expected a key in double quotes"
	}
	return "expected a JSON value: text in double quotes, a number, true, false, null, [ or {"
}
