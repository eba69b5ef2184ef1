package scope_test

import (
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

func span(start, end int) text.Span { return text.Span{Start: start, End: end} }

// unmark removes the « and » that mark the expected spans in a test case.
var unmark = strings.NewReplacer("«", "", "»", "").Replace

// mark returns src with « and » around each run of bytes for which isInside is true.
func mark(src string, isInside func(offset int) bool) string {
	var out strings.Builder
	wasInside := false
	for offset := range len(src) + 1 {
		inside := offset < len(src) && isInside(offset)
		if inside != wasInside {
			out.WriteString(map[bool]string{true: "«", false: "»"}[inside])
		}
		wasInside = inside
		out.WriteString(src[offset:min(offset+1, len(src))])
	}
	return out.String()
}

// linesOf parses src and returns its scope within limit.
func linesOf(t *testing.T, src string, limit scope.Limit) scope.Lines {
	t.Helper()
	f, err := syntax.Parse(src)
	if err != nil {
		t.Fatal(err)
	}
	return scope.LinesOf(f, scope.Of(f, limit))
}

// markedSpan returns the span between « and » in src, as offsets into the text without the marks.
func markedSpan(src string) text.Span {
	return span(strings.Index(src, "«"), strings.Index(src, "»")-len("«"))
}
