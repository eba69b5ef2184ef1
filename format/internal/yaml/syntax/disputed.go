package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// markDisputed sets [Node.Disputed] on the scalars that yaml.v3 and a YAML 1.2 parser might read differently. Two
// characters cause this:
//
// A "?" with no space after it. In [?'a'], yaml.v3 finds the quoted key 'a'. YAML 1.2 finds the unquoted scalar ?'a',
// in which the quotes are ordinary characters.
//
// A Unicode line break such as U+2028. It ends the line in yaml.v3, but is text in YAML 1.2.
//
// After either character, YAML 1.2 might read the rest of the line as unquoted text. Changing any quotes there would
// change that text, so every scalar in the rest of the line is marked.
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

// isTextToYAML12 reports whether the gap between two scalars contains a character that is syntax to yaml.v3, but text
// to a YAML 1.2 parser. That is either a Unicode line break such as U+2028, or a "?" with no white space after it.
// Comments in the gap are ignored.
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
