// Package quoting decides how each scalar is spelled: unquoted, in single quotes or in double quotes. It also repairs
// the unquoted wildcards and dynamic references that CloudFormation rejects.
//
// [Scalars] is the pass. It asks a speller (respell.go and literals.go) for the spelling of each scalar, and then drops
// the edits that would give the values of one parameter different types (parameters.go and anchors.go). Passes that
// move scalars can ask in advance how a scalar will be spelled (predict.go).
package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Scalars rewrites each scalar whose spelling differs from what the style wants. It skips a scalar that overlaps a
// warning, because only the author can say what was meant there.
//
//	'Name': !Sub '${A}-b'   →   Name: !Sub "${A}-b"
var Scalars = pass.Pass{IsWanted: func(*pass.File) bool { return true }, Run: scalars, KeepsTree: true}

// MovedScalars checks the spelling of every scalar a second time, after the passes that wrap lines and reorder keys.
// Whether a scalar needs quotes depends on the text around it, which those passes change.
var MovedScalars = pass.Pass{
	IsWanted: func(f *pass.File) bool { return f.Style.Width != style.WidthKeep || f.Style.Order != style.OrderKeep },
	Run: func(f *pass.File) ([]edit.Edit, error) {
		if f.File == f.Input {
			return nil, nil // No pass has edited the file, so Scalars has already checked this text.
		}
		return scalars(f)
	},
	KeepsTree: true,
}

// scalars returns an edit for each scalar in f that should be respelled and that the scope allows to change.
func scalars(f *pass.File) ([]edit.Edit, error) {
	t, allowed, warnings := f.Template(), f.Scope, f.Warnings()
	var edits []edit.Edit
	var retyped retypings
	for n, role := range t.All() {
		if !mayChange(n, role) {
			continue
		}
		// Nodes and warnings are both in file order, so a warning that ends before this node is no longer needed.
		for len(warnings) > 0 && warnings[0].End <= n.Start {
			warnings = warnings[1:]
		}
		if isWarned := len(warnings) > 0 && warnings[0].Start < n.End; isWarned && !n.NeedsRepair {
			continue
		}
		s := speller{Node: n, Role: role, file: t.File, style: f.Style, written: t.Slice(n.Span)}
		rule, spelling := s.respell()
		if spelling == s.written || !t.CanRespell(n, spelling) {
			continue
		}
		// A directive exempts a scalar from the style rules, but not from a repair.
		isAllowed := allowed.TouchesLimit(n.Span) && (n.NeedsRepair || !allowed.IsExempt(n.Start))
		if s.isRetypedBy(spelling) {
			retyped = append(retyped, retyping{value: n, isAllowed: isAllowed})
		}
		if isAllowed {
			if edits == nil {
				// This capacity is an estimate that avoids growing the slice for most templates.
				edits = make([]edit.Edit, 0, len(t.Nodes)/5)
			}
			edits = append(edits, s.edit(rule, spelling))
		}
	}
	return retyped.allOrNone(t, edits), nil
}

// Repairs returns only the edits of [Scalars] that fix an error, by quoting a wildcard or a dynamic reference.
func Repairs(f *pass.File) []edit.Edit {
	var edits []edit.Edit
	for _, n := range f.Repairs {
		if f.Scope.TouchesLimit(n.Span) {
			s := newSpeller(f, n)
			edits = append(edits, s.edit(s.respell()))
		}
	}
	return edits
}

// mayChange reports whether any style could respell n. It is a quick filter that rejects most nodes: collections, block
// scalars, and unquoted keys that need no repair.
func mayChange(n *syntax.Node, role *cfn.Role) bool {
	return n.IsQuoted() || n.Form == syntax.Plain && (role.Use != cfn.Key || n.NeedsRepair)
}

// edit returns the edit that replaces the scalar with spelling. The message of a repair also explains the error.
func (s *speller) edit(rule style.RuleID, spelling string) edit.Edit {
	message := "use " + text.Excerpt(spelling)
	switch rule {
	case style.QuoteWildcard:
		message += ": a bare * starts an alias"
	case style.QuoteDynamicReference:
		message += ": a bare { starts a mapping"
	}
	return edit.Edit{Span: s.Span, Replacement: spelling, Rule: rule, Message: message}
}
