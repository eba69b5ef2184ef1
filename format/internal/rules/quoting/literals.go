package quoting

import (
	"github.com/cfnfmt/cfnfmt/style"
)

// respellAmbiguous returns the rule and the spelling for an unquoted scalar that some parser reads as a number, a
// boolean, a date or null. Quoting such a scalar changes its type, so the spelling changes only where CloudFormation is
// known to treat the old and new spellings the same.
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

// literalTreatment returns whether the style wants value quoted or unquoted, if value is a number or boolean that
// deploys the same either way at this position. For any other value it returns kept.
func (s *speller) literalTreatment(value string) treatment {
	switch {
	case s.ComparesLiteral(value):
		return forEquals[s.style.Equals]
	case s.style.Literals == style.LiteralsKeep, !s.ConvertsLiteral(value):
		return kept
	case s.Type.IsText():
		return forLiteralsAsText[s.style.Literals]
	}
	return plain
}
