package syntax

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// The limits on input. Below them, time and memory are linear.
const (
	MaxSize           = 4 << 20
	MaxDepth          = 200
	MaxYAMLDirectives = 100
)

// ErrTooLarge is the error for output that passes [MaxSize].
var ErrTooLarge = new(text.Text).NewError(0, text.Limit, fmt.Sprintf("larger than the limit of %d MiB", MaxSize>>20))

// TooDeepError returns the error for nesting that passes [MaxDepth] at offset.
func TooDeepError(t text.Text, offset int) *text.Error {
	return t.NewError(offset, text.Limit, fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth))
}

// checkCost refuses, before parsing, the inputs that take yaml.v3 more than linear time or memory.
func checkCost(t text.Text) error {
	if err := checkPercentLines(t); err != nil {
		return err
	}
	return checkNesting(t)
}

// checkPercentLines bounds the % lines, which yaml.v3 compares with each other,
// and the prefix of a %TAG line, which it copies into every tag.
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

// affordableSteps is about a tenth of a second of yaml.v3's time.
const affordableSteps = 10_000_000

// checkNesting guards against deep blocks before many comments: yaml.v3 looks
// through those once for each block that ends. Where that is affordable, the
// tree has the last word on depth.
//
// Only a parser can tell a block from text that looks like one, so this counts
// the columns in which a block could start. There are at most two for each.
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
			if strings.IndexByte("-?:", line[column]) < 0 || !lex.EndsToken(line, column+1) || len(columns) > mostColumns {
				break
			}
		}
	}
	if tooDeepAt > 0 && comments > affordableSteps/len(columns) {
		return TooDeepError(t, tooDeepAt)
	}
	return nil
}

// mostColumns is the depth at which yaml.v3 itself stops.
const mostColumns = 10_000

// mayNestDeeply spares most files a closer look. Deep nesting needs a run of
// indentation that covers a whole stride.
func mayNestDeeply(body string) bool {
	const stride = MaxDepth / 2
	for i := 0; i+stride <= len(body); i += stride {
		if strings.TrimLeft(body[i:i+stride], " \t-?:") == "" {
			return true
		}
	}
	return false
}
