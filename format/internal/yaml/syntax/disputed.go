package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// markDisputed flags the scalars on the rest of a line where YAML 1.2 starts or
// continues a plain scalar, and yaml.v3 does not. Their quotes are text to it.
func (f *File) markDisputed() {
	hasOldBreak := lex.HasUnicodeBreak(f.Body)
	if !hasOldBreak && !strings.Contains(f.Body, "?") {
		return
	}
	end := 0 // of the last scalar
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
		if !disputed && (hasOldBreak || n.InFlow && strings.Contains(gap, "?")) {
			disputed = isTextToYAML12(gap)
		}
		n.Disputed = disputed
		end = n.End
		if n.Form == BlockScalar {
			// The break after its text starts the next line, so it counts as part of the gap.
			end = n.Start + len(strings.TrimRight(f.Slice(n.Span), lex.Whitespace))
		}
	}
}

// isTextToYAML12 reports whether gap, outside its comments, has a line break
// of YAML 1.1 alone, or a ? with no space after it.
func isTextToYAML12(gap string) bool {
	for line := range strings.Lines(strings.ReplaceAll(gap, "\r", "\n")) {
		code, _, _ := strings.Cut(line, "#")
		_, afterMark, hasMark := strings.Cut(code, "?")
		if lex.HasUnicodeBreak(code) || hasMark && (afterMark == "" || !lex.EndsToken(afterMark, 0)) {
			return true
		}
	}
	return false
}
