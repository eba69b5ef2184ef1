package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// markDisputed sets [Node.Disputed] on the scalars that yaml.v3 and a YAML 1.2 parser may read differently. In [?'a'],
// yaml.v3 finds a key 'a', but YAML 1.2 finds the one plain scalar ?'a', whose quotes are ordinary characters. The same
// happens after a Unicode line break, which is text in YAML 1.2. Every scalar from such a place to the end of the line
// is marked, because changing its quotes would change what YAML 1.2 reads.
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
			// A block scalar includes its final line break. Count that break as part of the next gap, because it
			// decides whether the next scalar starts on a new line.
			end = n.Start + len(strings.TrimRight(f.Slice(n.Span), lex.Whitespace))
		}
	}
}

// isTextToYAML12 reports whether YAML 1.2 sees plain text in gap, the source between two scalars. It does if gap
// contains, outside comments, a line break that only YAML 1.1 recognizes or a ? with no white space after it.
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
