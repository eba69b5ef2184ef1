package verify

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
)

// A call is a function in either form.
type call struct {
	name    string // empty if the node is no function
	operand view
	isShort bool
}

func callOf(v view) call {
	tag, tagged := v.tag()
	if tagged {
		return call{name: cfn.NameOfTag(tag), operand: view{Node: v.Node, isPeeled: true}, isShort: true}
	}
	if name := cfn.NameOfMapping(v.Node); name != "" {
		return call{name: name, operand: view{Node: v.Content[1]}}
	}
	return call{}
}

// spellsAttribute reports whether f is GetAtt of A.B or of a list, and not of another function.
func (f call) spellsAttribute() bool {
	_, tagged := f.operand.tag()
	return f.name == cfn.GetAtt && !tagged && f.operand.Kind != syntax.Mapping
}

// functions compares two nodes as their long forms, if they call one function.
// It reports false where comparing them as they are written is enough.
func (c *comparer) functions(was, is view) (compared bool, err error) {
	before, after := callOf(was), callOf(is)
	if before.name == "" || before.name != after.name {
		return false, nil
	}
	respellsAttribute := before.spellsAttribute() && after.spellsAttribute() && before.operand.Kind != after.operand.Kind
	switch {
	case !before.isShort && !after.isShort, before.isShort && after.isShort && !respellsAttribute:
		return false, nil
	case is.Anchor != "" || after.operand.Anchor != "" || !c.mayRespell(was, before, after):
		return true, refuse(c.input.File, was.Head, "a function changed its form where readers would disagree")
	case after.spellsAttribute() && !after.isShort && after.operand.Kind == syntax.Scalar:
		// !GetAtt A.B loads as a list, and Fn::GetAtt: A.B as a string.
		return true, refuse(c.input.File, was.Start, "an attribute changed")
	case respellsAttribute:
		return true, c.attribute(before.operand.Node, after.operand.Node)
	}
	return true, c.node(before.operand, after.operand)
}

func (c *comparer) mayRespell(was view, before, after call) bool {
	if after.isShort {
		return c.input.MayShorten(was.Node, before.name, before.operand.Node)
	}
	return c.input.MayLengthen(was.Node, before.name, before.operand.Node)
}

func (c *comparer) attribute(was, is *syntax.Node) error {
	wasResource, wasAttribute, wasSplit := cfn.SplitAttribute(was)
	isResource, isAttribute, isSplit := cfn.SplitAttribute(is)
	if !wasSplit || !isSplit || wasResource != isResource || wasAttribute != isAttribute {
		return refuse(c.input.File, was.Start, "an attribute changed")
	}
	return nil
}
