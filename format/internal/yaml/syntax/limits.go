package syntax

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// These are the limits on input. Within them, time and memory grow linearly with the size of the file.
const (
	MaxSize           = 4 << 20 // bytes in a file
	MaxDepth          = 200     // levels of nested mappings and sequences
	MaxYAMLDirectives = 100     // %YAML and %TAG lines in a file
)

// ErrTooLarge is the error for output that would be larger than [MaxSize].
var ErrTooLarge = new(text.Text).NewError(0, text.Limit, fmt.Sprintf("larger than the limit of %d MiB", MaxSize>>20))

// TooDeepError returns the error for a collection at offset that is nested deeper than [MaxDepth].
func TooDeepError(t text.Text, offset int) *text.Error {
	return t.NewError(offset, text.Limit, fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth))
}

// checkCost returns an error for input on which yaml.v3 would need more than linear time or memory. It runs before the
// input is parsed.
func checkCost(t text.Text) error {
	if err := checkPercentLines(t); err != nil {
		return err
	}
	return checkNesting(t)
}

// checkPercentLines limits the number of %YAML and %TAG lines, because yaml.v3 compares each with all the others. It
// also limits the length of those lines, because yaml.v3 copies the prefix that %TAG defines into every tag.
func checkPercentLines(t text.Text) error {
	if !strings.Contains(t.Body, "%TAG") && !strings.Contains(t.Body, "%YAML") {
		return nil
	}
	tags := strings.Count(t.Body, "!")
	count := 0
	for start, line := range lex.Lines(t.Body) {
		if !strings.HasPrefix(line, "%TAG") && !strings.HasPrefix(line, "%YAML") {
			continue
		}
		count++
		switch {
		case count > MaxYAMLDirectives:
			return t.ErrorAt(start, text.Limit, "more than the limit of %d %% directives", MaxYAMLDirectives)
		case tags > 0 && len(line) > MaxSize/tags:
			return t.ErrorAt(start, text.Limit, "with this prefix in every tag, the file is %s", ErrTooLarge.Message)
		}
	}
	return nil
}

// maxCommentVisits limits how often yaml.v3 may look at a comment. This many visits take about a tenth of a second.
const maxCommentVisits = 10_000_000

// checkNesting returns an error for deeply nested block collections combined with many comments. yaml.v3 scans the
// comments again for each collection that ends, so its time is the depth multiplied by the number of comments. If that
// product is small, the file passes here, and its exact depth is checked when the tree is built.
//
// Only a parser can tell a collection from text that looks like one, so the depth is estimated from the number of
// distinct columns in which a collection could start. At most two nested collections share a column: a mapping and a
// list whose dashes line up with its keys.
func checkNesting(t text.Text) error {
	if !mayNestDeeply(t.Body) {
		return nil
	}
	columns := map[int]bool{}
	tooDeepAt, comments := 0, 0
	for start, line := range lex.Lines(t.Body) {
		column := lex.SkipBlanks(line, 0)
		if strings.HasPrefix(line[column:], "#") {
			comments++
			continue
		}
		for ; column < len(line); column = lex.SkipBlanks(line, column+1) {
			columns[column] = true
			if len(columns) > MaxDepth && tooDeepAt == 0 {
				tooDeepAt = start + column
			}
			isIndicator := strings.IndexByte("-?:", line[column]) >= 0 && lex.EndsToken(line, column+1)
			if !isIndicator || len(columns) > maxColumns {
				break
			}
		}
	}
	if tooDeepAt > 0 && comments > maxCommentVisits/len(columns) {
		return TooDeepError(t, tooDeepAt)
	}
	return nil
}

// maxColumns is where checkNesting stops counting the columns of a line. yaml.v3 itself rejects deeper nesting.
const maxColumns = 10_000

// mayNestDeeply is a quick test that lets most files skip the line-by-line scan in checkNesting. A file nested deeper
// than MaxDepth has a run of at least MaxDepth blanks and indicators (-, ? and :). A run that long must completely
// cover one of the half-length chunks that are tested here.
func mayNestDeeply(body string) bool {
	const stride = MaxDepth / 2
	for i := 0; i+stride <= len(body); i += stride {
		if strings.TrimLeft(body[i:i+stride], " \t-?:") == "" {
			return true
		}
	}
	return false
}
