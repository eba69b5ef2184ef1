package edit

import "github.com/cfnfmt/cfnfmt/style"

// Changes is a bit set of the kinds of change that an edit is allowed to make. The verifier rejects an output that
// differs from the input in any other way. Every edit is allowed to change how a string is quoted.
type Changes uint8

// The kinds of change.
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

// allowedChanges returns the kinds of change that a rule is allowed to make.
func allowedChanges(id style.RuleID) Changes {
	switch id {
	case style.PlainLiteral, style.QuotedLiteral, style.LowercaseBoolean, style.QuoteVersion:
		return ChangeType
	case style.Indentation, style.TokenSpacing, style.TrailingSpace, style.FinalNewline, style.ExtraBlankLines,
		style.CommentAlignment:
		return ChangeSpace
	case style.FunctionForm:
		return ChangeSpace | ChangeFunction
	case style.FlowLines, style.LineWidth:
		return ChangeSpace | ChangeBrackets
	case style.LiteralBlock:
		return ChangeSpace | ChangeLiteral
	case style.JoinAsSub:
		return ChangeSpace | ChangeJoin
	case style.KeyOrder:
		return ChangeSpace | ChangeOrder
	}
	return 0
}
