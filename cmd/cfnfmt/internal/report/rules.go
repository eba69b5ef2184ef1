package report

import (
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// Rules returns a description of every rule id that can appear in a report. The formatter's rules come first, then the
// kinds of difference that -compare finds, and then the kinds of error.
func Rules() []style.Rule { return append(style.Rules(), differencesAndErrors...) }

// differencesAndErrors describes the ids in a report that are not formatting rules: the kinds of difference that
// -compare finds, and the kinds of error. Each is described as a [style.Rule], so that -explain and the SARIF report
// can document it just as they document a rule.
var differencesAndErrors = []style.Rule{
	{
		ID: style.RuleID(format.Changed), Summary: "-compare found a different value in this place.",
		Reason: "Comments, quotes, layout, the form of functions and the order of keys do not count as differences. " +
			"A value's type counts, unless CloudFormation converts the value.",
	},
	{ID: style.RuleID(format.Added), Summary: "-compare found a key, an item or a template that is new."},
	{
		ID: style.RuleID(format.Removed), Summary: "-compare found that a key, an item or a template is gone.",
		Reason: "A removal is reported where the value used to be, and its path has the old file's indexes.",
	},
	{
		ID: style.RuleID(format.Respelled), Summary: "-compare found a difference that CloudFormation reads alike.",
		Reason: `Examples are 20 for "20" where a number is declared, a Sub for a Join, ` +
			`and a DependsOn in another order. ` +
			"Other tools can see such a difference, so it is a warning, which fails only under -strict.",
	},
	{
		ID: style.RuleID(format.Suppression), Summary: "-compare found a change to a comment that suppresses a scanner.",
		Reason: "A comment such as # checkov:skip deploys nothing, but it decides what a security check lets through. " +
			"It is a warning, which fails only under -strict.",
	},
	{ID: SyntaxError, Summary: "The file is not YAML, or not in UTF-8 or UTF-16, or cannot be converted."},
	{ID: InputLimit, Summary: "The file is past a limit on size, nesting, merged keys or % directives."},
	{ID: ConfigError, Summary: "A configuration file is unreadable or wrong."},
	{ID: FileError, Summary: "A path could not be read or written, or contains no template."},
	{ID: GitError, Summary: "Git could not read a revision, or tell what has changed."},
	{ID: UnsafeEdit, Summary: "The output failed verification and was discarded. This is a bug in cfnfmt."},
}
