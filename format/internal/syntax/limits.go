package syntax

import (
	"fmt"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// The limits on input. Below them, time and memory are linear.
const (
	MaxSize         = 4 << 20
	MaxDepth        = 200
	MaxPercentLines = 100
)

// ErrTooLarge is the error for output that passes [MaxSize].
var ErrTooLarge = text.Text{}.NewError(0, text.Limit, fmt.Sprintf("larger than the limit of %d MiB", MaxSize>>20))

// TooDeep returns the error for nesting that passes [MaxDepth] at offset.
func TooDeep(t text.Text, offset int) error {
	return t.ErrorAt(offset, text.Limit, "nested deeper than the limit of %d levels", MaxDepth)
}

// checkCost refuses, before parsing, the two inputs that take yaml.v3 quadratic
// time: many % lines, and deep block nesting (followed by comments).
// It reads lines only, so the tree has the last word on depth.
func checkCost(t text.Text) error {
	if strings.Count(t.Body, "%") <= MaxPercentLines && !mayNestDeeply(t.Body) {
		return nil
	}
	var nesting blockNesting
	percentLines := 0
	for start, line := range lex.Lines(t.Body) {
		if strings.HasPrefix(line, "%TAG") || strings.HasPrefix(line, "%YAML") {
			percentLines++
		}
		if percentLines > MaxPercentLines {
			return t.ErrorAt(start, text.Limit, "more than the limit of %d %% directives", MaxPercentLines)
		}
		nesting.read(line)
		if len(nesting.columns) > MaxDepth {
			return TooDeep(t, start+nesting.columns[MaxDepth])
		}
	}
	return nil
}

// mayNestDeeply spares most files a closer look. Each level takes a column, so
// deep nesting needs a run of indentation that covers a whole stride.
func mayNestDeeply(body string) bool {
	const stride = MaxDepth / 2
	for i := 0; i+stride <= len(body); i += stride {
		if strings.TrimLeft(body[i:i+stride], " \t-?:") == "" {
			return true
		}
	}
	return false
}

// blockNesting follows the open block collections from line to line.
type blockNesting struct {
	columns []int
	inValue bool // deeper lines continue a scalar or a flow collection
}

func (b *blockNesting) read(line string) {
	column := lex.Indent(line)
	rest := strings.TrimLeft(line, lex.Blanks)
	if rest == "" || rest[0] == '#' || b.inValue && column > b.innermost() {
		return
	}
	for b.innermost() >= column {
		b.columns = b.columns[:len(b.columns)-1]
	}
	for rest != "" && strings.IndexByte("-?:", rest[0]) >= 0 && lex.EndsToken(rest, 1) {
		b.columns = append(b.columns, len(line)-len(rest))
		rest = strings.TrimLeft(rest[1:], lex.Blanks)
	}
	isEntry, hasValue := scanEntry(rest)
	if isEntry {
		b.columns = append(b.columns, len(line)-len(rest))
	}
	b.inValue = hasValue && len(b.columns) > 0
}

func (b *blockNesting) innermost() int {
	if len(b.columns) == 0 {
		return -1
	}
	return b.columns[len(b.columns)-1]
}

// scanEntry reports whether line holds a key, and whether a value starts in it.
func scanEntry(line string) (isEntry, hasValue bool) {
	quotedKey := strings.HasPrefix(line, `"`) || strings.HasPrefix(line, "'")
	for word := range strings.FieldsSeq(line) {
		switch {
		case word[0] == '#' && (isEntry || !quotedKey):
			return isEntry, hasValue
		case strings.HasSuffix(word, ":") && !isEntry:
			isEntry = true
			hasValue = false
		case word[0] != '!' && word[0] != '&':
			hasValue = true
		}
	}
	return isEntry, hasValue
}
