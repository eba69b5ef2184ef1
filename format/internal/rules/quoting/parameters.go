package quoting

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// retypings lists the values in a file whose type the style would change by adding or removing quotes. They are
// collected because a parameter's Default, its AllowedValues and the values that Equals compares it with match each
// other only while they all have the same type.
type retypings []retyping

// A retyping is a value whose type the style would change by adding or removing quotes, as from "80" to 80.
type retyping struct {
	value     *syntax.Node
	isAllowed bool // false if a directive covers the value, or the value is outside the lines being formatted
}

// isRetypedBy reports whether spelling would change the type of the scalar, by adding or removing the quotes of a value
// that is not a string when unquoted.
func (s *speller) isRetypedBy(spelling string) bool {
	return s.IsQuoted() != scalar.HasQuotes(spelling) && scalar.IsAmbiguous(s.Value)
}

// allOrNone makes sure that the values of each parameter change type all together or not at all. If one value of a
// parameter must keep its type, allOrNone removes the edits that retype the parameter's other values, and returns the
// remaining edits.
func (all retypings) allOrNone(t cfn.Template, edits []edit.Edit) []edit.Edit {
	if len(all) == 0 {
		return edits
	}
	var anchored anchoredValues
	if slices.ContainsFunc(t.Roots, func(root *syntax.Node) bool { return root.ContainsAnchor }) {
		anchored = findAnchoredValues(t)
	}
	nameAt := map[int]string{}     // the name of the parameter that each value belongs to, by the value's offset
	isBlocked := map[string]bool{} // the parameters that have a value which must keep its type
	for _, r := range all {
		if name := cmp.Or(t.ParameterOf(r.value), anchored.comparedWithAlias[r.value]); name != "" {
			nameAt[r.value.Start] = name
			// A value at or under an anchor never changes type, so a value that is quoted the same way now must not
			// change either.
			matchesAnchoredValue := anchored.byParameter[name]&quoteSetOf(r.value) != 0
			isBlocked[name] = isBlocked[name] || !r.isAllowed || matchesAnchoredValue
		}
	}
	return slices.DeleteFunc(edits, func(e edit.Edit) bool { return isBlocked[nameAt[e.Start]] })
}
