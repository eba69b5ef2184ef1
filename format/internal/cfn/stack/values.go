package stack

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// value evaluates any value of the template, inside the given loops.
func (e *evaluator) value(v meaning.Value, in *scope) *term.Term {
	v = e.reader.Resolve(v)
	if in != nil || !v.IsWhole() || v.Kind == syntax.Scalar && v.Anchor == "" && !v.Tagged {
		return e.evaluate(v, in)
	}
	// Aliases and SAM's Globals can use one node many times, so it is evaluated only once.
	if e.evaluated[v.Index] == nil {
		e.evaluated[v.Index] = e.evaluate(v, nil)
	}
	return e.evaluated[v.Index]
}

func (e *evaluator) evaluate(v meaning.Value, in *scope) *term.Term {
	switch v.Shape() {
	case meaning.Scalar:
		switch value := v.Scalar(); {
		case value.Type != scalar.String:
			return e.Literal(value.Text)
		case v.IsMisread():
			reading, _ := v.NumberReading()
			return e.Literal(reading)
		default:
			return e.String(value.Text)
		}
	case meaning.List:
		return e.List(e.valuesOf(v.Items(), in)...)
	case meaning.Foreign:
		e.noteTool(v.Tag)
		return e.Opaque(v.Tag, e.value(v.Operand(), in))
	}
	entries := e.entries(v, in)
	if len(entries) == 1 && entries[0].scope == in && entries[0].generator() == "" {
		if name, isCall := strings.CutPrefix(entries[0].name, "Fn::"); isCall || name == "Ref" {
			return e.call(name, entries[0].value, in)
		}
	}
	return e.mapOf(entries)
}

func (e *evaluator) valuesOf(values []meaning.Value, in *scope) []*term.Term {
	terms := make([]*term.Term, len(values))
	for i, v := range values {
		terms[i] = e.value(v, in)
	}
	return terms
}

// itemsOf returns the items of v, or nil if v is not a list.
func (e *evaluator) itemsOf(v meaning.Value) []meaning.Value {
	if v.Shape() != meaning.List {
		return nil
	}
	items := v.Items()
	e.Spend(len(items))
	for i, item := range items {
		items[i] = e.reader.Resolve(item)
	}
	return items
}

// isData reports whether v is a mapping, and not a function. A macro does not count as a function, because it only adds keys.
func isData(v meaning.Value) bool {
	name := v.Call().Name
	return v.Shape() == meaning.Map && (name == "" || name == "Condition" || name == "Transform")
}

// mapOf evaluates the entries of a mapping. The result is opaque if the mapping might have other keys too.
func (e *evaluator) mapOf(entries []entry) *term.Term {
	keys, values := make([]string, len(entries)), make([]*term.Term, len(entries))
	for i, en := range entries {
		keys[i], values[i] = en.name, e.valueOfEntry(en)
	}
	result := e.Map(keys, values)
	if slices.ContainsFunc(entries, func(en entry) bool { return en.generator() != "" }) {
		return e.Opaque("generated keys", result)
	}
	return result
}

func (e *evaluator) valueOfEntry(en entry) *term.Term {
	value := e.value(en.value, en.scope)
	switch generator := en.generator(); generator {
	case "":
		return value
	case forEach:
		return e.Opaque(forEach, cmp.Or(en.collection, e.None), value)
	default:
		if e.noteTool(generator); en.key.Node != nil {
			return e.Opaque(generator, e.value(en.key, en.scope), value)
		}
		return e.Opaque(generator, value)
	}
}

// call evaluates an intrinsic function, given its name without "Fn::".
func (e *evaluator) call(name string, operand meaning.Value, in *scope) *term.Term {
	items := e.itemsOf(operand)
	switch {
	case name == "If" && len(items) == 3:
		return e.If(e.namedCondition(e.value(items[0], in)), e.value(items[1], in), e.value(items[2], in))
	case name == "FindInMap" && (len(items) == 3 || len(items) == 4):
		return e.lookup(items, in)
	case name == "Sub" && len(items) == 2 && items[1].Shape() == meaning.Map:
		return e.sub(e.value(items[0], in), e.entries(items[1], in), in)
	case name == "Sub" && items == nil:
		return e.sub(e.value(operand, in), nil, in)
	case name == "Join" && len(items) == 2:
		return e.Join(e.value(items[0], in), e.value(items[1], in))
	case name == "Split" && len(items) == 2:
		return e.Split(e.value(items[0], in), e.value(items[1], in))
	case name == "Select" && len(items) == 2:
		return e.Select(e.value(items[0], in), e.value(items[1], in))
	}
	argument := e.value(operand, in)
	if name == "ToJsonString" {
		return e.Call(name, argument)
	}
	switch argument = e.Stringified(argument); name {
	case "Ref":
		return e.named(argument, in)
	case "GetAtt":
		if argument.Kind == term.List {
			argument = e.Join(e.String("."), argument)
		}
		return e.named(argument, nil)
	case "Length":
		if argument.Kind == term.List && !slices.ContainsFunc(argument.Args, e.MayBeAbsent) {
			return e.Literal(strconv.Itoa(len(argument.Args)))
		}
		return e.Call(name, argument)
	case "Base64", "Cidr", "GetAZs", "GetStackOutput", "ImportValue":
		return e.Call(name, argument)
	}
	return e.Opaque(name, argument)
}

// named returns the value of a name such as Stage, Queue or Queue.Arn.
func (e *evaluator) named(name *term.Term, in *scope) *term.Term {
	return e.MapBranches(name, func(name *term.Term) *term.Term {
		if name.Kind == term.String {
			return e.variable(name.Text, in)
		}
		// With a computed attribute, at least the resource is known. Its whole name cannot tell which attribute changes.
		if name.Kind == term.Concat && name.Args[0].Kind == term.String {
			if resource, _, hasAttribute := strings.Cut(name.Args[0].Text, "."); hasAttribute {
				return e.Call("GetAtt", e.Reference(resource, AnyAttribute), name)
			}
		}
		return e.Opaque("a computed name", name, e.Reference(AnyResource, AnyAttribute))
	})
}

// These stand for a computed name in a [term.Reference].
const (
	AnyResource  = "*"
	AnyAttribute = "*"
)

func (e *evaluator) variable(name string, in *scope) *term.Term {
	e.SpendOnText(len(name))
	switch item, p := in.lookUp(name), e.parameters[name]; {
	case item != nil:
		return item
	case p != nil:
		return p.value
	case name == "AWS::NoValue":
		return e.None
	case strings.HasPrefix(name, "AWS::"):
		return e.Input(name)
	}
	resource, attribute, _ := strings.Cut(name, ".")
	return e.Reference(resource, attribute)
}

// sub evaluates a Sub, given its text and the variables that it defines itself.
func (e *evaluator) sub(text *term.Term, variables []entry, in *scope) *term.Term {
	own := make(map[string]*term.Term, len(variables))
	for _, en := range variables {
		own[en.name] = e.valueOfEntry(en)
	}
	if !text.IsScalar() || slices.ContainsFunc(variables, func(en entry) bool { return en.generator() != "" }) {
		return e.Opaque("Sub", text, e.mapOf(variables), e.Reference(AnyResource, AnyAttribute))
	}
	e.SpendOnText(len(text.Text))
	var pieces []*term.Term
	isMalformed := false
	for kind, part := range meaning.SubParts(e.substituted(text.Text, in)) {
		switch name := strings.TrimSpace(part); {
		case kind == meaning.Variable && own[name] != nil:
			pieces = append(pieces, own[name])
		case kind == meaning.Variable:
			pieces = append(pieces, e.variable(name, in))
		case part != "":
			pieces = append(pieces, e.String(part))
		}
		isMalformed = isMalformed || kind == meaning.Malformed
	}
	if isMalformed {
		return e.Opaque("Sub", e.Concat(pieces...), e.mapOf(variables), e.Reference(AnyResource, AnyAttribute))
	}
	return e.Concat(pieces...)
}

// lookup evaluates a FindInMap with three or four arguments.
func (e *evaluator) lookup(arguments []meaning.Value, in *scope) *term.Term {
	var fallback *term.Term
	if len(arguments) == 4 {
		options := arguments[3]
		v, has := e.reader.Field(options, "DefaultValue")
		if !has {
			v = options
		}
		fallback = e.value(v, in)
	}
	return e.Lookup(e.mappings, e.valuesOf(arguments[:3], in), fallback)
}

// A condition is an entry of the section Conditions.
type condition struct {
	entry
	formula *term.Term // nil until the condition is evaluated
}

// namedCondition returns the formula of the condition with the given name.
func (e *evaluator) namedCondition(name *term.Term) *term.Term {
	c := e.conditions[name.Text]
	switch {
	case !name.IsScalar(), c == nil && e.generatesConditions:
		return e.Holds(e.Opaque("a computed condition", name))
	case c == nil:
		return e.Holds(e.Call("an undefined condition", name))
	}
	if c.formula == nil {
		c.formula = e.Holds(e.Opaque("a condition that depends on itself", name))
		if c.generator() != "" {
			c.formula = e.Holds(e.valueOfEntry(c.entry))
		} else {
			c.formula = e.formula(c.value, c.scope)
		}
	}
	return c.formula
}

// formula evaluates the definition of a condition, or an argument of And, Or or Not.
func (e *evaluator) formula(v meaning.Value, in *scope) *term.Term {
	var function entry
	if v.Shape() == meaning.Map {
		if entries := e.writtenEntries(v); len(entries) == 1 {
			function = entries[0]
		}
	}
	var items []meaning.Value
	if function.name != "" {
		items = e.itemsOf(function.value)
	}
	switch {
	case function.name == "Condition":
		return e.namedCondition(e.value(function.value, in))
	case function.name == "Fn::Equals" && len(items) == 2:
		return e.Equals(e.value(items[0], in), e.value(items[1], in))
	case function.name == "Fn::Not" && len(items) == 1:
		return e.If(e.formula(items[0], in), e.False, e.True)
	case function.name == "Fn::And" && items != nil:
		result := e.True
		for _, item := range slices.Backward(items) {
			result = e.If(e.formula(item, in), result, e.False)
		}
		return result
	case function.name == "Fn::Or" && items != nil:
		result := e.False
		for _, item := range slices.Backward(items) {
			result = e.If(e.formula(item, in), e.True, result)
		}
		return result
	}
	return e.Equals(e.value(v, in), e.String("true"))
}
