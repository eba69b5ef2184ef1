package quoting

import (
	"github.com/cfnfmt/cfnfmt/style"
)

// respellAmbiguous is respell for a plain scalar that some reader takes for no
// string. It changes only where the service is known to read both spellings alike.
func (s *subject) respellAmbiguous() (style.RuleID, string) {
	if s.Tagged {
		return "", s.written
	}
	if s.style.Versions == style.VersionsQuoted && s.IsVersion {
		return style.QuoteVersion, s.enclose(s.Value)
	}
	rule, literal := style.QuotedLiteral, s.written
	if lower, ok := s.BooleanOf(s.written); ok && lower != s.written && s.style.Booleans == style.BooleansLower {
		rule, literal = style.LowercaseBoolean, lower
	}
	if s.literalTreatment(literal) == quoted {
		if spelling := s.enclose(literal); s.fits(spelling) {
			return rule, spelling
		}
	}
	return rule, literal
}

// literalTreatment says what the style wants if value is a number or boolean
// whose quotes make no difference here. For any other value it is kept.
func (s *subject) literalTreatment(value string) treatment {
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
