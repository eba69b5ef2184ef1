package verify

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A comparer walks the trees of the input and the output side by side. Its methods take a value of the input, named
// "before", and the corresponding value of the output, named "after".
//
// It is not enough that the AWS CLI loads the same values from both files, because the CDK, SAM and other tools read
// templates too. Anchors, the order of keys, and the short or long form of a function can matter to those tools. Some
// of them also read an unquoted scalar as a number or boolean where the AWS CLI reads a string.
type comparer struct {
	input  cfn.Template
	output *syntax.File

	// allowedAt returns the changes that are allowed at an offset of the input.
	allowedAt func(offset int) edit.Changes

	// outputRoles returns the output as a Template, which has the role of each node. The roles are computed on first
	// use, because they are needed only to check a Join that was rewritten as a Sub or a string.
	outputRoles func() cfn.Template
}

// allows reports whether the given kind of change is allowed at the position of the given input value.
func (c *comparer) allows(change edit.Changes, before meaning.Value) bool {
	return c.allowedAt(before.Start).Has(change)
}

func (c *comparer) unsafeError(before meaning.Value, reason string) error {
	return unsafeError(c.input.File, before.Head, reason)
}

// compareValues compares two values and everything inside them. It returns an error for the first difference that is
// not allowed.
func (c *comparer) compareValues(before, after meaning.Value) error {
	switch beforeCall, afterCall := before.Call(), after.Call(); {
	case beforeCall.Name == cfn.Join && afterCall.Name != cfn.Join && c.allows(edit.ChangeJoin, before):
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
	case before.Form != after.Form && !c.allows(edit.ChangeBrackets, before):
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

// changesForm reports whether two calls of the same function are written in different forms. There are two cases:
//   - One call is in short form (!Ref A), and the other is in long form (Ref: A).
//   - Both are short-form GetAtt calls, but one has a string (!GetAtt A.B) and the other has a list (!GetAtt [A, B]).
func changesForm(beforeCall, afterCall meaning.Call) bool {
	return beforeCall.IsShort != afterCall.IsShort || beforeCall.IsShort && changesGetAttOperand(beforeCall, afterCall)
}

// changesGetAttOperand reports whether two GetAtt calls write their operands differently: one as the string A.B, and
// the other as the list [A, B].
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
	case !c.allows(edit.ChangeFunction, before):
		return c.unsafeError(before, "a function changed its form")
	case after.Anchor != "" || !mayUseForm(before.Node, beforeCall.Name, beforeCall.Operand.Node):
		return c.unsafeError(before, "a function changed its form where readers would disagree")
	case afterCall.Name == cfn.GetAtt && !afterCall.IsShort &&
		afterCall.Operand.Kind == syntax.Scalar && !afterCall.Operand.Tagged:
		// To keep the same value, the long form must use a list, as in "Fn::GetAtt: [A, B]". The AWS CLI loads the
		// operand of "!GetAtt A.B" as the list [A, B], but loads the operand of "Fn::GetAtt: A.B" as a string.
		return c.unsafeError(before, "an attribute changed")
	case changesGetAttOperand(beforeCall, afterCall):
		return c.compareGetAttOperands(beforeCall.Operand, afterCall.Operand)
	}
	return c.compareValues(beforeCall.Operand, afterCall.Operand)
}

// compareGetAttOperands checks that two GetAtt operands name the same resource and attribute. One operand is a string
// such as A.B, and the other is a list such as [A, B].
func (c *comparer) compareGetAttOperands(before, after meaning.Value) error {
	beforeResource, beforeAttribute, beforeOK := cfn.SplitAttribute(before.Node)
	afterResource, afterAttribute, afterOK := cfn.SplitAttribute(after.Node)
	isSame := beforeOK && afterOK && beforeResource == afterResource && beforeAttribute == afterAttribute
	if !isSame || before.OwnTag() != "" || after.OwnTag() != "" || after.Anchor != "" {
		return c.unsafeError(before, "an attribute changed")
	}
	return nil
}

// compareJoin checks that a Join in the input produces the same string as the Sub or string that replaces it. The check
// must not use package joins, which built the replacement: a bug in that package would then go unnoticed.
func (c *comparer) compareJoin(before, after meaning.Value) error {
	switch {
	case !c.input.Role(before.Node).AllowsSub, before.ContainsAnchor, after.ContainsAnchor:
		return c.unsafeError(before, "a Join changed where something else may read it")
	case !meaning.GivesSameString(before, after, c.outputRoles().Role(after.Node)), after.NeedsRepair,
		c.isTaggedWithIndentIndicator(after):
		return c.unsafeError(before, "a Join gives another string")
	case after.IsUnquoted() && scalar.IsAmbiguous(after.Value) && !c.allows(edit.ChangeType, before):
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
	// A block scalar must keep its header, such as |-. The check is skipped when converting JSON, because a JSON string
	// is allowed to become any kind of YAML scalar, including a block scalar.
	case !c.input.JSON && blockHeader(before, c.input.File) != blockHeader(after, c.output) &&
		!c.isAllowedLiteralBlock(before, after):
		return c.unsafeError(before, "a block scalar changed its form")
	case !changesType(before, after):
		return nil
	case !c.allows(edit.ChangeType, before):
		return c.unsafeError(before, "a scalar changed type")
	case meaning.IsRetyped(before.Scalar(), after.Scalar(), role), role.IsVersion && after.IsQuoted():
		return nil
	}
	return c.unsafeError(before, "a scalar changed type where CloudFormation does not convert it")
}

// changesType reports whether adding or removing quotes changed the type of a scalar for any YAML parser, as with "80"
// and 80. [scalar.IsAmbiguous] should be enough to decide this. As a safeguard against a bug in IsAmbiguous,
// changesType also compares the types that yaml.v3 gave the two scalars.
func changesType(before, after meaning.Value) bool {
	return before.IsUnquoted() != after.IsUnquoted() &&
		(scalar.IsAmbiguous(after.Value) || before.Tag == after.Tag && before.IsString != after.IsString)
}

// isAllowedBoolean reports whether an edit rewrote an unquoted boolean as true or false, and was allowed to do so. For
// example, True or yes in the input became true in the output.
func (c *comparer) isAllowedBoolean(before, after meaning.Value) bool {
	literal, ok := c.input.Role(before.Node).BooleanOf(before.Value)
	return ok && after.Value == literal && before.IsUnquoted() && !before.Tagged && c.allows(edit.ChangeType, before)
}

// isAllowedLiteralBlock reports whether an edit turned a plain or quoted scalar into a literal block scalar (|), and
// was allowed to do so.
func (c *comparer) isAllowedLiteralBlock(before, after meaning.Value) bool {
	isLiteral := strings.HasPrefix(string(blockHeader(after, c.output)), "|")
	return before.Form != syntax.BlockScalar && isLiteral && !c.isTaggedWithIndentIndicator(after) &&
		c.allows(edit.ChangeLiteral, before)
}

// isTaggedWithIndentIndicator reports whether an output value is a block scalar with both a tag and an indentation
// indicator, as in "!Sub |2". The CDK misreads such a scalar, and adds extra spaces to its text.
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
