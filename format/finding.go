package format

import (
	"cmp"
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

// A Severity says whether formatting acts on a finding.
type Severity string

// The severities.
const (
	// SeverityStyle marks an edit that formatting makes. Repairs have this severity too.
	SeverityStyle Severity = "style"
	// SeverityWarning marks a probable mistake that formatting leaves alone. The finding's edit is only a suggestion,
	// because it changes what is deployed. An empty Replacement means that there is no suggestion.
	SeverityWarning Severity = "warning"
)

// A Finding is one place where a template breaks a rule.
type Finding struct {
	Edit
	Rule     style.RuleID
	Severity Severity
	Message  string // one line that says what to write

	// Edits that touch each other are folded into one finding, because one may be unsafe without the other. If a folded
	// edit may change more than Rule allows, Folded is the rule of that edit. Otherwise Folded is empty.
	Folded style.RuleID
	// Also is the set of changes that the folded edits may make, beyond the changes that Rule allows.
	Also style.Changes

	// Held marks a repair that an earlier, larger finding already makes as part of its edit. The repair is still
	// reported on its own, because the template does not deploy without it. Its Edit lies inside the larger finding's
	// edit, and serves to make only the repair.
	Held bool

	// An edit that rewrites a value may start with the white space before the value, often at the end of the line
	// above. Subject is then the position of the value itself. Otherwise it is the zero Position.
	Subject Position
}

// Place returns where to show the finding to a person.
func (f Finding) Place() Position { return cmp.Or(f.Subject, f.Start) }

// May returns the kinds of change that the finding's edit is allowed to make, including any edits folded into it.
func (f Finding) May() style.Changes {
	return edit.Edit{Rule: f.Rule, Folded: f.Folded, Also: f.Also}.May()
}

// Applies reports whether formatting makes the finding's edit. The edits of such findings never overlap.
func (f Finding) Applies() bool { return f.Severity != SeverityWarning && !f.Held }
