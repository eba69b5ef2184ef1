package cfn

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A context is what the walker has learned about a node from the node's ancestors. The walker computes the node's role
// from this context.
type context struct {
	expectation
	zone           Zone
	use            Use
	arg            argKind   // if the node is an argument of a function, what kind of argument it is
	operandFor     *function // if the node is a function's whole operand, that function; otherwise nil
	isLiteral      bool      // the node is an attribute that cannot be a function, such as a resource's Type
	opaque         bool      // a macro, SAM or other code might read the node before its type is converted
	inFunctionList bool      // the node is an item of a function's list of arguments, or of a list nested in it
}

// An expectation describes the value that CloudFormation expects at a position in the template. An argument that can
// become a function's result has the same expectation as the function. For example, if a string property is set to an
// If, then both branches of the If are expected to be strings.
type expectation struct {
	section     section
	typ         schema.Type
	unconverted bool // the value is read before CloudFormation converts it to the expected type
}

// operandOf returns the context for the operand of the function f. The operand is everything after the function's name,
// such as the list [C, a, b] in !If [C, a, b]. ctx is the context of the call itself.
func (ctx context) operandOf(f *function) context {
	return context{expectation: ctx.expectation, zone: ctx.zone, operandFor: f, opaque: ctx.opaque || f.opaque}
}

// argument returns the context of one argument of a function, such as C in !If [C, a, b]. ctx is the context of the
// operand, which in this example is the whole list.
func (ctx context) argument(kind argKind) context {
	in := context{zone: ctx.zone, use: Argument, arg: kind, opaque: ctx.opaque}
	switch kind {
	case nameArg:
		in.use = Name
	case integerArg:
		in.typ = schema.Scalar(schema.Integer)
	case comparedArg:
		in.typ = schema.Scalar(schema.String)
		in.unconverted = true
	case branchArg:
		in.expectation = ctx.expectation
	case fragmentArg:
		in.use = Data
		in.expectation = ctx.expectation
	case dataArg:
		in.use = Data
	}
	return in
}

// A walker visits every node of one document, from the root down, and records the role of each node.
type walker struct {
	roles      []Role
	transforms transforms
	isFragment bool // the document has no Resources section
}

// node records the role of n and of every node inside it.
func (w *walker) node(n *syntax.Node, ctx context) {
	role := &w.roles[n.Index]
	role.IsCondition = ctx.arg == conditionArg
	role.AllowsSub = w.allowsSub(n, &ctx)
	role.InFragment = w.isFragment
	role.HasTransform = w.transforms != noTransforms

	// The type of an anchored value is uncertain, because an alias might reuse the value at a position that expects
	// another type.
	ctx.opaque = ctx.opaque || n.Anchor != ""
	if n.Tag != "" {
		ctx = ctx.underTag(n.Tag)
	}
	if ctx.operandFor != nil && n.Kind != syntax.Sequence {
		ctx = ctx.argument(ctx.operandFor.rest)
	}
	role.Use = ctx.use
	role.Zone = ctx.zone
	role.IsSubText = ctx.arg == subTextArg
	// If n is a function's list of arguments, it gets no type. ctx.typ is then the type of the function's result, and
	// not of the list.
	if ctx.operandFor == nil {
		role.Type = ctx.typ.Kind()
	}
	role.IsConverted = !ctx.opaque && !ctx.unconverted
	isOperand := ctx.arg == comparedArg && n.IsItem() && !n.Tagged
	role.IsCompared = isOperand && !ctx.opaque && ctx.zone == InConditions && w.transforms == noTransforms
	role.IsFunctionList = n.Kind == syntax.Sequence &&
		(ctx.inFunctionList || ctx.operandFor != nil && ctx.operandFor.rest != dataArg)
	// CloudFormation requires a literal string in some places, such as after !Ref. If a template has a list or mapping
	// there anyway, as in !Ref {Fn::Join: ...}, no Join inside it may be rewritten as a Sub.
	replacesLiteral := n.Kind != syntax.Scalar && ctx.arg.forbidsJoin()
	role.AllowsSub = role.AllowsSub && ctx.zone != InForeign && !replacesLiteral

	switch n.Kind {
	case syntax.Sequence:
		w.sequence(n, ctx, role.IsFunctionList)
	case syntax.Mapping:
		w.mapping(n, ctx)
	}
}

// allowsSub reports whether a Join at the position of n may be rewritten as a Sub. If the rewrite is forbidden for a
// node, it is also forbidden for everything inside that node. allowsSub does not check which tag n has. The caller must
// still forbid the rewrite under another tool's tag, such as !Include.
func (w *walker) allowsSub(n *syntax.Node, ctx *context) bool {
	switch {
	case w.transforms != noTransforms, n.Anchor != "", n.IsKey, ctx.isLiteral:
		return false
	case n.Parent == nil:
		return true
	case n.Parent.Parent == nil && ctx.section != allResources && ctx.section != allOutputs:
		return false
	}
	in := ctx.arg
	if ctx.operandFor != nil && (n.Tagged || n.Kind != syntax.Sequence) {
		in = ctx.operandFor.rest
	}
	return w.roles[n.Parent.Index].AllowsSub && !in.forbidsJoin()
}

// underTag returns the context for the value after a tag, such as the x in "!Sub x". ctx is the context of the whole
// tagged node.
func (ctx context) underTag(tag string) context {
	switch f := lookUpTag(tag); {
	case f == nil:
		return context{zone: InForeign, use: Foreign, opaque: true}
	case ctx.operandFor != nil:
		// The tagged node is the whole operand of another function, as in "Fn::Base64: !Sub x".
		return ctx.argument(ctx.operandFor.rest).operandOf(f)
	case ctx.use != Key:
		return ctx.operandOf(f)
	}
	return ctx
}

func (w *walker) sequence(n *syntax.Node, ctx context, isFunctionList bool) {
	item := context{zone: ctx.zone, opaque: ctx.opaque}
	item.typ = ctx.typ.Item()
	item.unconverted = ctx.unconverted
	if ctx.use == Argument || ctx.use == Name {
		item.use = ctx.use
	}
	for i, child := range n.Content {
		if ctx.operandFor != nil {
			item = ctx.argument(ctx.operandFor.item(i))
		}
		item.inFunctionList = isFunctionList && item.arg != fragmentArg
		w.node(child, item)
	}
}

func (w *walker) mapping(n *syntax.Node, ctx context) {
	hasStatement := false
	for key := range n.Pairs() {
		if key.Text() == "Fn::Transform" {
			// Fn::Transform runs a macro, which receives the whole mapping that contains the key.
			ctx.opaque = true
			w.roles[n.Index].AllowsSub = false
		}
		hasStatement = hasStatement || key.Text() == "Statement"
	}
	typeName := declaredType(n, ctx.section)
	hasOneKey := len(n.Content) == 2
	for key, value := range n.Pairs() {
		w.node(key, context{zone: ctx.zone, use: Key, opaque: true})
		switch f := lookUpKey(key.Text(), hasOneKey, ctx.arg); {
		case f != nil:
			w.node(value, ctx.operandOf(f))
		case ctx.arg == optionsArg:
			w.node(value, context{zone: ctx.zone, use: Argument, opaque: ctx.opaque})
		default:
			w.node(value, w.field(ctx, typeName, key.Text()))
		}
		w.roles[value.Index].IsVersion = isVersion(key, value, hasStatement)
	}
}
