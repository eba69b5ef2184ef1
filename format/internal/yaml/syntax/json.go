package syntax

import (
	"encoding/json"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// isJSON reports whether body is a valid JSON object or array.
func isJSON(body string) bool {
	body = body[lex.SkipWhitespace(body, 0):]
	opensCollection := strings.HasPrefix(body, "{") || strings.HasPrefix(body, "[")
	return opensCollection && json.Valid([]byte(body))
}

// isLooseJSON reports whether f looks like a JSON object with a trailing comma or a comment. Such a file is invalid
// JSON, and parses as YAML only by accident, so the formatter still treats it as JSON.
func (f *File) isLooseJSON() bool {
	if len(f.Roots) != 1 || !strings.HasPrefix(f.Body[lex.NextToken(f.Body, 0):], "{") {
		return false
	}
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Kind == Scalar && (n.Tagged || n.Form != DoubleQuoted && !json.Valid([]byte(f.Slice(n.Span)))) {
			return false
		}
	}
	return true
}
