package format

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/style"
)

// Suggest returns the edits that make the fix which a warning suggests, in file order. It returns nil if the warning
// has no suggestion. The edits change what is deployed, so they are not verified, and a person must decide whether to
// apply them.
//
// Usually the result is the warning's own edit. The exception is a warning that quotes one value of a parameter. The
// related values are then quoted too: the parameter's Default, its AllowedValues, and any value that an Equals function
// compares with the parameter. Those values match only while all are quoted or all are unquoted.
func (t *Template) Suggest(warning Finding) []Edit {
	span, ok := t.span(warning.Edit)
	if !ok || warning.Severity != SeverityWarning || warning.Replacement == "" {
		return nil
	}
	// If related values must be quoted too, give them the same quote character that this warning suggests.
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
