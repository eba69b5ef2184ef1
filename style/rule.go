package style

import "slices"

// A RuleID names a rule in reports and configuration. It never changes.
type RuleID string

// A Kind says what formatting does about a rule.
type Kind string

// The kinds of rule.
const (
	// KindStyle rules change how a template is written, and keep what is deployed.
	KindStyle Kind = "style"
	// KindRepair rules quote text that CloudFormation rejects, under every style.
	KindRepair Kind = "repair"
	// KindWarning rules only report, because the fix would change what is deployed.
	KindWarning Kind = "warning"
)

// A Rule documents one check.
type Rule struct {
	ID      RuleID
	Kind    Kind
	Summary string // one line
	Reason  string // one paragraph

	// Before is a template fragment that breaks the rule, and After is the
	// same fragment put right. Both are empty for [SizeLimit].
	Before, After string

	// May is what the rule's edits may change, besides how a string is quoted.
	May Changes
	// Keys lists the settings that govern a style rule, as in "indent, lists".
	Keys string

	// FixTitle names a warning's suggestion in an editor's menu, as in "Remove the colon".
	// It is empty for other rules, and for a warning that never has a suggestion.
	FixTitle string
	// NoIgnoreComment says that editors do not offer a "# cfnfmt: ignore" comment for this rule's findings. No
	// directive silences a repair, and a finding about whole lines or the whole file has no one line for the comment.
	NoIgnoreComment bool
}

// Changes is a set of things that an edit may change. Output that differs from
// its input in anything else is refused.
type Changes uint16

// The changes, from the least to the greatest.
const (
	ChangeType     Changes = 1 << iota // a literal's type, where the service reads both alike
	ChangeSpace                        // the white space between tokens
	ChangeFunction                     // a function's form, short or long
	ChangeBrackets                     // whether a collection is in brackets
	ChangeLiteral                      // a quoted scalar into a literal block
	ChangeJoin                         // a Join into the Sub that gives the same string
	ChangeOrder                        // the order of the keys that CloudFormation names
)

// Has reports whether c holds all of other.
func (c Changes) Has(other Changes) bool { return c&other == other }

// Rules returns every rule: the style rules, the repairs, then the warnings.
func Rules() []Rule { return slices.Clone(rules) }

// Lookup returns the rule with the given id.
func Lookup(id RuleID) (Rule, bool) {
	for i := range rules {
		if rules[i].ID == id {
			return rules[i], true
		}
	}
	return Rule{}, false
}
