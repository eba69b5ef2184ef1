package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/style"
)

// respellAmbiguous handles an unquoted scalar that at least one YAML parser reads as a number, a boolean, a date or
// null. It returns the rule that applies, and the text that the scalar should have. Quoting such a scalar changes its
// type, so the text changes only where CloudFormation is known to treat the old and the new text the same.
func (s *speller) respellAmbiguous() (style.RuleID, string) {
	if s.Tagged {
		return "", s.written
	}
	if s.style.Versions == style.VersionsQuoted && s.IsVersion {
		return style.QuoteVersion, s.quote(s.Value)
	}
	rule, literal := style.QuotedLiteral, s.written
	if lower, ok := s.BooleanOf(s.written); ok && lower != s.written && s.style.Booleans == style.BooleansLower {
		rule, literal = style.LowercaseBoolean, lower
	}
	if s.literalTreatment(literal) == quoted {
		if spelling := s.quote(literal); s.canRespell(spelling) {
			return rule, spelling
		}
	}
	return rule, literal
}

// literalTreatment returns whether the style wants a number or boolean quoted, unquoted or kept as it is. The value is
// always kept where quotes could change what is deployed. A value that is not a number or boolean is kept too.
func (s *speller) literalTreatment(value string) treatment {
	switch {
	case s.ComparesLiteral(value):
		return forEquals[s.style.Equals]
	case s.style.Literals == style.LiteralsKeep, !s.ConvertsLiteral(value),
		s.style.KeepParameterQuotes && s.Zone == cfn.InParameters:
		return kept
	case s.Type.IsText():
		return forLiteralsAsText[s.style.Literals]
	}
	return plain
}
