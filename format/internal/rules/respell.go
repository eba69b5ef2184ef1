package rules

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/source"
	"github.com/cfnfmt/cfnfmt/style"
)

// A treatment is what a style wants for one use of strings.
type treatment uint8

const (
	bare treatment = iota
	quoted
	kept
)

// respell returns how s should be written, and the rule that says so. The
// first case that fits decides.
func respell(s subject, st style.Style) (style.RuleID, string) {
	want, value := treatmentOf(s.Use, st), s.Node.Value
	switch {
	case s.Repair && s.text[0] == '*':
		return style.QuoteWildcard, s.enclose(s.text, st)
	case s.Repair:
		return style.QuoteDynamicReference, s.enclose(s.text, st)
	case s.Form == source.Plain && want != quoted, s.untouchable():
		return "", s.text
	case source.SpansLines(s.text):
		return quotingRule(s, want), s.requoteLines(want, st)
	case s.isTypedLiteral(st) && s.file.Fits(s.Scalar, value):
		return style.PlainLiteral, value
	case want == kept:
		return "", s.text
	case want == bare && scalar.Simple(value, s.InFlow) && s.file.Fits(s.Scalar, value):
		return style.PlainString, value
	}
	return quotingRule(s, want), s.enclose(value, st)
}

func treatmentOf(use cfn.Use, st style.Style) treatment {
	choose := func(isQuoted, isKept bool) treatment {
		switch {
		case isQuoted:
			return quoted
		case isKept:
			return kept
		}
		return bare
	}
	switch {
	case use == cfn.Key:
		return choose(false, st.Keys == style.KeysKeep)
	case use == cfn.Name && st.Names != style.NamesAsIntrinsics:
		return choose(st.Names == style.NamesQuoted, st.Names == style.NamesKeep)
	case use == cfn.Name, use == cfn.Argument:
		return choose(st.Intrinsics == style.IntrinsicsQuoted, st.Intrinsics == style.IntrinsicsKeep)
	}
	return choose(st.Strings == style.StringsQuoted, st.Strings == style.StringsKeep)
}

// quotingRule names the rule under which s gains or changes quotes.
func quotingRule(s subject, want treatment) style.RuleID {
	switch {
	case want == quoted && s.Use != cfn.Data:
		return style.IntrinsicQuote
	case s.Form == source.Plain:
		return style.QuotedString
	}
	return style.QuoteStyle
}

func (s subject) untouchable() bool {
	return s.Use == cfn.Foreign ||
		s.Tagged && strings.HasPrefix(s.Node.Tag, "!!") || // a lone !, which yaml.v3 resolves away
		s.Form == source.DoubleQuoted && scalar.HasSpecialEscape(s.text) ||
		s.Form == source.Plain && scalar.Ambiguous(s.Node.Value)
}

func (s subject) isTypedLiteral(st style.Style) bool {
	if !s.Converted || s.Type == schema.Untyped || st.Literals == style.LiteralsKeep {
		return false
	}
	switch literal := scalar.LiteralOf(s.Node.Value); s.Type {
	case schema.Boolean:
		return literal == scalar.Boolean
	case schema.Integer:
		return literal == scalar.Integer
	case schema.Number:
		return literal == scalar.Integer || literal == scalar.Decimal
	default:
		return literal != scalar.NoLiteral && st.Literals == style.LiteralsPlain
	}
}

func preferredQuote(st style.Style) scalar.Quote {
	if st.Quote == style.QuoteSingle {
		return scalar.Single
	}
	return scalar.Double
}

// enclose puts text in the quotes that st wants for s.
func (s subject) enclose(text string, st style.Style) string {
	quote := preferredQuote(st)
	if s.text[0] != byte(quote) && st.Escapes == style.EscapesAvoid && quote.Escapes(text) > quote.Other().Escapes(text) {
		quote = quote.Other()
	}
	return quote.Enclose(text)
}

// requoteLines changes only the ends of a scalar over several lines, and only
// if nothing between them is or would need an escape.
func (s subject) requoteLines(want treatment, st style.Style) string {
	inside := s.text
	switch {
	case want == kept, s.Form == source.DoubleQuoted, s.Form == source.Plain && s.Use == cfn.Data:
		return s.text
	case s.Form == source.SingleQuoted:
		inside = s.text[1 : len(s.text)-1]
	}
	quote := preferredQuote(st)
	if strings.ContainsAny(inside, `"\`) || strings.Contains(inside, "''") || quote.Escapes(inside) > 0 {
		return s.text
	}
	return quote.Enclose(inside)
}
