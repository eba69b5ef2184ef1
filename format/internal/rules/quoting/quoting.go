// Package quoting decides how each scalar is spelled: unquoted, in single quotes or in double quotes. It also repairs
// the unquoted wildcards and dynamic references that CloudFormation rejects.
//
// The main pass is [Scalars]. It first chooses the spelling of each scalar (respell.go and literals.go). It then drops
// any edits that would leave one parameter with values of different types (parameters.go and anchors.go). A pass that
// moves scalars can ask in advance how a scalar will be spelled (predict.go).
package quoting

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Scalars is the pass that adds, removes or changes the quotes of each scalar, as the style asks. It skips a scalar
// that has a warning, because only the author can say what such a scalar was meant to be.
//
//	'Name': !Sub '${A}-b'   →   Name: !Sub "${A}-b"
var Scalars = pass.Pass{IsWanted: func(*pass.File) bool { return true }, Run: scalars, KeepsTree: true}

// MovedScalars is a second run of the [Scalars] pass, after the passes that wrap lines and reorder keys. Those passes
// change the text around a scalar, and that text can decide whether the scalar needs quotes.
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

// scalars returns an edit for each scalar that is not written as the style asks. It skips the scalars that a directive
// protects, and those outside the lines being formatted.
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
		// A "# cfnfmt:" directive protects a scalar from the style rules. It does not prevent a repair, which adds the
		// quotes that CloudFormation requires.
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

// Repairs returns the edits that fix errors, without the style edits that [Scalars] also makes. Each edit adds the
// missing quotes to a wildcard or a dynamic reference.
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

// mayChange reports whether n is a scalar that some style might rewrite. It is a quick filter that rejects most nodes:
// collections, block scalars, and unquoted keys that are valid without quotes.
func mayChange(n *syntax.Node, role *cfn.Role) bool {
	return n.IsQuoted() || n.Form == syntax.Plain && (role.Use != cfn.Key || n.NeedsRepair)
}

// edit returns the edit that replaces the scalar with the given spelling. If the edit fixes an error, its message also
// explains the error.
func (s *speller) edit(rule style.RuleID, spelling string) edit.Edit {
	message := "use " + text.Excerpt(spelling)
	switch rule {
	case style.QuoteWildcard:
		message += ": an unquoted * starts an alias"
	case style.QuoteDynamicReference:
		message += ": an unquoted { starts a mapping"
	}
	return edit.Edit{Span: s.Span, Replacement: spelling, Rule: rule, Message: message}
}
