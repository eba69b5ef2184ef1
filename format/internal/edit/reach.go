package edit

import (
	"cmp"

	"github.com/cfnfmt/cfnfmt/style"
)

// A Reach is how much of a file a rule's edits may change. Each includes those before it.
type Reach uint8

// The reaches.
const (
	Quoting Reach = iota // the spelling of scalars
	Layout               // white space
	Forms                // how the tree is written: tags or keys, brackets or blocks
)

// ReachOf returns the reach of a rule. That of an unknown rule is the least.
func ReachOf(rule style.RuleID) Reach {
	switch rule {
	case style.Indentation, style.TokenSpacing, style.TrailingSpace, style.FinalNewline, style.ExtraBlankLines,
		style.CommentAlignment:
		return Layout
	case style.FunctionForm, style.FlowLines:
		return Forms
	}
	return Quoting
}

// Retypes reports whether a rule's edit may change what YAML takes a scalar
// for, by itself or by an edit that was folded into it.
func Retypes(rule style.RuleID) bool {
	switch rule {
	case style.PlainLiteral, style.QuotedLiteral, style.LowercaseBoolean, style.QuoteVersion:
		return true
	}
	return ReachOf(rule) > Quoting
}

func (e Edit) furthestRule() style.RuleID { return cmp.Or(e.Folded, e.Rule) }

func (e Edit) reach() Reach { return ReachOf(e.furthestRule()) }
