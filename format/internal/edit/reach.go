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
)

// ReachOf returns the reach of a rule. That of an unknown rule is the least.
func ReachOf(style.RuleID) Reach { return Quoting }

func (e Edit) furthestRule() style.RuleID { return cmp.Or(e.Folded, e.Rule) }

func (e Edit) reach() Reach { return ReachOf(e.furthestRule()) }
