package scalar

import (
	"strings"
	"unicode"
)

// HasSeveralLines reports whether t has a line break before its end.
func (t Text) HasSeveralLines() bool {
	return strings.Contains(strings.TrimSuffix(t.Value, "\n"), "\n")
}

// FitsLiteralBlock reports whether t has several lines, and | or |- shows it exactly. A literal block has no escapes.
func (t Text) FitsLiteralBlock() bool {
	lines := strings.TrimSuffix(t.Value, "\n")
	if !t.HasSeveralLines() || strings.HasSuffix(lines, "\n") || len(t.Escapes) > 0 {
		return false
	}
	for line := range strings.SplitSeq(lines, "\n") {
		// White space at the end of a line cannot be seen, and editors remove it.
		if strings.TrimRightFunc(line, unicode.IsSpace) != line || strings.ContainsFunc(line, needsEscape) {
			return false
		}
	}
	return true
}

// NeedsIndentIndicator reports whether the first line of a literal block would not show its indentation.
func NeedsIndentIndicator(value string) bool { return value[0] == ' ' || value[0] == '\n' }
