package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// escapedSlash is JSON's escape for a slash, which appears when JSON is pasted into a template. YAML 1.2 allows this
// escape, but yaml.v3 rejects it.
const escapedSlash = `\/`

// loadWithSlashes parses input that contains the escape \/, which yaml.v3 rejects. The two characters are an escape
// only inside double quotes, so the function parses twice.
//
// The first parse replaces every \/ with //, and finds the double-quoted scalars. The second parse replaces \/ with /
// in those scalars only, and so gives the right values. That replacement shortens the text, but the nodes still get the
// right offsets, because offsets are found by scanning the original input.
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
		// Only the \/ outside double quotes can have caused this error, since the first parse accepted them as //. The
		// shortened text gives wrong offsets, so parse the original input to get the error to report.
		documents, parseErr = decode(input)
	}
	return build(t, input, documents, parseErr)
}

// replaceEscapedSlashes replaces each \/ in s with the given text. It leaves \\/ alone, because that is an escaped
// backslash followed by an ordinary slash.
func replaceEscapedSlashes(s, replacement string) string {
	return strings.NewReplacer(`\\`, `\\`, escapedSlash, replacement).Replace(s)
}
