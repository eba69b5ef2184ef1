package source

import (
	"sort"
	"strings"
)

// diagnose finds the place and the cause of a failure. yaml.v3 gives no
// column, and often no line or that of the enclosing collection.
func diagnose(text Text, failed *failure) error {
	problem := failed.problem()
	if problem == "control characters are not allowed" {
		if i := strings.IndexFunc(text.Body, isForbidden); i >= 0 {
			return text.errorAt(i, Syntax, "%s", explainControl(text.Body[i:]))
		}
	}
	line := failed.line()
	if strings.HasPrefix(problem, "exceeded max depth") {
		return text.tooDeep(line.Start)
	}
	offset, message := explain(fault{text, failed, problem, line})
	return text.errorAt(offset, Syntax, "%s", message)
}

// problem returns the message without yaml.v3's prefix and line.
func (f *failure) problem() string {
	problem := strings.TrimPrefix(f.message, "yaml: ")
	if strings.HasPrefix(problem, "line ") {
		_, problem, _ = strings.Cut(problem, ": ")
	}
	return problem
}

// recursIn reports whether input fails in the same way.
func (f *failure) recursIn(input string) bool {
	_, again := decodeAll(input)
	return again != nil && again.message == f.message
}

// line returns the last line of the shortest run of whole lines that fails in
// the same way. The fault is seldom far behind the point where the parser
// stopped reading, so the search strides back from there.
func (f *failure) line() Span {
	var spans []Span
	for start, line := range lines(f.input) {
		if start >= f.read {
			break
		}
		if strings.Trim(line, blanks) != "" || strings.Contains(line, "\t") {
			spans = append(spans, Span{start, start + len(line)})
		}
	}
	if len(spans) == 0 {
		return Span{}
	}
	failsBy := func(i int) bool { return f.recursIn(f.input[:spans[i].End] + "\n") }
	fails, passes := len(spans)-1, -1
	for stride := 1; fails-stride >= 0; stride *= 2 {
		if !failsBy(fails - stride) {
			passes = fails - stride
			break
		}
		fails -= stride
	}
	return spans[passes+1+sort.Search(fails-passes-1, func(i int) bool { return failsBy(passes + 1 + i) })]
}

// isForbidden reports whether YAML allows r nowhere in a file.
func isForbidden(r rune) bool {
	return r < ' ' && r != '\t' && r != '\n' && r != '\r' || 0x7F <= r && r <= 0x9F && r != 0x85 || r == 0xFFFE || r == 0xFFFF
}
