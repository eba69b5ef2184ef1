// Package meaning says what a template means: the JSON value that the AWS CLI
// loads from it, which is PyYAML's reading with every function in its long form.
//
// A [Value] is a view of the syntax tree, so it costs nothing to make, and it
// knows its place in the text.
package meaning

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Value is a node, or a part of what a node stands for:
//
//	!GetAtt A.B.C     is {"Fn::GetAtt": ["A", "B.C"]},
//	                  in which the key, the list and both strings are parts of the one node
type Value struct {
	*syntax.Node
	part part
}

type part uint8

const (
	whole       part = iota
	functionKey      // that the tag stands for
	operand          // the node without its tag
	dotted           // GetAtt's string, as a list
	resource         // what comes before its first dot
	attribute        // what comes after that
)

// Of returns the value of a node.
func Of(n *syntax.Node) Value { return Value{Node: n} }

// OwnTag returns the tag that is on v, which for a part of a node is none. A lone ! is a tag too.
func (v Value) OwnTag() string {
	switch {
	case v.part != whole || !v.Tagged:
		return ""
	case v.Tag == "":
		return "!"
	}
	return v.Tag
}

// Operand returns what the tag of v is on.
func (v Value) Operand() Value { return Value{Node: v.Node, part: operand} }

// IsWhole reports whether v is all that its node stands for.
func (v Value) IsWhole() bool { return v.part == whole }

// A Shape is what a value is in JSON.
type Shape uint8

// The shapes.
const (
	Scalar Shape = iota
	List
	Map
	Foreign // has a tag that is no function and gives no type of JSON, such as !Rain::Embed
)

// Shape returns the shape of a value that is no alias.
func (v Value) Shape() Shape {
	switch tag := v.OwnTag(); {
	case tag != "" && cfn.FunctionOfTag(tag) != "":
		return Map
	case tag != "" && !v.hasTypeTag():
		return Foreign
	case v.part == functionKey:
		return Scalar
	case v.Kind == syntax.Mapping:
		return Map
	case v.Kind == syntax.Sequence, v.part == dotted:
		return List
	}
	return Scalar
}

// A Call is an intrinsic function, in either form.
type Call struct {
	Name    string // such as Sub; empty for a value that is no function
	Operand Value
	IsShort bool
}

// Call returns the function that v is.
func (v Value) Call() Call {
	if name := cfn.FunctionOfTag(v.OwnTag()); name != "" {
		return Call{Name: name, Operand: v.Operand(), IsShort: true}
	}
	if name := cfn.FunctionOfMapping(v.Node); name != "" && v.OwnTag() == "" {
		return Call{Name: name, Operand: Of(v.Content[1])}
	}
	return Call{}
}
