package quoting

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// These tell a pass that moves a scalar how [Scalars] would spell it there, so that it can measure the line.

func subjectOf(f *pass.File, n *syntax.Node) *subject {
	return &subject{Node: n, Role: f.Template().Role(n), file: f.File, style: f.Style, written: f.Slice(n.Span)}
}

// IsKept reports whether the style leaves the string n exactly as it is written.
func IsKept(f *pass.File, n *syntax.Node) bool {
	s := subjectOf(f, n)
	return s.hasForeignTag() || treatmentOf(s.Use, s.style) == kept || s.IsPlaceholder(s.Value) || f.HasWarningIn(n.Span)
}

// InBlock returns the spelling of a one-line scalar outside brackets. It
// reports false if that would have another type, and then returns it as it is.
func InBlock(f *pass.File, n *syntax.Node) (string, bool) {
	s := subjectOf(f, n)
	s.isMoved = true
	spelling := s.written
	if mayChange(n, s.Role) && !f.HasWarningIn(n.Span) {
		_, spelling = s.respell()
	}
	switch {
	case spelling != s.written && (s.isRetypedBy(spelling) || s.IsUnquoted() && scalar.IsAmbiguous(s.Value)):
		return s.written, false
	case spelling == "-":
		return scalar.AddQuotes(spelling, f.Style), true // it would start a list
	}
	return spelling, true
}

// InBrackets returns the spelling of a one-line scalar in brackets, and false if it may not stand there. It
// goes by way of a block, so that a list measures the same whether it is in brackets now or not.
//
//   - AWS::Region   →   ["AWS::Region"]
func InBrackets(f *pass.File, n *syntax.Node) (string, bool) {
	spelling, ok := InBlock(f, n)
	switch {
	case !ok || scalar.HasQuotes(spelling):
		return spelling, ok
	case scalar.IsPlaceholder(n.Value, false):
		return "", false // it may stand for several items
	case !strings.ContainsAny(spelling, scalar.ForbiddenInFlow):
		return spelling, true
	}
	return scalar.AddQuotes(n.Value, f.Style), !scalar.IsAmbiguous(n.Value) && !IsKept(f, n)
}
