package quoting

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// retypings lists the values whose type the style would change by adding or removing quotes, as from "80" to 80.
//
// The values are collected so that [retypings.allOrNone] can change all values of one parameter together, or none.
// Values of different types would no longer match each other. A parameter's values are its Default, its AllowedValues,
// and anything that an Equals compares the parameter with.
type retypings []retyping

// A retyping is a value whose type the style would change by adding or removing quotes, as from "80" to 80.
type retyping struct {
	value     *syntax.Node
	isAllowed bool // false if a directive protects the value, or the value is outside the lines being formatted
}

// isRetypedBy reports whether writing the scalar with the given spelling would change its type. That happens when
// quotes are added to or removed from a value such as 80 or true, which is a string only while it is quoted.
func (s *speller) isRetypedBy(spelling string) bool {
	return s.IsQuoted() != scalar.HasQuotes(spelling) && scalar.IsAmbiguous(s.Value)
}

// allOrNone filters the edits so that either all values of a parameter change type, or none does. If one value of a
// parameter must keep its type, allOrNone drops the edits to the parameter's other values. It returns the edits that
// remain.
func (all retypings) allOrNone(t cfn.Template, edits []edit.Edit) []edit.Edit {
	if len(all) == 0 {
		return edits
	}
	var anchored anchoredValues
	if slices.ContainsFunc(t.Roots, func(root *syntax.Node) bool { return root.ContainsAnchor }) {
		anchored = findAnchoredValues(t)
	}
	nameAt := map[int]string{}     // maps a value's offset to the name of its parameter
	isBlocked := map[string]bool{} // true for a parameter if one of its values must keep its type
	for _, r := range all {
		if name := cmp.Or(t.ParameterOf(r.value), anchored.comparedWithAlias[r.value]); name != "" {
			nameAt[r.value.Start] = name
			// An anchored value never changes type (see anchors.go). So if a parameter has a quoted anchored value, its
			// other quoted values must stay quoted to match. The same goes for unquoted values.
			matchesAnchoredValue := anchored.byParameter[name]&quoteSetOf(r.value) != 0
			isBlocked[name] = isBlocked[name] || !r.isAllowed || matchesAnchoredValue
		}
	}
	return slices.DeleteFunc(edits, func(e edit.Edit) bool { return isBlocked[nameAt[e.Start]] })
}
