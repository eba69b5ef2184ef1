package style

import "slices"

// A RuleID names a rule in reports and configuration. A rule's id never changes between versions.
type RuleID string

// A Kind says what formatting does where a template breaks a rule.
type Kind string

// The kinds of rule.
const (
	// KindStyle rules change how a template is written, and keep what is deployed.
	KindStyle Kind = "style"
	// KindRepair rules add the quotes without which CloudFormation rejects a value. They apply in every style.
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

	// Before is a template fragment that breaks the rule, and After is the corrected fragment. Both are empty for
	// [SizeLimit], which has no small example.
	Before, After string

	// May is the set of changes that the rule's edits may make. Every rule may also change how a string is quoted.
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

// Changes is a set of the kinds of change that an edit may make. The formatter rejects output that differs from its
// input in any other way.
type Changes uint16

// The kinds of change, from the smallest to the largest.
const (
	ChangeType     Changes = 1 << iota // quoting or unquoting a number or boolean, where CloudFormation accepts both
	ChangeSpace                        // changing the white space between tokens
	ChangeFunction                     // switching a function between its short and long forms
	ChangeBrackets                     // switching a collection between flow style and block style
	ChangeLiteral                      // rewriting a quoted scalar as a literal block
	ChangeJoin                         // rewriting a Join as the Sub that gives the same string
	ChangeOrder                        // reordering the keys that CloudFormation defines
)

// Has reports whether c contains every change in other.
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
