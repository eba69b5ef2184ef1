package format

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// withPartners returns the chosen edits, followed by the edits that must be made together with them (their partners).
// The partners are taken from retypings, the edits of the same check that may add or remove the quotes of a number or
// boolean.
//
// Edits are partners if they affect values of the same parameter. A parameter's values are its Default, its
// AllowedValues, and any value that an Equals function compares with the parameter.
func (t *Template) withPartners(chosen, retypings []edit.Edit) []edit.Edit {
	var waiting []edit.Edit
	isChosen := map[text.Span]bool{}
	for _, e := range chosen {
		if e.May().Has(edit.ChangeType) {
			waiting, isChosen[e.Span] = append(waiting, e), true
		}
	}
	if !slices.ContainsFunc(retypings, func(e edit.Edit) bool { return !isChosen[e.Span] }) {
		return chosen
	}
	parametersOf, editsOf := map[text.Span][]string{}, map[string][]edit.Edit{}
	for n := range t.tree.All() {
		name := t.tree.ParameterOf(n)
		if name == "" || n.Value == "" || !scalar.IsAmbiguous(n.Value) {
			continue
		}
		i := sort.Search(len(retypings), func(i int) bool { return retypings[i].End > n.Start })
		if i < len(retypings) && retypings[i].Start <= n.Start {
			e := retypings[i]
			parametersOf[e.Span] = append(parametersOf[e.Span], name)
			editsOf[name] = append(editsOf[name], e)
		}
	}
	// Add the partners of each partner too, because one edit can change the values of several parameters.
	for ; len(waiting) > 0; waiting = waiting[1:] {
		for _, name := range parametersOf[waiting[0].Span] {
			for _, partner := range editsOf[name] {
				if !isChosen[partner.Span] {
					chosen, waiting, isChosen[partner.Span] = append(chosen, partner), append(waiting, partner), true
				}
			}
			delete(editsOf, name)
		}
	}
	return chosen
}
