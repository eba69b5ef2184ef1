// Package meaning reads a template as the JSON value that the AWS CLI loads from it. The CLI parses the file with
// PyYAML, and turns every intrinsic function into its long form. cfnfmt uses this package to ignore how a value is
// written when it verifies its own output, compares two templates, or converts a template to JSON.
//
// A [Value] is a view of a node of the syntax tree, so it is cheap to create and knows its position in the text. A
// [Reader] resolves aliases and << merge keys, which a Value cannot do without the rest of the file. [Value.Pieces]
// evaluates Join and Sub far enough to tell whether two calls produce the same string.
package meaning

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Value is a JSON value that a node represents. Usually it is the whole node, but a function in short form represents
// several JSON values with a single node:
//
//	!GetAtt A.B.C   means   {"Fn::GetAtt": ["A", "B.C"]}
//
// The mapping, its key, the list and both strings are each a Value with the same Node.
type Value struct {
	*syntax.Node
	part part
}

// A part selects one of the JSON values that a single node represents, such as the key or the operand of a short-form
// function. The examples below are for !GetAtt A.B.C.
type part uint8

const (
	whole       part = iota // the node itself, with its tag
	functionKey             // the long-form key that the tag represents: "Fn::GetAtt"
	operand                 // the node without its tag: "A.B.C"
	dotted                  // GetAtt's dotted string, read as a list: ["A", "B.C"]
	resource                // the text before the first dot: "A"
	attribute               // the text after the first dot: "B.C"
)

// Of returns the value that the whole node n represents.
func Of(n *syntax.Node) Value { return Value{Node: n} }

// OwnTag returns the tag of v, or "" if v has none. If v is only a part of a node, such as the operand x in !Sub x,
// then v has no tag of its own. YAML's non-specific tag, a lone !, is returned as "!".
func (v Value) OwnTag() string {
	switch {
	case v.part != whole || !v.Tagged:
		return ""
	case v.Tag == "":
		return "!"
	}
	return v.Tag
}

// Operand returns v without its tag, such as the string x for !Sub x.
func (v Value) Operand() Value { return Value{Node: v.Node, part: operand} }

// IsWhole reports whether v represents a whole node. It is false for a part of a node, such as the operand x in !Sub x.
func (v Value) IsWhole() bool { return v.part == whole }

// A Shape says whether a value is a scalar, a list or a map in JSON. A function in short form is a map.
type Shape uint8

// The shapes that a value can have.
const (
	Scalar Shape = iota
	List
	Map
	Foreign // a value whose tag cannot be written in JSON, such as another tool's !Rain::Embed
)

// Shape returns the shape of v. If v might be an alias, call [Reader.Resolve] first.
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

// A Call is a call of an intrinsic function, in short form (!Sub x) or in long form (Fn::Sub: x).
type Call struct {
	Name    string // the name of the function, such as "Sub"; empty if the value is not a call
	Operand Value
	IsShort bool
}

// Call returns the function call that v represents, or the zero Call if v is not a call.
func (v Value) Call() Call {
	if name := cfn.FunctionOfTag(v.OwnTag()); name != "" {
		return Call{Name: name, Operand: v.Operand(), IsShort: true}
	}
	if name := cfn.FunctionOfMapping(v.Node); name != "" && v.OwnTag() == "" {
		return Call{Name: name, Operand: Of(v.Content[1])}
	}
	return Call{}
}
