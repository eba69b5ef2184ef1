package verify

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// A comparer walks the meanings of the input and the output side by side. It asks for more
// than equal meanings: other readers see anchors, forms and order, and resolve more plain text.
type comparer struct {
	input  cfn.Template
	output *syntax.File
	mayAt  func(offset int) style.Changes // of the input

	outputRoles func() cfn.Template
}

func (c *comparer) may(change style.Changes, was meaning.Value) bool {
	return c.mayAt(was.Start).Has(change)
}

func (c *comparer) refuse(was meaning.Value, reason string) error {
	return refuse(c.input.File, was.Head, reason)
}

func (c *comparer) value(was, is meaning.Value) error {
	switch before, after := was.Call(), is.Call(); {
	case before.Name == cfn.Join && after.Name != cfn.Join && c.may(style.ChangeJoin, was):
		return c.join(was, is)
	case before.Name == after.Name && changesForm(before, after):
		return c.function(was, is, before, after)
	case before.Name == after.Name && before.IsShort:
		return c.value(before.Operand, after.Operand)
	case was.Kind != is.Kind || len(was.Content) != len(is.Content):
		return c.refuse(was, "the structure changed")
	case was.OwnTag() != is.OwnTag() || was.Anchor != is.Anchor:
		return c.refuse(was, "a tag or an anchor changed")
	case !was.IsCollection():
		return c.leaf(was, is)
	case was.Form != is.Form && !c.may(style.ChangeBrackets, was):
		return c.refuse(was, "a collection gained or lost its brackets")
	case c.isReordered(was, is):
		return c.reordered(was, is)
	}
	for i, child := range was.Content {
		if err := c.value(meaning.Of(child), meaning.Of(is.Content[i])); err != nil {
			return err
		}
	}
	return nil
}

func changesForm(before, after meaning.Call) bool {
	return before.IsShort != after.IsShort || before.IsShort && changesAttribute(before, after)
}

// changesAttribute reports whether GetAtt's operand is A.B on one side, and a list on the other.
func changesAttribute(before, after meaning.Call) bool {
	was, is := before.Operand.Kind, after.Operand.Kind
	return before.Name == cfn.GetAtt && (was == syntax.Scalar && is == syntax.Sequence || was == syntax.Sequence && is == syntax.Scalar)
}

// function compares one function in two forms.
func (c *comparer) function(was, is meaning.Value, before, after meaning.Call) error {
	isReadAlike := c.input.MayUseLongForm
	if after.IsShort {
		isReadAlike = c.input.MayUseShortForm
	}
	switch {
	case !c.may(style.ChangeFunction, was):
		return c.refuse(was, "a function changed its form")
	case is.Anchor != "" || !isReadAlike(was.Node, before.Name, before.Operand.Node):
		return c.refuse(was, "a function changed its form where readers would disagree")
	case after.Name == cfn.GetAtt && !after.IsShort && after.Operand.Kind == syntax.Scalar && !after.Operand.Tagged:
		// !GetAtt A.B loads as a list, and Fn::GetAtt: A.B as a string.
		return c.refuse(was, "an attribute changed")
	case changesAttribute(before, after):
		return c.attribute(before.Operand, after.Operand)
	}
	return c.value(before.Operand, after.Operand)
}

func (c *comparer) attribute(was, is meaning.Value) error {
	wasResource, wasAttribute, wasSplit := cfn.SplitAttribute(was.Node)
	isResource, isAttribute, isSplit := cfn.SplitAttribute(is.Node)
	isSame := wasSplit && isSplit && wasResource == isResource && wasAttribute == isAttribute
	if !isSame || was.OwnTag() != "" || is.OwnTag() != "" || is.Anchor != "" {
		return c.refuse(was, "an attribute changed")
	}
	return nil
}

// join reads both sides as text and references. It knows nothing of how the rule builds a Sub.
func (c *comparer) join(was, is meaning.Value) error {
	switch {
	case !c.input.Role(was.Node).AllowsSub, was.HoldsAnchor, is.HoldsAnchor:
		return c.refuse(was, "a Join changed where something else may read it")
	case !meaning.GivesSameString(was, is, c.outputRoles().Role(is.Node)), is.NeedsRepair, c.hasDigitUnderTag(is):
		return c.refuse(was, "a Join gives another string")
	case is.IsUnquoted() && scalar.IsAmbiguous(is.Value) && !c.may(style.ChangeType, was):
		return c.refuse(was, "a scalar changed type")
	}
	return nil
}

func (c *comparer) leaf(was, is meaning.Value) error {
	role := c.input.Role(was.Node)
	switch {
	case was.Value != is.Value && !c.isSameBoolean(was, is):
		return c.refuse(was, "a value changed")
	case is.NeedsRepair && !was.NeedsRepair:
		return c.refuse(was, "a value lost the quotes that it needs")
	case !c.input.JSON && header(was, c.input.File) != header(is, c.output) && !c.becomesLiteral(was, is):
		return c.refuse(was, "a block scalar changed its form")
	case !changesType(was, is):
		return nil
	case !c.may(style.ChangeType, was):
		return c.refuse(was, "a scalar changed type")
	case meaning.IsRetyped(was.Scalar(), is.Scalar(), role), role.IsVersion && is.IsQuoted():
		return nil
	}
	return c.refuse(was, "a scalar changed type where CloudFormation does not convert it")
}

// changesType reports whether any reader gives two scalars of one text two types.
// yaml.v3 is asked too, so that a gap in the list of ambiguous values cannot pass.
func changesType(was, is meaning.Value) bool {
	return was.IsUnquoted() != is.IsUnquoted() && (scalar.IsAmbiguous(is.Value) || was.Tag == is.Tag && was.IsString != is.IsString)
}

// isSameBoolean reports whether is spells in lower case the boolean that was deploys as.
func (c *comparer) isSameBoolean(was, is meaning.Value) bool {
	literal, ok := c.input.Role(was.Node).BooleanOf(was.Value)
	return ok && is.Value == literal && was.IsUnquoted() && !was.Tagged && c.may(style.ChangeType, was)
}

func (c *comparer) becomesLiteral(was, is meaning.Value) bool {
	isLiteral := strings.HasPrefix(string(header(is, c.output)), "|")
	return was.Form != syntax.BlockScalar && isLiteral && !c.hasDigitUnderTag(is) && c.may(style.ChangeLiteral, was)
}

// hasDigitUnderTag reports whether the CDK would read a block scalar of the output with extra spaces.
func (c *comparer) hasDigitUnderTag(is meaning.Value) bool {
	return is.Tagged && header(is, c.output).IndentIndicator() > 0
}

func header(v meaning.Value, f *syntax.File) syntax.Header {
	if v.Form != syntax.BlockScalar {
		return ""
	}
	return f.Header(v.Node)
}
