package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// escapedSlash comes with pasted JSON. It is YAML 1.2, and yaml.v3 refuses it.
const escapedSlash = `\/`

// loadWithSlashes parses input twice: with every \/ masked, to find the scalars
// in double quotes, and then with the escape resolved in those alone. That
// shortens them, which the locator does not mind: it reads their ends from input.
func loadWithSlashes(t text.Text, input string) (*File, error) {
	masked := replaceEscapedSlashes(input, "//")
	documents, refusal := decode(masked)
	f, err := build(t, masked, documents, refusal)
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
	documents, refusal = decode(resolved.String())
	if refusal != nil {
		// Only the mask made it parse, so a \/ stands where no scalar does.
		documents, refusal = decode(input)
	}
	return build(t, input, documents, refusal)
}

// replaceEscapedSlashes leaves \\/ alone, which is an escaped backslash and a slash.
func replaceEscapedSlashes(s, replacement string) string {
	return strings.NewReplacer(`\\`, `\\`, escapedSlash, replacement).Replace(s)
}
