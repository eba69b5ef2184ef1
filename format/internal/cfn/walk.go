// Package cfn knows the anatomy of a CloudFormation template, and gives each
// scalar the role that its place implies.
package cfn

import (
	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/schema"
)

// A Use is what a scalar is to the template.
type Use uint8

// The uses.
const (
	Data     Use = iota // an ordinary value
	Key                 // a mapping key
	Argument            // an argument of an intrinsic function
	Name                // an argument that names something in the template
	Foreign             // has a tag that is no intrinsic function
)

// A Role is what is known of a scalar from its place.
type Role struct {
	Use  Use
	Type schema.Kind
	// Converted says that the service converts the scalar to Type before
	// anything reads it, so that "80" and 80 deploy alike.
	Converted bool
}

// Walk calls visit for each scalar node of document, in order.
func Walk(document *yaml.Node, visit func(Role)) {
	root := document.Content[0]
	w := walker{visit, transformsOf(root)}
	w.node(root, place{expectation: expectation{section: wholeTemplate}, opaque: w.transforms == macros})
}

// A place is what a node inherits from those above it.
type place struct {
	expectation
	use    Use
	slot   slot
	call   *function // whose whole operand the node is
	opaque bool      // something other than the service may read the node
}

// An expectation is what the template's anatomy wants at a place. It reaches
// through a function to whatever becomes the function's result.
type expectation struct {
	section   section
	typ       schema.Type
	asWritten bool // typ is what is meant, but nothing converts the value to it
}

func (p place) operandOf(f *function) place {
	return place{expectation: p.expectation, call: f, opaque: p.opaque || f.opaque}
}

// inSlot returns the place of a value in slot s of the function called at p.
func (p place) inSlot(s slot) place {
	in := place{use: Argument, slot: s, opaque: p.opaque}
	switch s {
	case name:
		in.use = Name
	case integer:
		in.typ = schema.Scalar(schema.Integer)
	case compared:
		in.typ, in.asWritten = schema.Scalar(schema.String), true
	case branch:
		in.expectation = p.expectation
	case fragment:
		in.use, in.expectation = Data, p.expectation
	case data:
		in.use = Data
	}
	return in
}

type walker struct {
	visit      func(Role)
	transforms transforms
}

func (w *walker) node(n *yaml.Node, p place) {
	p.opaque = p.opaque || n.Anchor != ""
	if n.Style&yaml.TaggedStyle != 0 {
		switch f := shortForm(n.Tag); {
		case f == nil:
			p = place{use: Foreign, opaque: true}
		case p.call != nil:
			p = p.inSlot(p.call.rest).operandOf(f)
		case p.use != Key:
			p = p.operandOf(f)
		}
	}
	if n.Kind == yaml.SequenceNode {
		w.sequence(n, p)
		return
	}
	if p.call != nil {
		p = p.inSlot(p.call.rest)
	}
	switch n.Kind {
	case yaml.MappingNode:
		w.mapping(n, p)
	case yaml.ScalarNode:
		w.visit(Role{p.use, p.typ.Kind(), !p.opaque && !p.asWritten})
	}
}

func (w *walker) sequence(n *yaml.Node, p place) {
	item := place{expectation: expectation{typ: p.typ.Item(), asWritten: p.asWritten}, opaque: p.opaque}
	if p.use == Argument || p.use == Name {
		item.use = p.use
	}
	for i, child := range n.Content {
		if p.call != nil {
			item = p.inSlot(p.call.item(i))
		}
		w.node(child, item)
	}
}

func (w *walker) mapping(n *yaml.Node, p place) {
	if _, count := lookup(n, "Fn::Transform"); count > 0 {
		p.opaque = true
	}
	declared := declaredType(n, p.section)
	for i := 0; i < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		w.node(key, place{use: Key, opaque: true})
		switch f := longForm(keyText(key), len(n.Content) == 2, p.slot); {
		case f != nil:
			w.node(value, p.operandOf(f))
		case p.slot == options:
			w.node(value, place{use: Argument, opaque: p.opaque})
		default:
			w.node(value, w.field(p, declared, keyText(key)))
		}
	}
}
