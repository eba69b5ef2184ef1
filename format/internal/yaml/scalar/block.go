package scalar

import (
	"strings"
	"unicode"
)

// HasSeveralLines reports whether t contains a line break other than a final one.
func (t Text) HasSeveralLines() bool {
	return strings.Contains(strings.TrimSuffix(t.Value, "\n"), "\n")
}

// FitsLiteralBlock reports whether t has several lines and can be written exactly as a literal block scalar with the
// header | or |-. A literal block cannot contain escapes, so text that has or needs an escape does not fit.
func (t Text) FitsLiteralBlock() bool {
	lines := strings.TrimSuffix(t.Value, "\n")
	if !t.HasSeveralLines() || strings.HasSuffix(lines, "\n") || len(t.Escapes) > 0 {
		return false
	}
	for line := range strings.SplitSeq(lines, "\n") {
		// Trailing white space is invisible in a literal block, and editors remove it, which would change the value.
		if strings.TrimRightFunc(line, unicode.IsSpace) != line || strings.ContainsFunc(line, needsEscape) {
			return false
		}
	}
	return true
}

// NeedsIndentIndicator reports whether a literal block with this value needs a digit in its header, as in |2. A parser
// infers the indent from the first line, which is unreliable if the value starts with a space or an empty line.
func NeedsIndentIndicator(value string) bool { return value[0] == ' ' || value[0] == '\n' }
