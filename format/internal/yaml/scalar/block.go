package scalar

import (
	"strings"
	"unicode"
)

// HasSeveralLines reports whether t contains a line break other than a final one.
func (t Text) HasSeveralLines() bool {
	return strings.Contains(strings.TrimSuffix(t.Value, "\n"), "\n")
}

// FitsLiteralBlock reports whether t has several lines, and can be written as a literal block (| or |-) without
// changing its value. A literal block cannot contain escapes. So the result is false if the author used an escape such
// as \u00e9, or if a character needs an escape.
func (t Text) FitsLiteralBlock() bool {
	lines := strings.TrimSuffix(t.Value, "\n")
	if !t.HasSeveralLines() || strings.HasSuffix(lines, "\n") || len(t.Escapes) > 0 {
		return false
	}
	for line := range strings.SplitSeq(lines, "\n") {
		// Reject a line that ends in white space. In a literal block, that white space would be invisible, and an
		// editor might remove it and so change the value.
		if strings.TrimRightFunc(line, unicode.IsSpace) != line || strings.ContainsFunc(line, needsEscape) {
			return false
		}
	}
	return true
}

// NeedsIndentIndicator reports whether a literal block with this value must state its indentation in its header, as in
// |2. Without the digit, a parser infers the indentation from the block's first line. That is unreliable if the value
// starts with a space or an empty line.
func NeedsIndentIndicator(value string) bool { return value[0] == ' ' || value[0] == '\n' }
