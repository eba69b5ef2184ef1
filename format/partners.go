package format

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/style"
)

// WithPartners returns the findings in some, together with the findings in all that should be applied with them, in
// file order. all is the result of one check, and some is a subset of it.
//
// A parameter's Default, its AllowedValues and the values that Equals compares it with match only while they have the
// same type. So the findings that add or remove their quotes are partners, and belong together.
func (t *Template) WithPartners(some, all []Finding) []Finding {
	if !slices.ContainsFunc(some, Finding.mayRetype) {
		return some
	}
	retyping := slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return !f.mayRetype() })
	parametersOf := map[Position][]string{} // keyed by the start of a finding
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
	// One finding may cover the values of several parameters, so the partners of each partner are added too.
	isTaken := map[Finding]bool{}
	for waiting := slices.Clone(some); len(waiting) > 0; waiting = waiting[1:] {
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
	return slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return !isTaken[f] })
}

func (f Finding) mayRetype() bool { return f.May().Has(style.ChangeType) }
