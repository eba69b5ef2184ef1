package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// escapedSlash is JSON's escape for a slash, which appears when JSON is pasted into a template. YAML 1.2 allows this
// escape, but yaml.v3 rejects it.
const escapedSlash = `\/`

// loadWithSlashes parses input that contains the escape \/, which yaml.v3 rejects. Those two characters are an escape
// only inside double quotes, and only the parser knows where the double-quoted scalars are. So the input is parsed
// twice:
//  1. To find the double-quoted scalars, parse a copy in which every \/ is replaced with //.
//  2. To get the right values, parse a copy in which \/ is replaced with /, but only inside those scalars.
//
// The second copy is shorter than the input. The nodes still get the right offsets, because the offsets are found by
// scanning the original input.
func loadWithSlashes(t text.Text, input string) (*File, error) {
	masked := replaceEscapedSlashes(input, "//")
	documents, parseErr := decode(masked)
	f, err := build(t, masked, documents, parseErr)
	if err != nil {
		return nil, err
	}
	var resolved strings.Builder
	done := 0
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.Form == DoubleQuoted {
			resolved.WriteString(input[done:n.Start])
			resolved.WriteString(replaceEscapedSlashes(input[n.Start:n.End], "/"))
			done = n.End
		}
	}
	resolved.WriteString(input[done:])
	documents, parseErr = decode(resolved.String())
	if parseErr != nil {
		// The first parse succeeded, so this error must come from a \/ outside double quotes: only the first copy had
		// those replaced. The error has wrong offsets, because the second copy is shorter than the input. Parse the
		// original input to get an error with the right offsets.
		documents, parseErr = decode(input)
	}
	return build(t, input, documents, parseErr)
}

// replaceEscapedSlashes replaces each \/ in s with the given text. It leaves \\/ alone, because that is an escaped
// backslash followed by an ordinary slash.
func replaceEscapedSlashes(s, replacement string) string {
	return strings.NewReplacer(`\\`, `\\`, escapedSlash, replacement).Replace(s)
}
