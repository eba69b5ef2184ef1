package quoting

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A subject is a scalar under judgement.
type subject struct {
	*syntax.Node
	cfn.Role
	file    *syntax.File
	style   *style.Style
	written string
}

// respell returns how s should be written, and the rule that says so. The
// first case that fits decides.
func (s *subject) respell() (style.RuleID, string) {
	want := treatmentOf(s.Use, s.style)
	switch {
	case s.Repair && s.written[0] == '*':
		return style.QuoteWildcard, s.enclose(s.written)
	case s.Repair:
		return style.QuoteDynamicReference, s.enclose(s.written)
	case s.Form == syntax.Plain && want != quoted, s.isUntouchable():
		return "", s.written
	case lex.SpansLines(s.written):
		return s.quotingRule(want), s.requoteLines(want)
	case s.isPlainLiteral() && s.file.Fits(s.Node, s.Value):
		return style.PlainLiteral, s.Value
	case want == kept:
		return "", s.written
	case want == plain && scalar.Simple(s.Value, s.InFlow) && s.file.Fits(s.Node, s.Value):
		return style.PlainString, s.Value
	}
	return s.quotingRule(want), s.enclose(s.Value)
}

// quotingRule names the rule under which s gains or changes quotes.
func (s *subject) quotingRule(want treatment) style.RuleID {
	switch {
	case want == quoted && s.Use != cfn.Data:
		return style.IntrinsicQuote
	case s.Form == syntax.Plain:
		return style.QuotedString
	}
	return style.QuoteStyle
}

func (s *subject) isUntouchable() bool {
	hasLoneTag := s.Tagged && s.Tag == ""
	return s.Use == cfn.Foreign || hasLoneTag ||
		s.Form == syntax.DoubleQuoted && scalar.HasSpecialEscape(s.written) ||
		s.Form == syntax.Plain && scalar.Ambiguous(s.Value)
}

// isPlainLiteral reports whether s is a number or boolean that the style wants without quotes.
func (s *subject) isPlainLiteral() bool {
	if s.style.Literals == style.LiteralsKeep || !s.Converts(s.Value) {
		return false
	}
	return !s.Type.IsText() || s.style.Literals == style.LiteralsPlain
}

// enclose puts value in the quotes that the style wants for s. A scalar that
// has the preferred quotes never leaves them.
func (s *subject) enclose(value string) string {
	if preferred := scalar.Preferred(s.style); s.written[0] == byte(preferred) {
		return preferred.Enclose(value)
	}
	return scalar.Enclose(value, s.style)
}

// requoteLines changes only the ends of a scalar over several lines, and only
// if nothing between them is or would need an escape.
func (s *subject) requoteLines(want treatment) string {
	inside := s.written
	switch {
	case want == kept, s.Form == syntax.DoubleQuoted, s.Form == syntax.Plain && s.Use == cfn.Data:
		return s.written
	case s.Form == syntax.SingleQuoted:
		inside = s.written[1 : len(s.written)-1]
	}
	quote := scalar.Preferred(s.style)
	if strings.ContainsAny(inside, `"\`) || strings.Contains(inside, "''") || quote.Escapes(inside) > 0 {
		return s.written
	}
	return quote.Enclose(inside)
}
