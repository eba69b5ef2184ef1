package quoting

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The exported functions in this file predict how [Scalars] will spell a scalar. A pass that moves a scalar between
// flow style and block style needs the final spelling to measure the width of the new line.

func newSpeller(f *pass.File, n *syntax.Node) *speller {
	return &speller{Node: n, Role: f.Template().Role(n), file: f.File, style: f.Style, written: f.Slice(n.Span)}
}

// IsKept reports whether the string n must stay exactly as it is written. That is so if n has a tag that is not an
// intrinsic function, is a placeholder, has a warning, or is a kind of string that the style sets to "keep".
func IsKept(f *pass.File, n *syntax.Node) bool {
	s := newSpeller(f, n)
	return s.hasForeignTag() || treatmentOf(s.Use, s.style) == kept ||
		s.IsPlaceholder(s.Value) || f.HasWarningIn(n.Span)
}

// InBlock returns the spelling that the one-line scalar n would get in block style, and true. If the style would change
// the type of n, or respell an unquoted value such as True, InBlock returns the current spelling and false.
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

// InBrackets returns the spelling that the one-line scalar n would get in a flow collection, and false if n may not be
// put in one. It starts from the block-style spelling, so that a list measures the same whether it is now in flow style
// or block style. It then adds quotes if flow style requires them:
//
//	AWS::Region   →   "AWS::Region"
func InBrackets(f *pass.File, n *syntax.Node) (string, bool) {
	spelling, ok := InBlock(f, n)
	switch {
	case !ok || scalar.HasQuotes(spelling):
		return spelling, ok
	case scalar.IsPlaceholder(n.Value, false):
		return "", false // Another tool may replace the placeholder with several items.
	case !strings.ContainsAny(spelling, scalar.ForbiddenInFlow):
		return spelling, true
	}
	return scalar.AddQuotes(n.Value, f.Style), !scalar.IsAmbiguous(n.Value) && !IsKept(f, n)
}
