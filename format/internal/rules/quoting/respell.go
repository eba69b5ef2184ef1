package quoting

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A subject is a scalar under judgement.
type subject struct {
	*syntax.Node
	*cfn.Role
	file    *syntax.File
	style   *style.Style
	written string
	isMoved bool // into a block, where nothing is glued to it
}

// respell returns how s should be written, and the rule that says so. The
// first case that fits decides.
func (s *subject) respell() (style.RuleID, string) {
	want := treatmentOf(s.Use, s.style)
	switch {
	case s.NeedsRepair && s.written[0] == '*':
		return style.QuoteWildcard, s.enclose(s.written)
	case s.NeedsRepair:
		return style.QuoteDynamicReference, s.enclose(s.written)
	case s.hasForeignTag():
		return "", s.written
	case s.Form == syntax.Plain && scalar.IsAmbiguous(s.Value):
		return s.respellAmbiguous()
	case s.Form == syntax.Plain && want != quoted && !s.hasQuotedSymbol(), s.isLeftAlone():
		return "", s.written
	case lex.SpansLines(s.written):
		return s.quotingRule(want), s.requoteLines(want)
	case s.literalTreatment(s.Value) == plain && s.fits(s.Value):
		return style.PlainLiteral, s.Value
	case want == kept:
		return "", s.written
	case want == plain && s.isSimple() && s.fits(s.Value):
		return style.PlainString, s.Value
	}
	return s.quotingRule(want), s.enclose(s.Value)
}

// quotingRule names the rule under which s gains or changes quotes.
func (s *subject) quotingRule(want treatment) style.RuleID {
	switch {
	case want == quoted && s.Use != cfn.Data:
		return style.IntrinsicQuote
	case s.Form != syntax.Plain:
		return style.QuoteStyle
	case want == quoted:
		return style.QuotedString
	}
	return style.QuoteSymbols
}

func (s *subject) hasForeignTag() bool { return s.Use == cfn.Foreign || s.Tagged && s.Tag == "" }

func (s *subject) fits(spelling string) bool { return s.isMoved || s.file.CanRespell(s.Node, spelling) }

func (s *subject) isLeftAlone() bool {
	return s.Form == syntax.DoubleQuoted && scalar.HasSpecialEscape(s.written) || s.IsPlaceholder(s.Value)
}

func (s *subject) isSimple() bool {
	return scalar.IsSimple(s.Value, s.InFlow && !s.isMoved) && !s.hasQuotedSymbol()
}

func (s *subject) hasQuotedSymbol() bool {
	return s.style.Symbols == style.SymbolsQuoted && !s.IsKey &&
		scalar.HasSymbol(s.Value) && !lex.SpansLines(s.written)
}

// enclose puts value in the quotes that the style wants for s. A scalar that
// has the preferred quotes leaves them only under escapes: fewest.
func (s *subject) enclose(value string) string {
	if preferred := scalar.PreferredQuote(s.style); s.written[0] == byte(preferred) && s.style.Escapes != style.EscapesFewest {
		return preferred.Enclose(value)
	}
	return scalar.AddQuotes(value, s.style)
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
	quote := scalar.PreferredQuote(s.style)
	if strings.ContainsAny(inside, `"\`) || strings.Contains(inside, "''") || quote.CountEscapes(inside) > 0 {
		return s.written
	}
	return quote.Enclose(inside)
}
