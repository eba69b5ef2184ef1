// Package quoting is the pass that decides how each scalar is spelled.
package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Scalars respells each scalar that the style writes otherwise. It leaves alone
// those inside a warning, where the author must say what was meant.
//
//	'Name': !Sub '${A}-b'   →   Name: !Sub "${A}-b"
var Scalars = pass.Pass{IsWanted: func(*pass.File) bool { return true }, Run: scalars, KeepsTree: true}

// MovedScalars is [Scalars] once more, after the passes that give scalars other neighbours.
var MovedScalars = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Width != style.WidthKeep || f.Style.Order != style.OrderKeep },
	Run: func(f *pass.File) ([]edit.Edit, error) {
		if f.File == f.Input {
			return nil, nil // Scalars has seen this version
		}
		return scalars(f)
	},
	KeepsTree: true,
}

func scalars(f *pass.File) ([]edit.Edit, error) {
	t, allowed, warnings := f.Template(), f.Scope, f.Warnings()
	var edits []edit.Edit
	var retyped parameters
	for n, role := range t.All() {
		if !mayChange(n, role) {
			continue
		}
		for len(warnings) > 0 && warnings[0].End <= n.Start {
			warnings = warnings[1:]
		}
		if isWarned := len(warnings) > 0 && warnings[0].Start < n.End; isWarned && !n.NeedsRepair {
			continue
		}
		s := subject{Node: n, Role: role, file: t.File, style: f.Style, written: t.Slice(n.Span)}
		rule, spelling := s.respell()
		if spelling == s.written || !t.CanRespell(n, spelling) {
			continue
		}
		isAllowed := allowed.TouchesLimit(n.Span) && (n.NeedsRepair || !allowed.IsExempt(n.Start))
		if s.isRetypedBy(spelling) {
			retyped = append(retyped, retyping{value: n, isAllowed: isAllowed})
		}
		if isAllowed {
			if edits == nil {
				// A guess that spares most templates the cost of growing the slice.
				edits = make([]edit.Edit, 0, len(t.Nodes)/5)
			}
			edits = append(edits, s.edit(rule, spelling))
		}
	}
	return retyped.allOrNone(t, edits), nil
}

// Repairs returns the edits of [Scalars] that are repairs.
func Repairs(f *pass.File) []edit.Edit {
	var edits []edit.Edit
	for _, n := range f.Repairs {
		if f.Scope.TouchesLimit(n.Span) {
			s := subjectOf(f, n)
			edits = append(edits, s.edit(s.respell()))
		}
	}
	return edits
}

// mayChange is false for most nodes: no style respells a collection, a block scalar or a plain key.
func mayChange(n *syntax.Node, role *cfn.Role) bool {
	return n.IsQuoted() || n.Form == syntax.Plain && (role.Use != cfn.Key || n.NeedsRepair)
}

func (s *subject) edit(rule style.RuleID, spelling string) edit.Edit {
	message := "use " + text.Excerpt(spelling)
	switch rule {
	case style.QuoteWildcard:
		message += ": a bare * starts an alias"
	case style.QuoteDynamicReference:
		message += ": a bare { starts a mapping"
	}
	return edit.Edit{Span: s.Span, Replacement: spelling, Rule: rule, Message: message}
}
