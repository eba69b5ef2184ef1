package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// markDisputed sets [Node.Disputed] on the scalars that yaml.v3 and a YAML 1.2 parser might read differently.
//
// One cause is a "?" with no space after it. In [?'a'], yaml.v3 finds the quoted key 'a'. YAML 1.2 finds the unquoted
// scalar ?'a', in which the quotes are ordinary characters. The other cause is a Unicode line break such as U+2028,
// which ends the line in yaml.v3 but is text in YAML 1.2.
//
// Every scalar from such a character to the end of the line is marked, because changing the scalar's quotes would
// change what YAML 1.2 reads.
func (f *File) markDisputed() {
	hasUnicodeBreak := lex.HasUnicodeBreak(f.Body)
	if !hasUnicodeBreak && !strings.Contains(f.Body, "?") {
		return
	}
	end := 0 // the end of the previous scalar
	disputed := false
	for i := range f.Nodes {
		n := &f.Nodes[i]
		if n.Kind != Scalar || n.Form == Empty {
			continue
		}
		gap := f.Body[end:n.Start]
		if disputed && strings.ContainsAny(gap, "\r\n") {
			disputed = false
		}
		if !disputed && (hasUnicodeBreak || n.InFlow && strings.Contains(gap, "?")) {
			disputed = isTextToYAML12(gap)
		}
		n.Disputed = disputed
		end = n.End
		if n.Form == BlockScalar {
			// The span of a block scalar includes its final line break. Treat that line break as part of the gap before
			// the next scalar instead, so that the next iteration sees that a new line has started.
			end = n.Start + len(strings.TrimRight(f.Slice(n.Span), lex.Whitespace))
		}
	}
}

// isTextToYAML12 reports whether a YAML 1.2 parser finds unquoted text in the gap between two scalars, where yaml.v3
// finds none. Two things count as such text: a Unicode line break such as U+2028, and a "?" with no white space after
// it. Comments in the gap are ignored.
func isTextToYAML12(gap string) bool {
	for line := range strings.Lines(strings.ReplaceAll(gap, "\r", "\n")) {
		code, _, _ := strings.Cut(line, "#")
		_, afterQuestion, hasQuestion := strings.Cut(code, "?")
		if lex.HasUnicodeBreak(code) || hasQuestion && (afterQuestion == "" || !lex.EndsToken(afterQuestion, 0)) {
			return true
		}
	}
	return false
}
