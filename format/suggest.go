package format

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/style"
)

// Suggest returns the edits that take a warning's suggestion, in file order.
// They change what is deployed, so they are for a person to choose, and are not
// verified. It returns none if there is no suggestion.
//
// Most often that is the warning's own edit. A parameter's Default, its
// AllowedValues and what Equals compares it with are quoted all together,
// because they match only while they are spelled alike.
func (t *Template) Suggest(warning Finding) []Edit {
	span, ok := t.span(warning.Edit)
	if !ok || warning.Severity != SeverityWarning || warning.Replacement == "" {
		return nil
	}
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
