package source

import "strings"

// The limits on input. Below them, time and memory are linear.
const (
	MaxSize       = 4 << 20
	MaxDepth      = 200
	MaxDirectives = 100
)

func (t Text) tooDeep(offset int) error {
	return t.errorAt(offset, Limit, "nested deeper than the limit of %d levels", MaxDepth)
}

// checkCost refuses, before parsing, the two inputs that take yaml.v3 quadratic
// time: many % directives, and deep block nesting (followed by comments).
// It reads lines only, so the tree has the last word on depth.
func checkCost(text Text) error {
	if strings.Count(text.Body, "%") <= MaxDirectives && !mayNestDeeply(text.Body) {
		return nil
	}
	var nesting blockNesting
	directives := 0
	for start, line := range lines(text.Body) {
		if strings.HasPrefix(line, "%TAG") || strings.HasPrefix(line, "%YAML") {
			if directives++; directives > MaxDirectives {
				return text.errorAt(start, Limit, "more than the limit of %d %% directives", MaxDirectives)
			}
		}
		if nesting.read(line); len(nesting.columns) > MaxDepth {
			return text.tooDeep(start + nesting.columns[MaxDepth])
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
	column := indentOf(line)
	rest := strings.TrimLeft(line, blanks)
	if rest == "" || rest[0] == '#' || b.inValue && column > b.innermost() {
		return
	}
	for b.innermost() >= column {
		b.columns = b.columns[:len(b.columns)-1]
	}
	for rest != "" && strings.IndexByte("-?:", rest[0]) >= 0 && endsToken(rest, 1) {
		b.columns = append(b.columns, len(line)-len(rest))
		rest = strings.TrimLeft(rest[1:], blanks)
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

// scanEntry reports whether text holds a key, and whether a value starts in it.
func scanEntry(text string) (isEntry, hasValue bool) {
	quotedKey := strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'")
	for word := range strings.FieldsSeq(text) {
		switch {
		case word[0] == '#' && (isEntry || !quotedKey):
			return isEntry, hasValue
		case strings.HasSuffix(word, ":") && !isEntry:
			isEntry, hasValue = true, false
		case word[0] != '!' && word[0] != '&':
			hasValue = true
		}
	}
	return isEntry, hasValue
}
