package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// escapedSlash is an escape that appears in JSON pasted into a template. YAML 1.2 allows it, but yaml.v3 rejects it.
const escapedSlash = `\/`

// loadWithSlashes parses input that contains \/, which is an escape only inside double quotes. A first parse, with
// every \/ replaced by //, finds the double-quoted scalars. A second parse, with \/ replaced by / in those scalars
// only, gives the right values. The second text is shorter than input, but the offsets stay right because the locator
// takes them from input.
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
		// The text parsed only with // in place of \/, so a \/ outside double quotes is the mistake. Parse the original
		// input to get an error with the right offsets.
		documents, parseErr = decode(input)
	}
	return build(t, input, documents, parseErr)
}

// replaceEscapedSlashes replaces each \/ in s. It skips \\/, which is an escaped backslash followed by a slash.
func replaceEscapedSlashes(s, replacement string) string {
	return strings.NewReplacer(`\\`, `\\`, escapedSlash, replacement).Replace(s)
}
