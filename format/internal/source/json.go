package source

import (
	"encoding/json"
	"slices"
	"strings"
)

func isJSON(body string) bool {
	body = strings.TrimLeft(body, white)
	return (strings.HasPrefix(body, "{") || strings.HasPrefix(body, "[")) && json.Valid([]byte(body))
}

// isLooseJSON reports whether f is a JSON object but for a trailing comma or a
// comment. Its author did not mean it to be YAML.
func (f *File) isLooseJSON() bool {
	return len(f.Documents) == 1 && strings.HasPrefix(f.Body[nextToken(f.Body, 0):], "{") &&
		!slices.ContainsFunc(f.Scalars, func(s Scalar) bool {
			return s.Tagged || s.Form != DoubleQuoted && !json.Valid([]byte(f.Slice(s.Span)))
		})
}
