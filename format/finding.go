package format

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Position is a place in the input. LF, CRLF and CR each end a line.
type Position struct {
	Offset int // the byte offset, from 0; a byte order mark counts
	Line   int // the line number, from 1
	Column int // the column in code points, from 1; a byte order mark does not count
}

// String returns "line:column".
func (p Position) String() string { return fmt.Sprintf("%d:%d", p.Line, p.Column) }

// An Edit replaces the text from Start up to End.
type Edit struct {
	Start, End  Position
	Replacement string // UTF-8, whatever the input's encoding
}

// A Severity says whether formatting fixes a finding, or only reports it.
type Severity string

// The severities.
const (
	// SeverityStyle marks a finding that formatting fixes. This includes repairs: fixes without which the template does
	// not deploy, such as quoting the * in "Action: *".
	SeverityStyle Severity = "style"
	// SeverityWarning marks a probable mistake that formatting does not fix, because the fix would change what is
	// deployed. The finding's edit is only a suggestion. An empty Replacement means that there is no suggestion.
	SeverityWarning Severity = "warning"
)

// A Finding is one place where a template breaks a rule.
type Finding struct {
	// Edit fixes the finding. The edits of two findings overlap only if one is a warning, or is a repair that the other
	// edit also makes. An example is an unquoted * inside a block that is reindented.
	Edit
	// At is the position to show to a user. It is after Start if the edit begins with the white space before a value.
	At       Position
	Rule     style.RuleID
	Severity Severity
	Message  string // a one-line message that tells the user what to write instead

	// merged has the kinds of change that the edit may make beyond those of Rule. The edits of several rules become one
	// finding if they touch, because one might be unsafe without the others.
	merged edit.Changes
	// retypings has the edits of the same check that may add or remove the quotes of a number or boolean. It is nil
	// unless this finding is such an edit. See [Template.withPartners].
	retypings *[]edit.Edit
}
