package forecast

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// mainProperty returns the value of a property, given its name in the resource that CloudFormation deploys.
func (f *forecaster) mainProperty(resource *stack.Resource, name string) *term.Term {
	if sam := f.modelOf(resource.Type).sam; sam != nil {
		for written, main := range sam.renamed {
			if main == name {
				name = written
			}
		}
	}
	return f.Stringified(f.Field(resource.Properties, name))
}

// customName returns a term that is the same for two resources if they cannot both exist, because they have the same
// name. It returns nil if AWS might choose the name, or if the name depends on another resource that might change.
func (f *forecaster) customName(resource *stack.Resource) *term.Term {
	m := f.modelOf(resource.Type)
	var parts []*term.Term
	for i, property := range slices.Concat(m.Name, m.Scope) {
		if parts = append(parts, f.mainProperty(resource, property)); i < len(m.Name) && f.MayBeAbsent(parts[i]) {
			return nil
		}
	}
	if name := f.Call(m.mainType, parts...); parts != nil && f.IsSame(name, name) {
		return name
	}
	return nil
}

// noteTakenNames finds the resources that AWS will probably refuse to create. CloudFormation creates every new resource,
// including a replacement, before it deletes any old one, so a name that the old stack uses is still taken.
func (f *forecaster) noteTakenNames(rows []*row) {
	var owners map[*term.Term][]*stack.Resource
	for _, r := range rows {
		if r.effect != Created && r.effect != Replaced || r.fails || f.customName(r.after) == nil {
			continue
		}
		if owners == nil {
			owners = map[*term.Term][]*stack.Resource{}
			for _, old := range f.before.Resources {
				name := f.customName(old)
				owners[name] = append(owners[name], old)
			}
		}
		for _, owner := range owners[f.customName(r.after)] {
			f.Spend(1)
			if owner != r.before && f.Outcomes(owner.Exists, r.after.Exists).Has(term.StaysTrue) {
				r.fails, r.notes = true, append(r.notes, "it takes the name of "+shorten(owner.ID, maxValueSize)+", which still exists then")
			} else if owner == r.before && r.effect == Replaced && !r.IsDeletedFirst {
				r.fails, r.notes = true, append(r.notes, "its replacement needs the custom name that it still has")
			}
			if r.fails {
				break
			}
		}
	}
}

// noteRenames points out each pair of a removed and a new logical id that have the same type and properties.
func (f *forecaster) noteRenames(rows []*row) {
	removed := map[[2]*term.Term][]*row{}
	for _, r := range rows {
		if r.after == nil {
			key := [2]*term.Term{r.before.Type, r.before.Properties}
			removed[key] = append(removed[key], r)
		}
	}
	for _, r := range rows {
		if r.before != nil {
			continue
		}
		key := [2]*term.Term{r.after.Type, r.after.Properties}
		if olds := removed[key]; len(olds) > 0 {
			olds[0].notes = append(olds[0].notes, "renamed to "+shorten(r.after.ID, maxValueSize))
			r.notes, removed[key] = append(r.notes, "renamed from "+shorten(olds[0].before.ID, maxValueSize)), olds[1:]
		}
	}
}

// AreDistinct implements [term.Resources]. Two resources have different ids and ARNs, unless those come from names that
// might be equal. Any other attribute, such as an availability zone, can be shared.
func (f *forecaster) AreDistinct(before, after *term.Term) bool {
	old, resource := f.before.ByID[before.Text], f.after.ByID[after.Text]
	attribute := after.Keys[0]
	if old == nil || resource == nil || before.Keys[0] != attribute || attribute != "" && attribute != "Arn" ||
		!f.modelOf(old.Type).isKnown || !f.modelOf(resource.Type).isKnown || isOpaque(old) || isOpaque(resource) {
		return false
	}
	names := f.namesOf(resource)
	return !slices.ContainsFunc(f.namesOf(old), func(oldName *term.Term) bool {
		f.Spend(len(names))
		return slices.ContainsFunc(names, func(name *term.Term) bool { return f.Relate(oldName, name) != term.Differs })
	})
}

// namesOf returns the values of the properties from which the id of a resource might come.
func (f *forecaster) namesOf(resource *stack.Resource) (names []*term.Term) {
	m := f.modelOf(resource.Type)
	for _, key := range f.KeysOf(resource.Properties) {
		if strings.HasSuffix(key, "Name") || strings.HasSuffix(key, "Identifier") || slices.Contains(m.Name, m.mainName(key)) {
			names = append(names, f.Field(resource.Properties, key))
		}
	}
	return names
}
