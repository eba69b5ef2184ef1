package format

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/style"
)

// Suggest returns the edits for a warning's suggested fix, in file order. It returns nil if the warning has no
// suggestion. The edits change what is deployed, so they are not verified, and a person must decide whether to apply
// them.
//
// Usually the result is just the warning's own edit. But the values of one parameter must be fixed together: its
// Default, its AllowedValues, and any value that Equals compares with the parameter. If the warning is about one of
// these values, the result also fixes the warnings about the others. For example, suppose that the parameter Enabled
// has "Default: yes". Quoting only that yes would break this comparison:
//
//	!Equals [!Ref Enabled, yes]
func (t *Template) Suggest(warning Finding) []Edit {
	span, ok := t.span(warning.Edit)
	if !ok || warning.Severity != SeverityWarning || warning.Replacement == "" {
		return nil
	}
	// If other values of the same parameter must be quoted too, use the quote character that this warning suggests.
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
