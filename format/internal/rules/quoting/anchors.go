package quoting

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// This file finds the anchored values of each parameter. A value is anchored if it has a YAML anchor, or is inside a
// collection that has one. No rule changes the type of an anchored value, because an alias might use the value
// somewhere else. The parameter's other values must then keep their type too, so that they still match. Here Default
// keeps its quotes, because the anchored values in AllowedValues keep theirs:
//
//	Default: "true"
//	AllowedValues: &flags ["true", "false"]

// A quoteSet records whether a group of numbers and booleans includes quoted values, unquoted values, or both.
type quoteSet uint8

const (
	withQuotes quoteSet = 1 << iota
	withoutQuotes
)

// quoteSetOf returns how the number or boolean n is quoted: withQuotes for "80", and withoutQuotes for 80. It returns
// the empty set for any other kind of node, and for a node that has a tag.
func quoteSetOf(n *syntax.Node) quoteSet {
	boolean, _ := scalar.ReadBoolean(n.Text())
	switch {
	case n.Tagged, boolean == "" && scalar.LiteralOf(n.Text()) == scalar.NoLiteral:
		return 0
	case n.IsQuoted():
		return withQuotes
	case n.IsUnquoted():
		return withoutQuotes
	}
	return 0
}

// anchoredValues records how the anchored values of each template parameter are quoted. A value is anchored if it has a
// YAML anchor, or is inside a collection that has one. That includes the values that a parameter gets through an alias
// or a << merge key.
type anchoredValues struct {
	*meaning.Reader
	// byParameter maps the name of a parameter to the way that its anchored numbers and booleans are quoted.
	byParameter map[string]quoteSet
	// comparedWithAlias maps a value to the name of a parameter, if an Equals compares the two through an alias. For
	// example, if *ref is an alias of !Ref Port, the "1" in !Equals [*ref, "1"] is a value of Port. These values keep
	// their type, as anchored values do. The map is needed because [cfn.Template.ParameterOf] does not follow aliases.
	comparedWithAlias map[*syntax.Node]string
	// cache stores the results of quoteSetIn, so that a node is examined only once, even if many aliases refer to it.
	cache map[*syntax.Node]quoteSet
}

// findAnchoredValues finds the parameter values that have a YAML anchor, or are inside a collection that has one. It
// searches the template's parameter declarations and its Equals functions.
func findAnchoredValues(t cfn.Template) anchoredValues {
	a := anchoredValues{
		byParameter:       map[string]quoteSet{},
		comparedWithAlias: map[*syntax.Node]string{},
		cache:             map[*syntax.Node]quoteSet{},
	}
	var err error
	if a.Reader, err = meaning.Read(t); err != nil {
		return a // An alias refers to a value that contains the alias, so the template cannot be deployed anyway.
	}
	for _, root := range t.Roots {
		for _, section := range a.fields(meaning.Of(root), "Parameters") {
			for _, parameter := range a.entries(section) {
				a.byParameter[a.Resolve(parameter.Key).Text()] |= a.quoteSetIn(parameter.Value)
			}
		}
	}
	for i := range t.Nodes {
		if call := meaning.Of(&t.Nodes[i]).Call(); call.Name == "Equals" {
			if list := a.Resolve(call.Operand); list.Kind == syntax.Sequence && len(list.Content) == 2 {
				a.recordComparison(list.Content[0], list.Content[1])
				a.recordComparison(list.Content[1], list.Content[0])
			}
		}
	}
	return a
}

// recordComparison examines the two operands of an Equals. If the first is a Ref to a parameter, the second is recorded
// as a value of that parameter. For example, !Equals [!Ref Port, "80"] makes "80" a value of Port.
func (a *anchoredValues) recordComparison(operand, otherOperand *syntax.Node) {
	call := a.Resolve(meaning.Of(operand)).Call()
	if call.Name != "Ref" {
		return
	}
	name := a.Resolve(call.Operand).Text()
	a.byParameter[name] |= a.quoteSetIn(meaning.Of(otherOperand))
	if operand.ContainsAlias {
		a.byParameter[name] |= quoteSetOf(otherOperand)
		a.comparedWithAlias[otherOperand] = name
	}
}

// quoteSetIn returns how the numbers and booleans in the given value are quoted. It counts only those that have an
// anchor, or are inside a collection that has one. The value can be a scalar, a list of scalars, or the declaration of
// a parameter. In a declaration, only Default and AllowedValues are examined.
func (a *anchoredValues) quoteSetIn(value meaning.Value) quoteSet {
	v := a.Resolve(value)
	found, isKnown := a.cache[v.Node]
	if isKnown {
		return found
	}
	switch v.Shape() {
	case meaning.Scalar:
		found = anchoredQuoteSet(v.Node)
	case meaning.List:
		for _, item := range v.Items() {
			found |= anchoredQuoteSet(a.Resolve(item).Node)
		}
	case meaning.Map:
		for _, field := range a.fields(v, "Default", "AllowedValues") {
			if a.Resolve(field).Shape() != meaning.Map {
				found |= a.quoteSetIn(field)
			}
		}
	}
	a.cache[v.Node] = found
	return found
}

// anchoredQuoteSet returns how the number or boolean n is quoted, if n or one of its ancestors has an anchor. Otherwise
// it returns the empty set.
func anchoredQuoteSet(n *syntax.Node) quoteSet {
	if n.IsAnchored() {
		return quoteSetOf(n)
	}
	return 0
}

// fields returns the values that a mapping has under the given keys.
func (a *anchoredValues) fields(mapping meaning.Value, keys ...string) []meaning.Value {
	var values []meaning.Value
	for _, e := range a.entries(mapping) {
		if slices.Contains(keys, a.Resolve(e.Key).Text()) {
			values = append(values, e.Value)
		}
	}
	return values
}

// entries returns the entries of a mapping, including the entries that << keys merge into it. It returns nil for a
// value that is not a mapping, or is an intrinsic function in short form.
func (a *anchoredValues) entries(value meaning.Value) []meaning.Entry {
	v := a.Resolve(value)
	if v.Shape() != meaning.Map || v.Call().IsShort {
		return nil
	}
	entries, err := a.Entries(v)
	if err != nil {
		// Expanding the << merge keys would give more entries than a template is allowed to have. Use only the entries
		// that are written in the mapping itself.
		return v.WrittenEntries()
	}
	return entries
}
