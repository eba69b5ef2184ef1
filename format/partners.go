package format

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/style"
)

// WithPartners returns the chosen findings, plus the findings that must be applied together with them (their partners),
// in file order. allFindings is the result of one check, and the chosen findings are a subset of that result.
//
// Findings are partners if they add or remove quotes on values of the same parameter. A parameter's values are its
// Default, its AllowedValues, and any value that an Equals function compares with the parameter. For example, if a
// Default changed from "80" to 80 on its own, it would no longer have the type of the "80" in AllowedValues.
func (t *Template) WithPartners(chosen, allFindings []Finding) []Finding {
	if !slices.ContainsFunc(chosen, Finding.mayRetype) {
		return chosen
	}
	retyping := slices.DeleteFunc(slices.Clone(allFindings), func(f Finding) bool { return !f.mayRetype() })
	// parametersOf maps the start of each finding to the names of the parameters that the finding affects.
	parametersOf := map[Position][]string{}
	findingsOf := map[string][]Finding{}
	for n := range t.tree.All() {
		name := t.tree.ParameterOf(n)
		if name == "" || n.Value == "" || !scalar.IsAmbiguous(n.Value) {
			continue
		}
		offset := t.position(n.Start).Offset
		i := sort.Search(len(retyping), func(i int) bool { return retyping[i].End.Offset > offset })
		if i < len(retyping) && retyping[i].Start.Offset <= offset {
			f := retyping[i]
			parametersOf[f.Start] = append(parametersOf[f.Start], name)
			findingsOf[name] = append(findingsOf[name], f)
		}
	}
	// Add the partners of each partner too, because one finding can edit the values of several parameters.
	isTaken := map[Finding]bool{}
	for waiting := slices.Clone(chosen); len(waiting) > 0; waiting = waiting[1:] {
		f := waiting[0]
		isTaken[f] = true
		if !f.mayRetype() {
			continue
		}
		for _, name := range parametersOf[f.Start] {
			waiting = append(waiting, findingsOf[name]...)
			delete(findingsOf, name)
		}
		delete(parametersOf, f.Start)
	}
	return slices.DeleteFunc(slices.Clone(allFindings), func(f Finding) bool { return !isTaken[f] })
}

func (f Finding) mayRetype() bool { return f.May().Has(style.ChangeType) }
