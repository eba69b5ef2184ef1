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

	// Keys lists the configuration keys that control a style rule.
	Keys []string

	// FixTitle is the title that an editor's menu shows for a warning's suggested fix, such as "Remove the colon". It
	// is empty if the rule is not a warning, or never suggests a fix.
	FixTitle string
	// NoIgnoreComment is true if editors should not offer to add a "# cfnfmt: ignore" comment for this rule's findings.
	// It is set for repairs, which cannot be silenced. It is also set for rules such as [Indentation] and [SizeLimit],
	// whose findings have no single line to put the comment on.
	NoIgnoreComment bool
}

// Rules returns every rule: the style rules, the repairs, then the warnings.
func Rules() []Rule {
	all := slices.Clone(rules)
	for i := range all {
		all[i].Keys = slices.Clone(all[i].Keys)
	}
	return all
}

// Lookup returns the rule with the given id. The caller must not modify the rule's Keys.
func Lookup(id RuleID) (Rule, bool) {
	for i := range rules {
		if rules[i].ID == id {
			return rules[i], true
		}
	}
	return Rule{}, false
}
