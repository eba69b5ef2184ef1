package cfn

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A place is what a node inherits from those above it.
type place struct {
	expectation
	zone   Zone
	use    Use
	slot   slot
	call   *function // whose whole operand the node is
	opaque bool      // something other than the service may read the node
	inList bool      // the node is an item of a function's list, and no data
}

// An expectation is what the template's anatomy wants at a place. It reaches
// through a function to whatever becomes the function's result.
type expectation struct {
	section   section
	typ       schema.Type
	asWritten bool // typ is what is meant, but nothing converts the value to it
}

func (p place) operandOf(f *function) place {
	return place{expectation: p.expectation, zone: p.zone, call: f, opaque: p.opaque || f.opaque}
}

// inSlot returns the place of a value in slot s of the function called at p.
func (p place) inSlot(s slot) place {
	in := place{zone: p.zone, use: Argument, slot: s, opaque: p.opaque}
	switch s {
	case name:
		in.use = Name
	case integer:
		in.typ = schema.Scalar(schema.Integer)
	case compared:
		in.typ = schema.Scalar(schema.String)
		in.asWritten = true
	case branch:
		in.expectation = p.expectation
	case fragment:
		in.use = Data
		in.expectation = p.expectation
	case data:
		in.use = Data
	}
	return in
}

// A walker goes down one document, and records each node's role.
type walker struct {
	roles      []Role
	transforms transforms
	isFragment bool
}

func (w *walker) node(n *syntax.Node, p place) {
	role := &w.roles[n.Index]
	role.IsCondition = p.slot == condition
	role.AllowsSub = w.takesSubAt(n, &p)
	role.InFragment = w.isFragment
	role.HasTransform = w.transforms != noTransforms

	p.opaque = p.opaque || n.Anchor != ""
	if n.Tag != "" {
		p = p.under(n.Tag)
	}
	if p.call != nil && n.Kind != syntax.Sequence {
		p = p.inSlot(p.call.rest)
	}
	role.Use = p.use
	role.Zone = p.zone
	if p.call == nil { // a function's list does not have the type of its result
		role.Type = p.typ.Kind()
	}
	role.IsConverted = !p.opaque && !p.asWritten
	isOperand := p.slot == compared && n.IsItem() && !n.Tagged
	role.IsCompared = isOperand && !p.opaque && p.zone == InConditions && w.transforms == noTransforms
	role.IsFunctionList = n.Kind == syntax.Sequence && (p.inList || p.call != nil && p.call.rest != data)
	holdsFixed := n.Kind != syntax.Scalar && p.slot.isFixed() // as !Ref {Fn::Join: ...} does
	role.AllowsSub = role.AllowsSub && p.zone != InForeign && !holdsFixed

	switch n.Kind {
	case syntax.Sequence:
		w.sequence(n, p, role.IsFunctionList)
	case syntax.Mapping:
		w.mapping(n, p)
	}
}

// takesSubAt is [Role.AllowsSub] for n at p, its own tag aside. Where it is false, it is false at every depth below.
func (w *walker) takesSubAt(n *syntax.Node, p *place) bool {
	switch {
	case w.transforms != noTransforms, n.Anchor != "", n.IsKey:
		return false
	case n.Parent == nil:
		return true
	case n.Parent.Parent == nil && p.section != allResources && p.section != allOutputs:
		return false
	}
	in := p.slot
	if p.call != nil && (n.Tagged || n.Kind != syntax.Sequence) {
		in = p.call.rest
	}
	return w.roles[n.Parent.Index].AllowsSub && !in.isFixed()
}

// under returns the place of what a tag at p is put on.
func (p place) under(tag string) place {
	switch f := shortForm(tag); {
	case f == nil:
		return place{zone: InForeign, use: Foreign, opaque: true}
	case p.call != nil:
		return p.inSlot(p.call.rest).operandOf(f)
	case p.use != Key:
		return p.operandOf(f)
	}
	return p
}

func (w *walker) sequence(n *syntax.Node, p place, isFunctionList bool) {
	item := place{zone: p.zone, opaque: p.opaque}
	item.typ = p.typ.Item()
	item.asWritten = p.asWritten
	if p.use == Argument || p.use == Name {
		item.use = p.use
	}
	for i, child := range n.Content {
		if p.call != nil {
			item = p.inSlot(p.call.item(i))
		}
		item.inList = isFunctionList && item.slot != fragment
		w.node(child, item)
	}
}

func (w *walker) mapping(n *syntax.Node, p place) {
	hasStatement := false
	for key := range n.Pairs() {
		if key.Text() == "Fn::Transform" {
			p.opaque = true
			w.roles[n.Index].AllowsSub = false
		}
		hasStatement = hasStatement || key.Text() == "Statement"
	}
	declared := declaredType(n, p.section)
	hasOneKey := len(n.Content) == 2
	for key, value := range n.Pairs() {
		w.node(key, place{zone: p.zone, use: Key, opaque: true})
		switch f := longForm(key.Text(), hasOneKey, p.slot); {
		case f != nil:
			w.node(value, p.operandOf(f))
		case p.slot == options:
			w.node(value, place{zone: p.zone, use: Argument, opaque: p.opaque})
		default:
			w.node(value, w.field(p, declared, key.Text()))
		}
		w.roles[value.Index].IsVersion = isVersion(key, value, hasStatement)
	}
}
