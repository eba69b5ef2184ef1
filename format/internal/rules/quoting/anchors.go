package quoting

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// No rule changes the type of a value at or under an anchor, because an alias may use that value somewhere else. If
// such a value belongs to a parameter, the parameter's other values must keep matching it. This file finds those
// anchored values.
//
//	Default: "true"                          keeps its quotes,
//	AllowedValues: &flags ["true", "false"]  because these keep theirs

// A quoteSet records whether a group of numbers and booleans includes quoted values, unquoted values, or both.
type quoteSet uint8

const (
	withQuotes quoteSet = 1 << iota
	withoutQuotes
)

// quoteSetOf returns withQuotes or withoutQuotes for an untagged scalar whose text is a number or boolean. For any
// other node it returns the empty set.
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

// anchoredValues describes the values of each parameter that are at or under an anchor, including the values that reach
// the parameter through an alias or a << merge key.
type anchoredValues struct {
	*meaning.Reader
	// byParameter maps the name of a parameter to the way that its anchored numbers and booleans are quoted.
	byParameter map[string]quoteSet
	// comparedWithAlias maps an operand of Equals to the name of the parameter that it is compared with, if the Ref to
	// that parameter uses an alias, as in !Equals [*ref, "1"]. [cfn.Template.ParameterOf] does not follow aliases, so
	// these operands keep their type, like anchored values.
	comparedWithAlias map[*syntax.Node]string
	// cache stores the results of quoteSetIn, so that a node is examined once however many aliases refer to it.
	cache map[*syntax.Node]quoteSet
}

// findAnchoredValues searches the parameter declarations and the Equals functions of t for anchored values.
func findAnchoredValues(t cfn.Template) anchoredValues {
	a := anchoredValues{
		byParameter:       map[string]quoteSet{},
		comparedWithAlias: map[*syntax.Node]string{},
		cache:             map[*syntax.Node]quoteSet{},
	}
	var err error
	if a.Reader, err = meaning.Read(t); err != nil {
		return a // An alias is inside its own anchor's value, so the template cannot be deployed anyway.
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

// recordComparison takes the two operands of an Equals. If ref is a Ref, it records value as one of the values of the
// parameter that ref names.
func (a *anchoredValues) recordComparison(ref, value *syntax.Node) {
	call := a.Resolve(meaning.Of(ref)).Call()
	if call.Name != "Ref" {
		return
	}
	name := a.Resolve(call.Operand).Text()
	a.byParameter[name] |= a.quoteSetIn(meaning.Of(value))
	if ref.ContainsAlias {
		a.byParameter[name] |= quoteSetOf(value)
		a.comparedWithAlias[value] = name
	}
}

// quoteSetIn returns how the anchored numbers and booleans in written are quoted. written may be a scalar, a list of
// scalars, or the declaration of a parameter, in which case only Default and AllowedValues count.
func (a *anchoredValues) quoteSetIn(written meaning.Value) quoteSet {
	v := a.Resolve(written)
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
	for outer := n; outer != nil; outer = outer.Parent {
		if outer.Anchor != "" {
			return quoteSetOf(n)
		}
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
func (a *anchoredValues) entries(written meaning.Value) []meaning.Entry {
	v := a.Resolve(written)
	if v.Shape() != meaning.Map || v.Call().IsShort {
		return nil
	}
	entries, err := a.Entries(v)
	if err != nil {
		// The << keys merge in more entries than a template may have, so use the entries without merging.
		return v.WrittenEntries()
	}
	return entries
}
