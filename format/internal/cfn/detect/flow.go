package detect

import (
	"bytes"
	"encoding/json"
	"iter"
)

// flowSpace contains the white space that separates tokens in JSON and in flow-style YAML.
const flowSpace = " \t\n\f\r"

// flowTokens yields the quoted strings, punctuation and unquoted words of JSON or flow-style YAML. It skips comments in
// the styles #, // and /* */.
func flowTokens(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		rest := bytes.TrimLeft(text, flowSpace)
		// mayClose becomes false once a search for */ has failed. Repeating that search for every unclosed /* would
		// take quadratic time.
		mayClose := true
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

// tokenSize returns the length in bytes of the first token of text. A quote that is never closed is treated as the
// start of an unquoted word.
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

// isJSON reports whether the text is meant to be JSON and not flow-style YAML. The text must start with a bracket.
// Invalid JSON counts as JSON, unless it has syntax that only YAML has. Such syntax is single quotes, a tag, or an
// unquoted word that contains a colon, such as AWS::S3::Bucket.
func isJSON(text []byte) bool {
	if json.Valid(text) {
		return true
	}
	for token := range flowTokens(text) {
		isUnquoted := token[0] != '"' && token[0] != ':'
		if token[0] == '\'' || token[0] == '!' || isUnquoted && bytes.Contains(token, []byte(":")) {
			return false
		}
	}
	return true
}

// isFlowTemplate reports whether text is a mapping in braces that looks like a template. It puts the tokens of each
// top-level entry on one line, and tests that line as [IsYAMLTemplate] would.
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
	// If the closing brace is missing, the last entry has not been tested yet.
	return isTemplateEntry(entry)
}

// isTemplateEntry reports whether a top-level entry, written on one line, proves that the file is a template.
func isTemplateEntry(entry []byte) bool {
	s := sectionAt(0, entry)
	_, value, _ := bytes.Cut(entry, []byte(":"))
	if s.key == "Resources" && bytes.HasPrefix(bytes.TrimSpace(value), []byte("[")) {
		return false
	}
	// The entry has no comments left, so any # in it is ordinary text. Remove each #, because provesTemplate would take
	// it for the start of a comment and ignore the rest of the line.
	return s.provesTemplate(bytes.ReplaceAll(entry, []byte("#"), nil))
}
