package quoting

import (
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A speller chooses the spelling of one scalar, which is the way that the scalar is written, including any quotes. The
// choice depends on the style, and on what the scalar is used for in the template (its role).
type speller struct {
	*syntax.Node
	*cfn.Role
	file    *syntax.File
	style   *style.Style
	written string // the current spelling, including any quotes
	// isMovedToBlock is true if the speller should assume that the scalar has been moved to block style. The speller
	// then ignores the text that currently surrounds the scalar.
	isMovedToBlock bool
}

// respell returns the rule that applies to the scalar, and the text that the scalar should have. If the scalar should
// not change, that text equals s.written and the rule is irrelevant.
//
// The order of the cases matters. It follows the section "How cfnfmt decides whether to quote" in docs/quoting.md.
func (s *speller) respell() (style.RuleID, string) {
	want := treatmentOf(s.Use, s.style)
	switch {
	case s.NeedsRepair && s.written[0] == '*':
		return style.QuoteWildcard, s.quote(s.written)
	case s.NeedsRepair:
		return style.QuoteDynamicReference, s.quote(s.written)
	case s.hasForeignTag():
		return "", s.written
	case s.Form == syntax.Plain && scalar.IsAmbiguous(s.Value):
		return s.respellAmbiguous()
	case s.Form == syntax.Plain && !s.needsQuotes(want), s.mustKeepSpelling():
		return "", s.written
	case lex.SpansLines(s.written):
		return s.quotingRule(want), s.requoteLines(want)
	case s.literalTreatment(s.Value) == plain && s.canRespell(s.Value):
		return style.PlainLiteral, s.Value
	case want == kept:
		return "", s.written
	case want == plain && s.isSimple() && s.canRespell(s.Value):
		return style.PlainString, s.Value
	}
	return s.quotingRule(want), s.quote(s.Value)
}

// needsQuotes reports whether an unquoted string must get quotes.
//
// Under "plain", a function's argument gets quotes unless it is simple in its place. The same argument would otherwise
// have two spellings, depending on whether its author had quoted it. For example, AWS::Region is not simple inside
// brackets, where several parsers reject it without quotes.
func (s *speller) needsQuotes(want treatment) bool {
	return want == quoted || s.needsQuotesForSymbol() ||
		want == plain && s.isArgument() && (!s.isSimple() || lex.SpansLines(s.written))
}

func (s *speller) isArgument() bool { return s.Use == cfn.Argument || s.Use == cfn.Name }

// quotingRule returns the rule to report when the scalar gains quotes or changes its quote character.
func (s *speller) quotingRule(want treatment) style.RuleID {
	switch {
	case want == quoted && s.Use != cfn.Data:
		return style.IntrinsicQuote
	case s.Form != syntax.Plain:
		return style.QuoteStyle
	case want == quoted:
		return style.QuotedString
	case !s.needsQuotesForSymbol():
		return style.IntrinsicQuote
	}
	return style.QuoteSymbols
}

// hasForeignTag reports whether the scalar has a tag that is not an intrinsic function, such as !!str, !Rain::Embed or
// a lone "!".
func (s *speller) hasForeignTag() bool { return s.Use == cfn.Foreign || s.Tagged && s.Tag == "" }

// canRespell reports whether the scalar can be replaced with the given spelling without changing how the surrounding
// text is parsed.
func (s *speller) canRespell(spelling string) bool {
	return s.isMovedToBlock || s.file.CanRespell(s.Node, spelling)
}

// mustKeepSpelling reports whether the scalar must stay as it is written, whatever the style. There are two such cases:
//   - The scalar contains an escape such as \n or \u00e9, which works only in double quotes.
//   - The scalar is a placeholder that another tool replaces. The replacement might rely on the current quotes.
func (s *speller) mustKeepSpelling() bool {
	return s.Form == syntax.DoubleQuoted && scalar.HasSpecialEscape(s.written) || s.IsPlaceholder(s.Value)
}

// isSimple reports whether the string can be written without quotes. Every parser must still read the same string, and
// the setting "symbols: quoted" must not apply to the string.
func (s *speller) isSimple() bool {
	value, inFlow := s.Value, s.InFlow && !s.isMovedToBlock
	if s.IsSubText && !inFlow {
		value = hideSubVariables(value)
	}
	return scalar.IsSimple(value, inFlow) && !s.needsQuotesForSymbol()
}

// subVariable matches a variable that Sub itself replaces, such as ${AWS::Region} or ${Queue.Arn}, and the start of the
// escape ${!Name}. It does not match another tool's variable, such as the Serverless Framework's ${self:service}.
var subVariable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\$\{(?:!|(?:AWS::)?[A-Za-z0-9]+(?:\.[\w.]+)?\})`)
})

// hideSubVariables replaces each of Sub's own variables with a harmless character. A variable normally makes a string
// need quotes, because another tool might insert any text there. CloudFormation inserts its text only after the YAML
// has been read.
func hideSubVariables(text string) string { return subVariable().ReplaceAllLiteralString(text, "$") }

// needsQuotesForSymbol reports whether the setting "symbols: quoted" applies to the scalar. The setting covers one-line
// values that contain a wildcard or pattern character, such as * or ^.
func (s *speller) needsQuotesForSymbol() bool {
	return s.style.Symbols == style.SymbolsQuoted && !s.IsKey &&
		scalar.HasSymbol(s.Value) && !lex.SpansLines(s.written)
}

// quote returns the given value in quotes. A scalar that already has the style's preferred quotes keeps them, unless
// the style says "escapes: fewest". Otherwise [scalar.AddQuotes] chooses the quote character that suits the value.
func (s *speller) quote(value string) string {
	preferred := scalar.PreferredQuote(s.style)
	switch isPreferred := s.written[0] == byte(preferred); {
	case isPreferred && s.written[1:len(s.written)-1] == value:
		return s.written // It needs no escapes, so no other quotes could be better.
	case isPreferred && s.style.Escapes != style.EscapesFewest:
		return preferred.Enclose(value)
	}
	return scalar.AddQuotes(value, s.style)
}

// requoteLines returns the new text for a scalar that spans several lines. Only the quotes at the two ends are added or
// replaced, and the text between them stays the same. The scalar is returned unchanged if it contains an escape, or if
// it would need an escape inside the new quotes.
func (s *speller) requoteLines(want treatment) string {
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
