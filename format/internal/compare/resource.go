package compare

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

// A resource is one entry of Resources, read for the forecast.
type resource struct {
	field
	attributes       fields // the keys of the resource, such as Type and Properties
	oldType, newType string // the same type twice if only one file has the resource
	model                   // the model of the old type, which is that of the deployed resource
}

func (f *forecaster) readResource(e field) resource {
	r := resource{field: e, attributes: f.fieldsOf(e)}
	r.oldType = cmp.Or(generatorType(e.name), textOf(r.attributes.get("Type").before))
	r.newType = cmp.Or(generatorType(e.name), textOf(r.attributes.get("Type").after))
	if !e.isInBoth() {
		r.oldType = cmp.Or(r.oldType, r.newType)
		r.newType = r.oldType
	}
	r.model = modelOf(r.oldType)
	return r
}

// generatorType returns the type to show for a key of Resources that generates resources, and "" for a logical id.
func generatorType(key string) string {
	switch {
	case strings.HasPrefix(key, "Fn::ForEach::"):
		return "Fn::ForEach"
	case key == "Fn::Transform":
		return key
	}
	return ""
}

// unaffected returns the forecast for the resource with no effect yet.
func (r resource) unaffected() Resource {
	return Resource{ID: r.name, Type: r.newType, Stateful: r.IsStateful}
}

// judge returns the forecast that follows from the resource's own changes. Its Effect is empty if it has none.
func (f *forecaster) judge(r resource) Resource {
	verdict := r.unaffected()
	switch {
	case r.isAdded():
		verdict.raise(Created, "")
		if r.renamed != "" {
			verdict.raise(Created, "renamed from "+showKey(r.renamed))
		}
	case r.isRemoved():
		verdict.raise(f.effectOfRemoval(r))
		if r.renamed != "" {
			verdict.raise(verdict.Effect, "renamed to "+showKey(r.renamed))
		}
	case r.oldType == r.newType:
		f.judgeEdits(r, &verdict)
		return verdict
	case r.oldType == "" || r.newType == "" || r.mainType == modelOf(r.newType).mainType:
		// A SAM function that becomes a Lambda function, for example, can keep its deployed resource.
		verdict.raise(Unknown, "Type changed from "+cmp.Or(shorten(r.oldType), "something other than a name"))
	default:
		verdict.raise(Replaced, "Type changed from "+shorten(r.oldType))
	}
	verdict.Access = f.grantsAccess(r)
	return verdict
}

// grantsAccess reports whether either version of the resource is a policy or a security group rule, or contains one.
func (f *forecaster) grantsAccess(r resource) bool {
	return slices.ContainsFunc(f.fieldsOf(r.attributes.get("Properties")), func(p field) bool { return r.grantsAccess(p.name) })
}

// effectOfRemoval returns what happens to a resource that leaves the stack, with any reason.
func (f *forecaster) effectOfRemoval(r resource) (Effect, string) {
	policy := r.attributes.get("DeletionPolicy").before
	if r.oldType == samLayer {
		// SAM retains a layer by default, and lets the property RetentionPolicy override the attribute.
		policy = cmp.Or(f.fieldsOf(r.attributes.get("Properties")).get("RetentionPolicy").before, policy)
		if policy.Node == nil {
			return Retained, "SAM keeps a layer by default"
		}
	}
	switch name := textOf(policy); {
	case name == "Retain", name == "RetainExceptOnCreate":
		return Retained, ""
	case name == "Snapshot":
		return Deleted, "its DeletionPolicy takes a snapshot first"
	case isComputed(policy):
		return Deleted, "its DeletionPolicy is computed, and might keep it"
	}
	return Deleted, ""
}

// judgeEdits judges a resource that is in both files with the same type.
func (f *forecaster) judgeEdits(r resource, verdict *Resource) {
	changed := map[Effect][]string{}
	for _, a := range r.attributes {
		switch {
		case !f.isChanged(a), a.name == "Properties" && !isComputed(a.before) && !isComputed(a.after):
		case a.name == "Condition" && !a.isRemoved():
			changed[MayBeDeleted] = append(changed[MayBeDeleted], a.name)
			verdict.Access = f.grantsAccess(r)
		default:
			effect := r.effectOfAttribute(a.name)
			changed[effect] = append(changed[effect], a.name)
		}
	}
	for _, p := range f.changedProperties(r) {
		effect := r.effectOfAttribute("")
		switch marks := r.marksOf(p.name); {
		case marks.IsCertain():
			effect = Replaced
		case f.touchesMark(p, marks):
			effect = MayBeReplaced
		case p.name == "Fn::Transform":
			effect = Unknown
		}
		changed[effect] = append(changed[effect], p.name)
		verdict.Access = verdict.Access || r.grantsAccess(p.name)
	}
	for _, effect := range Effects {
		if names := changed[effect]; names != nil && verdict.Effect == "" {
			verdict.raise(effect, listOf(names)+" changed")
		} else if names != nil {
			verdict.raise(effect, listOf(names)+" also changed")
		}
	}
	if verdict.Effect == "" && f.isChanged(r.field) {
		verdict.raise(r.effectOfAttribute(""), "") // A loop, for example, is a list and has no keys to name.
	}
	if policy := r.attributes.get("DeletionPolicy"); protectsData(policy.before) && !protectsData(policy.after) && !isComputed(policy.after) {
		verdict.raise(verdict.Effect, "it is no longer protected from deletion")
	}
	if verdict.Effect == Replaced && textOf(r.attributes.get("UpdateReplacePolicy").after) == "Retain" {
		verdict.raise(Replaced, "its UpdateReplacePolicy keeps the old resource")
	}
}

// protectsData reports whether a DeletionPolicy keeps the resource, or a snapshot of it.
func protectsData(policy meaning.Value) bool {
	return slices.Contains([]string{"Retain", "RetainExceptOnCreate", "Snapshot"}, textOf(policy))
}

// changedProperties returns the properties of the resource that have changed. For a SAM resource, they include the
// properties that it inherits from the section Globals.
func (f *forecaster) changedProperties(r resource) fields {
	own := r.attributes.get("Properties")
	if isComputed(own.before) || isComputed(own.after) {
		return nil
	}
	changed := f.changedFieldsOf(own)
	kind, isSAM := strings.CutPrefix(r.newType, samPrefix)
	if !isSAM {
		return changed
	}
	inherited := f.changedFieldsOf(f.changedFieldsOf(f.sections.get(globalsSection)).get(kind))
	if len(inherited) == 0 {
		return changed
	}
	// SAM merges an inherited list or mapping with the resource's own, but any other value overrides the inherited one.
	isListed := map[string]bool{}
	for _, p := range f.fieldsOf(own) {
		isListed[p.name] = f.isChanged(p) || p.after.Shape() == meaning.Scalar || isComputed(p.after)
	}
	return append(changed, slices.DeleteFunc(inherited, func(p field) bool { return isListed[p.name] })...)
}

// touchesMark reports whether a changed field is a replacing property, or has one among its changes.
func (f *forecaster) touchesMark(changed field, marks schema.Marks) bool {
	ch := changed.change
	switch {
	case marks.IsEmpty(), marks.CoversAll():
		return marks.CoversAll()
	case ch == nil || ch.parts == nil || isComputed(ch.after) || ch.parts.order != "" && ch.parts.isReordered():
		return f.containsMark(f.before, changed.before, marks) || f.containsMark(f.after, changed.after, marks)
	case ch.after.Shape() == meaning.Map:
		return slices.ContainsFunc(f.changedFieldsOf(changed), func(inner field) bool {
			return f.touchesMark(inner, marks.Field(inner.name))
		})
	}
	f.stepsLeft -= len(ch.parts.oldParts) + len(ch.parts.newParts)
	for i, j := range ch.parts.newOf {
		if j == unpaired && f.containsMark(f.before, ch.parts.oldParts[i].Value, marks.Item()) {
			return true
		}
	}
	for j, inner := range ch.parts.changes {
		item := field{after: f.after.Resolve(ch.parts.newParts[j].Value)}
		if inner != nil {
			item = field{before: inner.before, after: inner.after, change: inner}
		}
		if f.stepsLeft >= 0 && f.isChanged(item) && f.touchesMark(item, marks.Item()) {
			return true
		}
	}
	return false
}

// containsMark reports whether the value v of the file s is a replacing property, or contains one.
func (f *forecaster) containsMark(s *side, v meaning.Value, marks schema.Marks) bool {
	if v.Node == nil || marks.IsEmpty() {
		return false
	}
	return marks.CoversAll() || slices.ContainsFunc(f.markedParts(s, s.Resolve(v), marks), func(p markedPart) bool {
		return f.containsMark(s, p.value, p.marks)
	})
}

// A markedPart is a value with the marks that apply to it.
type markedPart struct {
	value meaning.Value
	marks schema.Marks
}

// markedParts returns the values directly inside v, given the marks of v. The branches of an If take the place of the
// If, and so have its marks.
func (f *forecaster) markedParts(s *side, v meaning.Value, marks schema.Marks) []markedPart {
	var found []markedPart
	itemMarks := marks.Item()
	if call := v.Call(); call.Name == conditional {
		v, itemMarks = s.Resolve(call.Operand), marks
	}
	if v.Shape() == meaning.List && f.stepsLeft >= 0 {
		for _, item := range v.Items() {
			found = append(found, markedPart{value: item, marks: itemMarks})
		}
	}
	for _, e := range f.entriesOf(s, v) {
		found = append(found, markedPart{value: e.Value, marks: marks.Field(e.name)})
	}
	f.stepsLeft -= len(found)
	return found
}
