package format

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/style"
)

// Suggest returns the edits that carry out a warning's suggestion, in file order, or nil if it has no suggestion. The
// edits change what is deployed, so a person must choose them, and they are not verified.
//
// Usually the result is the warning's own edit. But a parameter's Default, its AllowedValues and the values that Equals
// compares it with are quoted all together, because they match only while all are quoted or all are unquoted.
func (t *Template) Suggest(warning Finding) []Edit {
	span, ok := t.span(warning.Edit)
	if !ok || warning.Severity != SeverityWarning || warning.Replacement == "" {
		return nil
	}
	// The other suggestions of the group use the same quote character as this warning's.
	var s style.Style
	if strings.HasPrefix(warning.Replacement, "'") {
		s.Quote = style.QuoteSingle
	}
	group := warnings.Group(t.tree, s, span)
	if group == nil {
		return []Edit{warning.Edit}
	}
	var edits []Edit
	for _, member := range group {
		if member.Replacement == "" {
			return nil
		}
		edits = append(edits, t.edit(member))
	}
	return edits
}
