package warnings

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// warnOfValue judges a plain scalar.
func (s *subject) warnOfValue() (edit.Edit, bool) {
	if value, comment, found := scalar.CutWideComment(s.written); found {
		return s.warnOfComment(value, comment), true
	}
	rule, reading := s.misreading()
	if rule == "" {
		return edit.Edit{}, false
	}
	spelling := scalar.Enclose(s.written, s.style)
	message := fmt.Sprintf("%s is read as %s; if it is text, write %s",
		text.Excerpt(s.written), reading, text.Excerpt(spelling))
	warning := edit.Edit{Span: s.Span, Rule: rule, Message: message}
	if s.file.Fits(s.Node, spelling) {
		warning.Replacement = spelling
	}
	return warning, true
}

// misreading returns the warning for s, and what the service takes s for.
func (s *subject) misreading() (rule style.RuleID, reading string) {
	if s.Tagged {
		return "", ""
	}
	if s.Type == schema.String {
		switch s.written {
		case "yes", "Yes", "YES", "on", "On", "ON":
			return style.YesNo, "true"
		case "no", "No", "NO", "off", "Off", "OFF":
			return style.YesNo, "false"
		}
	}
	if reading, ok := scalar.ReadLeadingZero(s.written); ok {
		return style.LeadingZero, reading
	}
	if reading, ok := scalar.ReadLossyNumber(s.written); ok && s.Type != schema.Integer && s.Type != schema.Number {
		return style.LossyNumber, reading
	}
	return "", ""
}

func (s *subject) warnOfComment(value, comment string) edit.Edit {
	message := text.Excerpt(comment) + " is part of the value, because the space before it is not an ordinary one; " +
		"write an ordinary space before #, or quote the value"
	warning := edit.Edit{Span: s.Span, Rule: style.WideSpaceComment, Message: message}
	// Elsewhere a real comment would swallow the rest of the line.
	if value != "" && !s.InFlow && !s.IsKey && !lex.SpansLines(s.written) {
		if spelling := scalar.Enclose(value, s.style); s.file.Fits(s.Node, spelling) {
			warning.Replacement = spelling + " " + comment
		}
	}
	return warning
}
