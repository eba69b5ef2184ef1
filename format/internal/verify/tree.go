package verify

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A comparer walks the trees of the input and the output side by side. In its methods, before is a value of the input,
// and after is the corresponding value of the output.
//
// It is not enough that the AWS CLI loads the same values from both files. The CDK, SAM and other tools also see
// anchors, function forms and key order, and some of them read more unquoted scalars as numbers or booleans.
type comparer struct {
	input  cfn.Template
	output *syntax.File
	mayAt  func(offset int) style.Changes // returns the changes that are allowed at an offset of the input

	// outputRoles returns the output with the role of each node. The roles are computed on first use, because only a
	// rewritten Join needs them.
	outputRoles func() cfn.Template
}

// may reports whether the given change is allowed where the input value before starts.
func (c *comparer) may(change style.Changes, before meaning.Value) bool {
	return c.mayAt(before.Start).Has(change)
}

func (c *comparer) unsafeError(before meaning.Value, reason string) error {
	return unsafeError(c.input.File, before.Head, reason)
}

// compareValues compares two values and everything inside them. It returns an error for the first difference that is
// not allowed.
func (c *comparer) compareValues(before, after meaning.Value) error {
	switch beforeCall, afterCall := before.Call(), after.Call(); {
	case beforeCall.Name == cfn.Join && afterCall.Name != cfn.Join && c.may(style.ChangeJoin, before):
		return c.compareJoin(before, after)
	case beforeCall.Name == afterCall.Name && changesForm(beforeCall, afterCall):
		return c.compareForms(before, after, beforeCall, afterCall)
	case beforeCall.Name == afterCall.Name && beforeCall.IsShort:
		return c.compareValues(beforeCall.Operand, afterCall.Operand)
	case before.Kind != after.Kind || len(before.Content) != len(after.Content):
		return c.unsafeError(before, "the structure changed")
	case before.OwnTag() != after.OwnTag() || before.Anchor != after.Anchor:
		return c.unsafeError(before, "a tag or an anchor changed")
	case !before.IsCollection():
		return c.compareLeaves(before, after)
	case before.Form != after.Form && !c.may(style.ChangeBrackets, before):
		return c.unsafeError(before, "a collection gained or lost its brackets")
	case c.isReordered(before, after):
		return c.compareReordered(before, after)
	}
	for i, child := range before.Content {
		if err := c.compareValues(meaning.Of(child), meaning.Of(after.Content[i])); err != nil {
			return err
		}
	}
	return nil
}

// changesForm reports whether two calls of the same function are written in different forms: one is short and the other
// long, or one is !GetAtt A.B and the other !GetAtt [A, B].
func changesForm(beforeCall, afterCall meaning.Call) bool {
	return beforeCall.IsShort != afterCall.IsShort || beforeCall.IsShort && changesGetAttOperand(beforeCall, afterCall)
}

// changesGetAttOperand reports whether GetAtt's operand is the string A.B on one side and a list on the other.
func changesGetAttOperand(beforeCall, afterCall meaning.Call) bool {
	from, to := beforeCall.Operand.Kind, afterCall.Operand.Kind
	return beforeCall.Name == cfn.GetAtt &&
		(from == syntax.Scalar && to == syntax.Sequence || from == syntax.Sequence && to == syntax.Scalar)
}

// compareForms compares two calls of the same function that are written in different forms, such as {Ref: A} and
// !Ref A.
func (c *comparer) compareForms(before, after meaning.Value, beforeCall, afterCall meaning.Call) error {
	mayUseForm := c.input.MayUseLongForm
	if afterCall.IsShort {
		mayUseForm = c.input.MayUseShortForm
	}
	switch {
	case !c.may(style.ChangeFunction, before):
		return c.unsafeError(before, "a function changed its form")
	case after.Anchor != "" || !mayUseForm(before.Node, beforeCall.Name, beforeCall.Operand.Node):
		return c.unsafeError(before, "a function changed its form where readers would disagree")
	case afterCall.Name == cfn.GetAtt && !afterCall.IsShort &&
		afterCall.Operand.Kind == syntax.Scalar && !afterCall.Operand.Tagged:
		// The AWS CLI loads "!GetAtt A.B" as a list but "Fn::GetAtt: A.B" as a string, so the long form must
		// use a list.
		return c.unsafeError(before, "an attribute changed")
	case changesGetAttOperand(beforeCall, afterCall):
		return c.compareGetAttOperands(beforeCall.Operand, afterCall.Operand)
	}
	return c.compareValues(beforeCall.Operand, afterCall.Operand)
}

// compareGetAttOperands checks that the string A.B on one side and the list [A, B] on the other name the same resource
// and attribute.
func (c *comparer) compareGetAttOperands(before, after meaning.Value) error {
	beforeResource, beforeAttribute, beforeOK := cfn.SplitAttribute(before.Node)
	afterResource, afterAttribute, afterOK := cfn.SplitAttribute(after.Node)
	isSame := beforeOK && afterOK && beforeResource == afterResource && beforeAttribute == afterAttribute
	if !isSame || before.OwnTag() != "" || after.OwnTag() != "" || after.Anchor != "" {
		return c.unsafeError(before, "an attribute changed")
	}
	return nil
}

// compareJoin checks that the Sub or string that replaced a Join produces the same string. It evaluates both sides with
// package meaning, and deliberately does not use package joins, which built the replacement.
func (c *comparer) compareJoin(before, after meaning.Value) error {
	switch {
	case !c.input.Role(before.Node).AllowsSub, before.ContainsAnchor, after.ContainsAnchor:
		return c.unsafeError(before, "a Join changed where something else may read it")
	case !meaning.GivesSameString(before, after, c.outputRoles().Role(after.Node)), after.NeedsRepair,
		c.isTaggedWithIndentIndicator(after):
		return c.unsafeError(before, "a Join gives another string")
	case after.IsUnquoted() && scalar.IsAmbiguous(after.Value) && !c.may(style.ChangeType, before):
		return c.unsafeError(before, "a scalar changed type")
	}
	return nil
}

// compareLeaves compares two scalars or two aliases.
func (c *comparer) compareLeaves(before, after meaning.Value) error {
	role := c.input.Role(before.Node)
	switch {
	case before.Value != after.Value && !c.isAllowedBoolean(before, after):
		return c.unsafeError(before, "a value changed")
	case after.NeedsRepair && !before.NeedsRepair:
		return c.unsafeError(before, "a value lost the quotes that it needs")
	// JSON has no block scalars, so a string that is converted from JSON may be written in any style.
	case !c.input.JSON && blockHeader(before, c.input.File) != blockHeader(after, c.output) &&
		!c.isAllowedLiteralBlock(before, after):
		return c.unsafeError(before, "a block scalar changed its form")
	case !changesType(before, after):
		return nil
	case !c.may(style.ChangeType, before):
		return c.unsafeError(before, "a scalar changed type")
	case meaning.IsRetyped(before.Scalar(), after.Scalar(), role), role.IsVersion && after.IsQuoted():
		return nil
	}
	return c.unsafeError(before, "a scalar changed type where CloudFormation does not convert it")
}

// changesType reports whether adding or removing quotes changed the type of a scalar for any YAML parser, as it does
// for "80" and 80. It also compares the types that yaml.v3 resolved, as a second guard in case [scalar.IsAmbiguous]
// misses a value.
func changesType(before, after meaning.Value) bool {
	return before.IsUnquoted() != after.IsUnquoted() &&
		(scalar.IsAmbiguous(after.Value) || before.Tag == after.Tag && before.IsString != after.IsString)
}

// isAllowedBoolean reports whether before is an unquoted boolean such as True or yes, after is the same boolean written
// as true or false, and the edit may make that change.
func (c *comparer) isAllowedBoolean(before, after meaning.Value) bool {
	literal, ok := c.input.Role(before.Node).BooleanOf(before.Value)
	return ok && after.Value == literal && before.IsUnquoted() && !before.Tagged && c.may(style.ChangeType, before)
}

// isAllowedLiteralBlock reports whether a scalar became a literal block scalar (|) in an edit that may make that
// change.
func (c *comparer) isAllowedLiteralBlock(before, after meaning.Value) bool {
	isLiteral := strings.HasPrefix(string(blockHeader(after, c.output)), "|")
	return before.Form != syntax.BlockScalar && isLiteral && !c.isTaggedWithIndentIndicator(after) &&
		c.may(style.ChangeLiteral, before)
}

// isTaggedWithIndentIndicator reports whether an output value is a block scalar with both a tag and an indentation
// indicator, as in "!Sub |2". The CDK reads the text of such a scalar with extra spaces.
func (c *comparer) isTaggedWithIndentIndicator(after meaning.Value) bool {
	return after.Tagged && blockHeader(after, c.output).IndentIndicator() > 0
}

// blockHeader returns the header of a block scalar, such as |-. It returns "" for any other value.
func blockHeader(v meaning.Value, f *syntax.File) syntax.Header {
	if v.Form != syntax.BlockScalar {
		return ""
	}
	return f.Header(v.Node)
}
