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
	Edit
	Rule     style.RuleID
	Severity Severity
	Message  string // a one-line message that tells the user what to write instead

	// When the edits of several rules touch each other, they are combined (folded) into one finding, because one edit
	// might be unsafe without the others. The Rule field names only one of those rules. Folded and Also describe the
	// rest, and are empty in any other finding.
	//
	// Folded names the rule that may make the largest kind of change, in the order of the [style.Changes] constants.
	// For example, if Rule changes white space and another of the rules reorders keys, Folded names that other rule.
	// Folded is empty if no other rule may make a larger change than Rule.
	Folded style.RuleID
	// Also contains the kinds of change that the other combined rules allow and Rule does not. [Finding.May] includes
	// them in its result.
	Also style.Changes

	// Held is true for a repair that lies inside an earlier and larger finding, whose edit already makes the repair. An
	// example is an unquoted * in a block that is being reindented. The * still gets its own finding, because the
	// template does not deploy until it is quoted. To quote the * without reindenting the block, use the Edit of the
	// held finding.
	Held bool

	// Subject is the position of the value that the edit rewrites. It is set only if the edit starts in the white space
	// before that value, which is often at the end of the line above. Otherwise Subject is the zero Position.
	Subject Position
}

// Place returns the position at which to show the finding to a user: Subject if that is set, and otherwise Start.
func (f Finding) Place() Position { return cmp.Or(f.Subject, f.Start) }

// May returns the kinds of change that the finding's edit is allowed to make. If the finding combines the edits of
// several rules, the result covers all of those rules.
func (f Finding) May() style.Changes {
	return edit.Edit{Rule: f.Rule, Folded: f.Folded, Also: f.Also}.May()
}

// Applies reports whether formatting makes the finding's edit. It is false for a warning and for a [Finding.Held]
// finding. If Applies is true for two findings from the same check, their edits do not overlap.
func (f Finding) Applies() bool { return f.Severity != SeverityWarning && !f.Held }
