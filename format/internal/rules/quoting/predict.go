package quoting

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The exported functions in this file predict how the [Scalars] pass will quote a scalar. Another pass needs that
// prediction when it moves a scalar between flow style and block style, to measure the width of the new line.

func newSpeller(f *pass.File, n *syntax.Node) *speller {
	return &speller{Node: n, Role: f.Template().Role(n), file: f.File, style: f.Style, written: f.Slice(n.Span)}
}

// IsKept reports whether the string n must stay exactly as it is written. That is true in any of these cases:
//   - The string has a tag that is not an intrinsic function, such as !!str.
//   - The style's setting for this kind of string is "keep".
//   - The string is another tool's placeholder, such as {{ name }}.
//   - The string has a warning.
func IsKept(f *pass.File, n *syntax.Node) bool {
	s := newSpeller(f, n)
	return s.hasForeignTag() || treatmentOf(s.Use, s.style) == kept ||
		s.IsPlaceholder(s.Value) || f.HasWarningIn(n.Span)
}

// InBlock predicts how the one-line scalar n would be written in block style, including any quotes.
//
// It makes no prediction if the style would change the type of n ("80" to 80), or respell an unquoted value that is not
// a string (True to true). It then returns the current text of n, and false.
func InBlock(f *pass.File, n *syntax.Node) (string, bool) {
	s := newSpeller(f, n)
	s.isMovedToBlock = true
	spelling := s.written
	if mayChange(n, s.Role) && !f.HasWarningIn(n.Span) {
		_, spelling = s.respell()
	}
	switch {
	case spelling != s.written && (s.isRetypedBy(spelling) || s.IsUnquoted() && scalar.IsAmbiguous(s.Value)):
		return s.written, false
	case spelling == "-":
		return scalar.AddQuotes(spelling, f.Style), true // In block style, an unquoted dash would start a list.
	}
	return spelling, true
}

// InBrackets predicts how the one-line scalar n would be written in a flow collection, including any quotes. It reports
// false if n must not be put in a flow collection.
//
// Callers use the prediction to measure how wide a list would be in brackets. They must get the same width whether the
// list is now in block style or in flow style. So InBrackets always starts from the result of [InBlock], and then adds
// quotes if flow style requires them:
//
//	AWS::Region   →   "AWS::Region"
func InBrackets(f *pass.File, n *syntax.Node) (string, bool) {
	spelling, ok := InBlock(f, n)
	switch {
	case !ok || scalar.HasQuotes(spelling):
		return spelling, ok
	case scalar.IsPlaceholder(n.Value, false):
		return "", false // Another tool might replace the placeholder with several items.
	case !strings.ContainsAny(spelling, scalar.ForbiddenInFlow):
		return spelling, true
	}
	return scalar.AddQuotes(n.Value, f.Style), !scalar.IsAmbiguous(n.Value) && !IsKept(f, n)
}
