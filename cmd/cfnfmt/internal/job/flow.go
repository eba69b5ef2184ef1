package job

import (
	"bytes"
	"encoding/json"
	"iter"
)

// flowToken matches, in text that is in brackets: a comment of YAML or of loose JSON,
// a quoted string, punctuation, or a bare word.
var flowToken = pattern(`(?:#|//)[^\r\n]*|(?s:/\*.*?\*/|"(?:[^"\\]|\\.)*")|'[^']*'|[][{},:]|[^][{},\s]+`)

// flowTokens yields the tokens of text, less the comments.
func flowTokens(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := text; ; {
			span := flowToken().FindIndex(rest)
			if span == nil {
				return
			}
			token := rest[span[0]:span[1]]
			rest = rest[span[1]:]
			if !isFlowComment(token) && !yield(token) {
				return
			}
		}
	}
}

func isFlowComment(token []byte) bool {
	return token[0] == '#' || bytes.HasPrefix(token, []byte("//")) || bytes.HasPrefix(token, []byte("/*"))
}

// isJSON reports whether text in brackets is JSON, even if loose or broken: it has
// no single quotes, no tag, and no bare key or type.
func isJSON(text []byte) bool {
	if json.Valid(text) {
		return true
	}
	for token := range flowTokens(text) {
		isBare := token[0] != '"' && token[0] != ':'
		if token[0] == '\'' || token[0] == '!' || isBare && bytes.Contains(token, []byte(":")) {
			return false
		}
	}
	return true
}

// isFlowTemplate is [isTemplate] for a root in braces. It judges each entry as one line.
func isFlowTemplate(text []byte) bool {
	var entry []byte
	depth := 0
	for token := range flowTokens(text) {
		switch {
		case depth == 0 && token[0] != '{':
			return false
		case depth == 1 && (token[0] == ',' || token[0] == '}'):
			if isTemplateEntry(entry) {
				return true
			}
			entry = entry[:0]
		case depth > 0:
			entry = append(entry, token...)
			entry = append(entry, ' ')
		}
		switch token[0] {
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		}
	}
	return isTemplateEntry(entry) // the braces were never closed
}

func isTemplateEntry(entry []byte) bool {
	s := sectionAt(0, entry)
	_, value, _ := bytes.Cut(entry, []byte(":"))
	if s.key == "Resources" && bytes.HasPrefix(bytes.TrimSpace(value), []byte("[")) {
		return false
	}
	// With the comments gone, a # is text.
	return s.provesTemplate(bytes.ReplaceAll(entry, []byte("#"), nil))
}
