package compare

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// isRespelled reports whether two values are written differently but mean the same to CloudFormation, as DependsOn: [A]
// and DependsOn: A do. The answer depends on where the values are used. If the old file and the new file use them
// differently, the two spellings must be equivalent for both uses.
//
// Do not use isRespelled to decide what the formatter may rewrite. The formatter's verifier has its own, stricter
// tests.
func (c *comparer) isRespelled(before, after meaning.Value) bool {
	return c.isRetyped(before, after) || isSameNumber(before, after) ||
		c.before.isJoinRewrittenAs(before, c.after, after) || c.after.isJoinRewrittenAs(after, c.before, before) ||
		c.isUnorderedDependsOn(before, after) &&
			(c.before.isListOfOnly(before, c.after, after) || c.after.isListOfOnly(after, c.before, before))
}

// isRetyped reports whether a number or boolean gained or lost its quotes, in a place where CloudFormation converts the
// value to the type that it needs. An example is DelaySeconds: "20" changed to DelaySeconds: 20.
func (c *comparer) isRetyped(before, after meaning.Value) bool {
	if !isUntaggedScalar(before) || !isUntaggedScalar(after) {
		return false
	}
	oldScalar, newScalar := before.Scalar(), after.Scalar()
	return meaning.IsRetyped(oldScalar, newScalar, c.before.Role(before.Node)) &&
		meaning.IsRetyped(oldScalar, newScalar, c.after.Role(after.Node))
}

// isSameNumber reports whether two values are the same integer to CloudFormation. Such values have different ids only
// if one of them is an octal number that the AWS CLI might misread, as with 060 and 48.
func isSameNumber(before, after meaning.Value) bool {
	return before.Shape() == meaning.Scalar && after.Shape() == meaning.Scalar &&
		after.Scalar().Type == scalar.Int && before.Scalar() == after.Scalar()
}

func isUntaggedScalar(v meaning.Value) bool {
	return v.Kind == syntax.Scalar && !v.Tagged && v.IsWhole()
}

// isJoinRewrittenAs reports whether v is a harmless rewrite of the given Join: a Sub or a scalar that produces the same
// string. The Join is in the file s, and v is in the other file.
//
// Normally the Join must also be one that the formatter could rewrite under the setting "joins: sub". The exception is
// when v is a Sub that uses the escape ${!VAR}. The formatter leaves a Join alone rather than add that escape, but a
// person might make such a rewrite.
func (s *side) isJoinRewrittenAs(join meaning.Value, other *side, v meaning.Value) bool {
	role := other.Role(v.Node)
	if join.Call().Name != cfn.Join || v.Call().Name == cfn.Join || !role.AllowsSub {
		return false
	}
	_, mayRewrite := s.joins.Check(join)
	needsEscape := isSubWithEscape(v) && s.Role(join.Node).AllowsSub && !join.ContainsAnchor
	return (mayRewrite || needsEscape) && meaning.GivesSameString(join, v, role)
}

// isSubWithEscape reports whether v is a Sub that uses the escape ${!VAR}, which produces the literal text ${VAR}. It
// reports false if the Sub also contains $${, because some tools read that as another kind of escape.
func isSubWithEscape(v meaning.Value) bool {
	call := v.Call()
	return call.Name == cfn.Sub &&
		strings.Contains(call.Operand.Value, "${!") && !strings.Contains(call.Operand.Value, "$${")
}

// isUnorderedDependsOn reports whether the old and the new value are the DependsOn of a resource, in a place where
// nothing depends on how that list is written.
func (c *comparer) isUnorderedDependsOn(before, after meaning.Value) bool {
	return c.path.isDependsOn() && !c.before.mayReadAsWritten(before) && !c.after.mayReadAsWritten(after)
}

// mayReadAsWritten reports whether something might notice the order or the form of the given DependsOn. That is so in
// two cases. If the value is anchored, an alias might use it in a place where order matters. And SAM derives the
// logical id of a layer from a hash that includes the layer's DependsOn.
func (s *side) mayReadAsWritten(dependsOn meaning.Value) bool {
	if dependsOn.IsAnchored() {
		return true
	}
	if typeName, isKnown := s.resourceType(meaning.Of(dependsOn.Parent)); isKnown {
		return typeName == "AWS::Serverless::LayerVersion"
	}
	return s.hasTransform
}

// resourceType returns the Type of a resource. It reports false if that is missing or is not a string.
func (s *side) resourceType(resource meaning.Value) (string, bool) {
	if value, ok := s.Field(resource, "Type"); ok && isString(value) {
		return value.Value, true
	}
	return "", false
}

// isListOfOnly reports whether a value in the file s is a list whose only item equals the scalar v in the other file.
// An example is DependsOn: [A] in one file, and DependsOn: A in the other.
func (s *side) isListOfOnly(list meaning.Value, other *side, v meaning.Value) bool {
	return list.Shape() == meaning.List && len(list.Content) == 1 && v.Shape() == meaning.Scalar &&
		s.id(list.Items()[0], anyOrder) == other.id(v, anyOrder)
}
