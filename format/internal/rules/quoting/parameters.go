package quoting

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// parameters collects the values that the style would retype. A parameter's Default, its
// AllowedValues and what Equals compares it with match only while they have one type.
type parameters []retyping

// A retyping is a value whose quotes the style would add or remove, which changes its type.
type retyping struct {
	value     *syntax.Node
	isAllowed bool // by the scope
}

func (s *subject) isRetypedBy(spelling string) bool {
	return s.IsQuoted() != scalar.HasQuotes(spelling) && scalar.IsAmbiguous(s.Value)
}

// allOrNone drops the edits that would retype only some of a parameter's values.
func (p parameters) allOrNone(t cfn.Template, edits []edit.Edit) []edit.Edit {
	if len(p) == 0 {
		return edits
	}
	var anchored anchoredValues
	if slices.ContainsFunc(t.Roots, func(root *syntax.Node) bool { return root.HoldsAnchor }) {
		anchored = findAnchoredValues(t)
	}
	nameAt := map[int]string{}   // the parameter of the value at each offset
	isSplit := map[string]bool{} // some of the parameter's values must keep their type
	for _, r := range p {
		if name := cmp.Or(t.ParameterOf(r.value), anchored.besideAlias[r.value]); name != "" {
			nameAt[r.value.Start] = name
			leavesAnchoredValue := anchored.byParameter[name]&spellingOf(r.value) != 0
			isSplit[name] = isSplit[name] || !r.isAllowed || leavesAnchoredValue
		}
	}
	return slices.DeleteFunc(edits, func(e edit.Edit) bool { return isSplit[nameAt[e.Start]] })
}
