package format

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/style"
)

// WithPartners returns some of the findings from one check, with those of all that should
// be applied together with them, in file order. A parameter's Default, its AllowedValues and
// what Equals compares it with match only while they have one type, so the findings that
// retype them are partners.
func (t *Template) WithPartners(some, all []Finding) []Finding {
	if !slices.ContainsFunc(some, Finding.mayRetype) {
		return some
	}
	retyping := slices.DeleteFunc(slices.Clone(all), func(f Finding) bool { return !f.mayRetype() })
	parametersOf := map[Position][]string{} // by the start of a finding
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
	// One finding may hold the values of several parameters, so partners have partners.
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
