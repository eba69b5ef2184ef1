package detect

import (
	"bytes"
	"encoding/json"
	"iter"
)

// flowSpace separates the tokens of text that is in brackets.
const flowSpace = " \t\n\f\r"

// flowTokens yields the quoted strings, punctuation and bare words of text that is
// in brackets. It leaves out the comments, of YAML and of loose JSON.
func flowTokens(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		rest := bytes.TrimLeft(text, flowSpace)
		mayClose := true // a */ may still come, so it is worth a search
		for ; len(rest) > 0; rest = bytes.TrimLeft(rest, flowSpace) {
			if rest[0] == '#' || bytes.HasPrefix(rest, []byte("//")) {
				_, rest = cutLine(rest)
				continue
			}
			comment, isComment := bytes.CutPrefix(rest, []byte("/*"))
			if isComment && mayClose {
				if _, comment, mayClose = bytes.Cut(comment, []byte("*/")); mayClose {
					rest = comment
					continue
				}
			}
			size := tokenSize(rest)
			if !isComment && !yield(rest[:size]) {
				return
			}
			rest = rest[size:]
		}
	}
}

// tokenSize measures the token that starts text. A quote that is never closed starts a bare word.
func tokenSize(text []byte) int {
	switch first := text[0]; first {
	case '[', ']', '{', '}', ',', ':':
		return 1
	case '"', '\'':
		for i := 1; i < len(text); i++ {
			if text[i] == first {
				return i + 1
			}
			if first == '"' && text[i] == '\\' {
				i++
			}
		}
	}
	if size := bytes.IndexAny(text, "[]{},"+flowSpace); size >= 0 {
		return size
	}
	return len(text)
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

// isFlowTemplate is [IsYAMLTemplate] for a root in braces. It judges each entry as one line.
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
