package quoting

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// No rule retypes a value at or under an anchor, because an alias may use that value in another place. So the
// other values of its parameter must not be retyped away from it:
//
//	Default: "true"                          keeps its quotes,
//	AllowedValues: &flags ["true", "false"]  because these keep theirs

// spellings is the set of ways in which some numbers and booleans are written.
type spellings uint8

const (
	withQuotes spellings = 1 << iota
	withoutQuotes
)

// spellingOf returns how a number or boolean is written, and the empty set for any other node.
func spellingOf(n *syntax.Node) spellings {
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

// anchoredValues finds the values of parameters that stand at or under an anchor, through aliases and << keys too.
type anchoredValues struct {
	*meaning.Reader
	byParameter map[string]spellings
	// besideAlias holds the parameter of each operand of Equals whose Ref is written with an alias.
	// [cfn.Template.ParameterOf] does not follow aliases, so these operands are never retyped either.
	besideAlias map[*syntax.Node]string
	known       map[*syntax.Node]spellings // so that a node is read once, however many aliases name it
}

func findAnchoredValues(t cfn.Template) anchoredValues {
	a := anchoredValues{
		byParameter: map[string]spellings{},
		besideAlias: map[*syntax.Node]string{},
		known:       map[*syntax.Node]spellings{},
	}
	var err error
	if a.Reader, err = meaning.Read(t); err != nil {
		return a // an alias stands inside its own anchor, so the template cannot be deployed
	}
	for _, root := range t.Roots {
		for _, section := range a.fields(meaning.Of(root), "Parameters") {
			for _, parameter := range a.entries(section) {
				a.byParameter[a.Resolve(parameter.Key).Text()] |= a.spellingsIn(parameter.Value)
			}
		}
	}
	for i := range t.Nodes {
		if call := meaning.Of(&t.Nodes[i]).Call(); call.Name == "Equals" {
			if list := a.Resolve(call.Operand); list.Kind == syntax.Sequence && len(list.Content) == 2 {
				a.noteComparison(list.Content[0], list.Content[1])
				a.noteComparison(list.Content[1], list.Content[0])
			}
		}
	}
	return a
}

// noteComparison records value, which Equals compares with ref, if ref is a Ref.
func (a *anchoredValues) noteComparison(ref, value *syntax.Node) {
	call := a.Resolve(meaning.Of(ref)).Call()
	if call.Name != "Ref" {
		return
	}
	name := a.Resolve(call.Operand).Text()
	a.byParameter[name] |= a.spellingsIn(meaning.Of(value))
	if ref.HoldsAlias {
		a.byParameter[name] |= spellingOf(value)
		a.besideAlias[value] = name
	}
}

// spellingsIn returns the spellings of the anchored values in a scalar, a list, or the declaration of a parameter.
func (a *anchoredValues) spellingsIn(written meaning.Value) spellings {
	v := a.Resolve(written)
	found, isKnown := a.known[v.Node]
	if isKnown {
		return found
	}
	switch v.Shape() {
	case meaning.Scalar:
		found = anchoredSpelling(v.Node)
	case meaning.List:
		for _, item := range v.Items() {
			found |= anchoredSpelling(a.Resolve(item).Node)
		}
	case meaning.Map:
		for _, field := range a.fields(v, "Default", "AllowedValues") {
			if a.Resolve(field).Shape() != meaning.Map {
				found |= a.spellingsIn(field)
			}
		}
	}
	a.known[v.Node] = found
	return found
}

// anchoredSpelling is [spellingOf] for a node at or under an anchor, and the empty set for any other.
func anchoredSpelling(n *syntax.Node) spellings {
	for outer := n; outer != nil; outer = outer.Parent {
		if outer.Anchor != "" {
			return spellingOf(n)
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

// entries returns the entries of a mapping, and none for another value.
func (a *anchoredValues) entries(written meaning.Value) []meaning.Entry {
	v := a.Resolve(written)
	if v.Shape() != meaning.Map || v.Call().IsShort {
		return nil
	}
	entries, err := a.Entries(v)
	if err != nil {
		return v.WrittenEntries() // the << keys bring in more entries than any template may have
	}
	return entries
}
