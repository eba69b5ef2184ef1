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

// functions compares two nodes as their long forms, if they call one function.
// It reports false where comparing them as they are written is enough.
func (c *comparer) functions(was, is view) (compared bool, err error) {
	before, after := callOf(was), callOf(is)
	if before.name == "" || before.name != after.name {
		return false, nil
	}
	// Fn::GetAtt: A.B is a string to every reader, and !GetAtt A.B a list.
	isList := func(f call) bool { return f.isShort || f.operand.Kind == syntax.Sequence }
	respellsAttribute := before.name == cfn.GetAtt && before.operand.Kind != after.operand.Kind &&
		isList(before) && isList(after)
	switch {
	case before.isShort == after.isShort && !respellsAttribute:
		return false, nil
	case is.Anchor != "" || after.operand.Anchor != "" || !c.mayRespell(was, before, after):
		return true, refuse(c.input.File, was.Head, "a function changed its form where readers would disagree")
	case before.name == cfn.GetAtt && isList(before) && !isList(after) && after.operand.Kind == syntax.Scalar:
		return true, refuse(c.input.File, was.Start, "an attribute changed")
	case respellsAttribute:
		return true, c.attribute(before.operand, after.operand)
	}
	return true, c.node(before.operand, after.operand)
}

func (c *comparer) mayRespell(was view, before, after call) bool {
	if after.isShort {
		return c.input.MayShorten(was.Node, before.name, before.operand.Node)
	}
	return c.input.MayLengthen(was.Node, before.name, before.operand.Node)
}

func (c *comparer) attribute(was, is view) error {
	type parts struct {
		resource, attribute string
		ok                  bool
	}
	split := func(v view) (p parts) {
		_, tagged := v.tag()
		p.resource, p.attribute, p.ok = cfn.SplitAttribute(v.Node)
		p.ok = p.ok && !tagged
		return p
	}
	if before := split(was); !before.ok || before != split(is) {
		return refuse(c.input.File, was.Start, "an attribute changed")
	}
	return nil
}
