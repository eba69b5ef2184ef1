package style

import "slices"

// A RuleID names a rule in reports and configuration. A rule's id never changes between versions.
type RuleID string

// A Kind classifies a rule by what the formatter does when a template breaks that rule.
type Kind string

// The kinds of rule.
const (
	// KindStyle is for rules that change how a template is written, without changing what is deployed.
	KindStyle Kind = "style"
	// KindRepair is for rules that add missing quotes to a value that CloudFormation would otherwise reject. These
	// rules apply in every style.
	KindRepair Kind = "repair"
	// KindWarning is for rules that only report a problem, because the fix would change what is deployed.
	KindWarning Kind = "warning"
)

// A Rule describes one of the checks that the formatter makes.
type Rule struct {
	ID      RuleID
	Kind    Kind
	Summary string // what the rule asks for, in one line
	Reason  string // why the rule exists, in one paragraph

	// Before and After are an example. Before is a template fragment that breaks the rule, and After is the corrected
	// fragment. Both fields are empty for the rule [SizeLimit], which has no small example.
	Before, After string

	// May is the set of changes that the rule's edits are allowed to make. In addition, every rule is allowed to change
	// how a string is quoted.
	May Changes
	// Keys lists the configuration keys that control a style rule, as in "indent, lists".
	Keys string

	// FixTitle is the title that an editor's menu shows for a warning's suggested fix, such as "Remove the colon". It
	// is empty if the rule is not a warning, or never suggests a fix.
	FixTitle string
	// NoIgnoreComment is true if editors should not offer to add a "# cfnfmt: ignore" comment for this rule's findings.
	// It is set for repairs, which cannot be silenced. It is also set for rules such as [Indentation] and [SizeLimit],
	// whose findings have no single line to put the comment on.
	NoIgnoreComment bool
}

// Changes is a bit set of the kinds of change that an edit is allowed to make. The formatter rejects its own output if
// the output differs from the input in any other way.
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

// Has reports whether the set c contains all of the given changes.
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
