package syntax

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// These are the limits on an input file. Within these limits, time and memory grow linearly with the size of the file.
const (
	MaxSize           = 4 << 20 // the most bytes in a file
	MaxDepth          = 200     // the most levels of nested mappings and sequences
	MaxYAMLDirectives = 100     // the most %YAML and %TAG lines in a file
)

// ErrTooLarge is the error for output that would be larger than [MaxSize].
var ErrTooLarge = new(text.Text).NewError(0, text.Limit, fmt.Sprintf("larger than the limit of %d MiB", MaxSize>>20))

// TooDeepError returns the error for a collection that is nested deeper than [MaxDepth]. The error points to the given
// offset in t.
func TooDeepError(t text.Text, offset int) *text.Error {
	return t.NewError(offset, text.Limit, fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth))
}

// checkCost returns an error if yaml.v3 would need more than linear time or memory to parse the text. The check runs
// before parsing.
func checkCost(t text.Text) error {
	if err := checkPercentLines(t); err != nil {
		return err
	}
	return checkNesting(t)
}

// checkPercentLines returns an error if the %YAML and %TAG directives are too many or too long. yaml.v3 compares each
// directive with all the others, so a large number of them takes quadratic time. A %TAG directive defines a prefix that
// yaml.v3 copies into every tag, so a long prefix uses much memory.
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

// maxCommentVisits limits the time that yaml.v3 spends on the comments of a deeply nested file. yaml.v3 visits each
// comment once per level of nesting. Ten million visits take about a tenth of a second.
const maxCommentVisits = 10_000_000

// checkNesting returns an error if a file has both deeply nested block collections and many comments. Such a file is
// slow to parse, because yaml.v3 scans the comments again each time a collection ends. A deep file with few comments
// parses quickly, so it passes here, and [MaxDepth] is enforced later, when the tree is built.
//
// The check runs before parsing, so it has to estimate how deeply the file is nested. It counts the distinct columns in
// which a collection could start. Each level of nesting needs a new column, except that a list's dashes can line up
// with the list's key. So the real depth is at most twice the estimate.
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

// maxColumns stops [checkNesting] from scanning all of a very long line such as "- - - - a", where each dash adds a
// column. There is no need to count more columns than this, because yaml.v3 itself rejects deeper nesting.
const maxColumns = 10_000

// mayNestDeeply is a quick test that lets most files skip the line-by-line scan in [checkNesting].
//
// checkNesting can reject a file only if some line starts with at least MaxDepth bytes of indentation. Blanks count as
// indentation here, and so do "-", "?" and ":". The test cuts the text into chunks of MaxDepth/2 bytes, and looks for a
// chunk that has only those characters. Such a line cannot be missed: its indentation is as long as two chunks, so it
// covers at least one of them completely.
func mayNestDeeply(body string) bool {
	const stride = MaxDepth / 2
	for i := 0; i+stride <= len(body); i += stride {
		if strings.TrimLeft(body[i:i+stride], " \t-?:") == "" {
			return true
		}
	}
	return false
}
