package compare

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isRespelled reports whether CloudFormation treats two different values alike at the current path. That must be so at
// the value's position in both files. The verifier has its own, stricter tests, so nothing here lets a rule do more.
func (c *comparer) isRespelled(before, after meaning.Value) bool {
	return c.isRetyped(before, after) ||
		c.before.isJoinRewrittenAs(before, c.after, after) || c.after.isJoinRewrittenAs(after, c.before, before) ||
		c.isDependsOn(before, after) &&
			(c.before.isListOfOnly(before, c.after, after) || c.after.isListOfOnly(after, c.before, before))
}

// isRetyped reports whether a number or boolean gained or lost its quotes where CloudFormation converts it.
func (c *comparer) isRetyped(before, after meaning.Value) bool {
	if !isUntaggedScalar(before) || !isUntaggedScalar(after) {
		return false
	}
	oldScalar, newScalar := before.Scalar(), after.Scalar()
	return meaning.IsRetyped(oldScalar, newScalar, c.before.Role(before.Node)) &&
		meaning.IsRetyped(oldScalar, newScalar, c.after.Role(after.Node))
}

func isUntaggedScalar(v meaning.Value) bool {
	return v.Kind == syntax.Scalar && !v.Tagged && v.IsWhole()
}

// isJoinRewrittenAs reports whether join is a Join, and v, a value in the other file, is a Sub or a scalar that
// produces the same string. The Join must be one that the setting "joins: sub" may rewrite, or one that it leaves only
// because the Sub needs an escape.
func (s *side) isJoinRewrittenAs(join meaning.Value, other *side, v meaning.Value) bool {
	role := other.Role(v.Node)
	if join.Call().Name != cfn.Join || v.Call().Name == cfn.Join || !role.AllowsSub {
		return false
	}
	_, mayRewrite := s.joins.Check(join)
	needsEscape := isSubWithEscape(v) && s.Role(join.Node).AllowsSub && !join.ContainsAnchor
	return (mayRewrite || needsEscape) && meaning.GivesSameString(join, v, role)
}

// isSubWithEscape reports whether v is a Sub that writes the literal text ${VAR} as ${!VAR}. A Sub that contains $${ is
// left out, because some tools read that as another kind of escape.
func isSubWithEscape(v meaning.Value) bool {
	call := v.Call()
	return call.Name == cfn.Sub &&
		strings.Contains(call.Operand.Value, "${!") && !strings.Contains(call.Operand.Value, "$${")
}

// isDependsOn reports whether two values are the DependsOn of a resource, whose order means nothing. It reports false
// at or under an anchor, because an alias may use the same list in a place where the order matters.
func (c *comparer) isDependsOn(before, after meaning.Value) bool {
	return c.path.isDependsOn() && !isUnderAnchor(before.Node) && !isUnderAnchor(after.Node)
}

func isUnderAnchor(n *syntax.Node) bool {
	for ; n != nil; n = n.Parent {
		if n.Anchor != "" {
			return true
		}
	}
	return false
}

// isListOfOnly reports whether list has exactly one item, which is equal to the scalar v of the other file.
func (s *side) isListOfOnly(list meaning.Value, other *side, v meaning.Value) bool {
	return list.Shape() == meaning.List && len(list.Content) == 1 && v.Shape() == meaning.Scalar &&
		s.id(list.Items()[0], anyOrder) == other.id(v, anyOrder)
}
