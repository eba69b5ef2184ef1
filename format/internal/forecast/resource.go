package forecast

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// judge returns the row for a logical id. Its effect is none if the resource is the same in every deployment.
func (f *forecaster) judge(id string) *row {
	r := &row{before: f.before.ByID[id], after: f.after.ByID[id]}
	outcomes := f.existenceOf(id)
	if outcomes == term.StaysFalse || !outcomes.Has(term.BecomesFalse|term.BecomesTrue) && f.isUntouched(r.before, r.after) {
		return r
	}
	r.model = f.modelOf(cmp.Or(r.before, r.after).Type)
	if r.latest().IsGenerator {
		r.raise(Unknown, "it can generate resources that the template does not show")
		return r
	}
	if outcomes.Has(term.StaysTrue) {
		f.judgeEdits(r)
	}
	if outcomes.Has(term.BecomesFalse) {
		f.judgeRemoval(r, outcomes)
		r.access = r.access || f.grantsAccess(r.before)
	}
	if outcomes.Has(term.BecomesTrue) {
		r.raise(Created, conditionPhrase(r, "come"))
		r.access, r.hasOwnChange = r.access || f.grantsAccess(r.after), true
	}
	return r
}

// existenceOf returns whether a resource can stay, go and come.
func (f *forecaster) existenceOf(id string) term.Outcomes {
	exists := func(resource *stack.Resource) *term.Term {
		if resource == nil {
			return f.False
		}
		return resource.Exists
	}
	return f.Outcomes(exists(f.before.ByID[id]), exists(f.after.ByID[id]))
}

// isUntouched reports whether the definition of a resource is the same in every deployment.
func (f *forecaster) isUntouched(before, after *stack.Resource) bool {
	return f.IsSame(before.Type, after.Type) && f.IsSame(before.Properties, after.Properties) &&
		f.IsSame(before.Attributes, after.Attributes) && !f.mightReadChangedInput(before, after)
}

// mightReadChangedInput reports whether a part of a resource that cannot be evaluated might depend on a parameter, a
// mapping or a condition that has changed.
func (f *forecaster) mightReadChangedInput(before, after *stack.Resource) bool {
	return f.hasChangedInput && (isOpaque(before) || isOpaque(after))
}

func isOpaque(r *stack.Resource) bool {
	return r.Type.HasOpaque() || r.Properties.HasOpaque() || r.Attributes.HasOpaque() || r.Exists.HasOpaque()
}

// conditionPhrase says why a resource that both templates have can "come" or "go". For any other resource it returns "".
func conditionPhrase(r *row, verb string) string {
	switch {
	case r.before == nil || r.after == nil:
		return ""
	case r.after.Condition == "" && r.before.Condition == "":
		return "it can " + verb + ", depending on a parameter or a condition"
	case r.after.Condition == "":
		return "it can " + verb + ", because it no longer has the condition " + shorten(r.before.Condition, maxValueSize)
	}
	phrase := "it can " + verb + ", depending on the condition " + shorten(r.after.Condition, maxValueSize)
	if parameter := r.after.Exists.Defaulted; parameter != nil {
		phrase += " and the new default of " + shorten(parameter.Text, maxValueSize)
	}
	return phrase
}

// judgeRemoval judges a resource that leaves the stack in some deployments, or in all.
func (f *forecaster) judgeRemoval(r *row, outcomes term.Outcomes) {
	effect, phrase := Deleted, conditionPhrase(r, "go")
	switch {
	case outcomes.Has(term.StaysTrue | term.BecomesTrue):
		effect = MayBeDeleted
	case r.after != nil:
		phrase = "its condition no longer holds"
	case r.before.IsAssumed:
		effect, phrase = MayBeDeleted, "it comes from a loop over a parameter, whose default no longer has it"
	case r.after == nil && slices.ContainsFunc(f.after.Generators, f.isNewOrChanged):
		effect, phrase = MayBeDeleted, "it is gone, unless a loop or a macro now generates it"
	}
	policy := f.deletionPolicy(r.before)
	switch keeps := f.among(policy, "Retain", "RetainExceptOnCreate"); {
	case keeps == always:
		effect = Retained
	case keeps == sometimes:
		effect, r.notes = MayBeDeleted, append(r.notes, "its DeletionPolicy might keep it")
	case f.among(policy, "Snapshot") == always:
		r.notes = append(r.notes, "a snapshot is taken first")
	}
	r.raise(effect, phrase)
}

func (f *forecaster) isNewOrChanged(generator *stack.Resource) bool {
	f.Spend(1)
	old := f.before.ByID[generator.ID]
	return old == nil || old.Properties != generator.Properties
}

// A frequency says in which deployments something is so.
type frequency uint8

const (
	never     frequency = iota
	sometimes           // or it is not known when
	always
)

// among returns when the value x is one of the given strings.
func (f *forecaster) among(x *term.Term, values ...string) frequency {
	var mayBe, mayNotBe bool
	for _, branch := range f.Branches(x) {
		isKnown, isAmong := branch.IsScalar() || branch == f.None, slices.Contains(values, branch.Text)
		mayBe, mayNotBe = mayBe || !isKnown || isAmong, mayNotBe || !isKnown || !isAmong
	}
	switch {
	case !mayBe:
		return never
	case !mayNotBe:
		return always
	}
	return sometimes
}

// deletionPolicy returns the DeletionPolicy of a resource, or the default of its type.
func (f *forecaster) deletionPolicy(resource *stack.Resource) *term.Term {
	policy, fallback := f.Field(resource.Attributes, "DeletionPolicy"), "Delete"
	switch resource.Type.Text {
	case "AWS::RDS::DBCluster":
		fallback = "Snapshot"
	case "AWS::RDS::DBInstance":
		if f.Field(resource.Properties, "DBClusterIdentifier") == f.None {
			fallback = "Snapshot"
		}
	case stack.SAMLayer:
		// SAM retains a layer by default, and lets the property RetentionPolicy override the attribute.
		if fallback = "Retain"; f.Field(resource.Properties, "RetentionPolicy") != f.None {
			policy = f.Field(resource.Properties, "RetentionPolicy")
		}
	}
	return f.MapBranches(policy, func(branch *term.Term) *term.Term {
		if branch == f.None {
			return f.String(fallback)
		}
		return branch
	})
}

// judgeEdits judges a resource in the deployments that have it in both versions.
func (f *forecaster) judgeEdits(r *row) {
	if r.before.Type != r.after.Type {
		f.judgeNewType(r)
		return
	}
	f.judgeProperties(r)
	for _, name := range f.KeysOf(r.after.Attributes, r.before.Attributes) {
		declared := schema.Template(name)
		before, after := f.converted(f.Field(r.before.Attributes, name), declared), f.converted(f.Field(r.after.Attributes, name), declared)
		if f.IsSame(before, after) {
			continue
		}
		marks := r.marksOfAttribute(name)
		f.recordChanges(r, name, before, after, f.effectOf(before, after, marks), marks)
	}
	switch {
	case r.effect == none && f.mightReadChangedInput(r.before, r.after):
		r.raise(Unknown, "a part that cannot be evaluated might read a changed parameter, mapping or condition")
	case r.effect == none:
		return
	case !r.isKnown:
		r.raise(Unknown, "")
	case isOpaque(r.before) || isOpaque(r.after):
		r.raise(Unknown, "")
		r.notes = append(r.notes, "part of it cannot be evaluated")
	}
	if f.hasMacro() {
		r.raise(Unknown, "")
	}
	if r.effect == Replaced && (f.hasMacro() || r.before.IsAssumed || r.after.IsAssumed) {
		r.effect = MayBeReplaced
	}
	f.notePolicies(r)
}

func (f *forecaster) judgeNewType(r *row) {
	r.access = f.grantsAccess(r.before) || f.grantsAccess(r.after)
	before, after := r.before.Type, r.after.Type
	switch {
	case before.Kind != term.String || after.Kind != term.String:
		r.raise(Unknown, "its Type is not a name")
	case r.mainType == f.modelOf(after).mainType || f.hasMacro():
		// A SAM function that becomes a Lambda function, for example, can keep its deployed resource.
		r.raise(Unknown, "Type changed from "+shorten(before.Text, maxValueSize))
	default:
		r.raise(Replaced, "Type changed from "+shorten(before.Text, maxValueSize))
		r.fails = true
	}
}

func (f *forecaster) judgeProperties(r *row) {
	if f.IsSame(r.before.Properties, r.after.Properties) {
		return
	}
	isUnreadable := func(x *term.Term) bool { return x.Kind != term.Map && x != f.None }
	if slices.ContainsFunc(slices.Concat(f.Branches(r.before.Properties), f.Branches(r.after.Properties)), isUnreadable) {
		r.raise(Unknown, "Properties changed")
		r.access = f.grantsAccess(r.before) || f.grantsAccess(r.after)
		return
	}
	for _, name := range f.KeysOf(r.after.Properties, r.before.Properties) {
		before, after := f.Field(r.before.Properties, name), f.Field(r.after.Properties, name)
		if before != after {
			declared := r.declared.Field(name)
			before, after = f.converted(before, declared), f.converted(after, declared)
		}
		if f.IsSame(before, after) {
			continue
		}
		r.updated = append(r.updated, name)
		marks := f.marksOfProperty(r, name)
		effect := f.effectOf(before, after, marks)
		if r.sam != nil && effect == Updated && f.mightLoseGenerated(r, name) {
			effect, marks = Unknown, schema.MaybeReplacing
			r.notes = append(r.notes, "SAM might delete or replace what it generated for "+shorten(name, maxValueSize))
		}
		f.recordChanges(r, name, before, after, effect, marks)
	}
}

// converted returns x as CloudFormation reads it, given its declared type. Wherever that is a scalar, 20 equals "20".
func (f *forecaster) converted(x *term.Term, declared schema.Type) *term.Term {
	if !x.HasLiteral() || declared == (schema.Type{}) {
		return x
	}
	return f.MapBranches(x, func(x *term.Term) *term.Term {
		switch {
		case declared.Kind() != schema.Untyped, x.Kind == term.Lookup:
			return f.Stringified(x)
		case x.Kind == term.List:
			item := declared.Item()
			return f.MapParts(x, func(_ string, part *term.Term) *term.Term { return f.converted(part, item) })
		case x.Kind == term.Map:
			return f.MapParts(x, func(key string, part *term.Term) *term.Term { return f.converted(part, declared.Field(key)) })
		}
		return x
	})
}

// effectOf returns the effect of a value that is not the same, given its marks.
func (f *forecaster) effectOf(before, after *term.Term, marks *schema.Marks) Effect {
	switch {
	case f.Relate(f.marked(before, marks, true), f.marked(after, marks, true)) == term.Differs:
		return Replaced
	case !f.IsSame(f.marked(before, marks, false), f.marked(after, marks, false)):
		return MayBeReplaced
	}
	return Updated
}

// marked returns those parts of x whose change might replace the resource, or only those whose change certainly does.
func (f *forecaster) marked(x *term.Term, marks *schema.Marks, onlyCertain bool) *term.Term {
	switch {
	case marks == nil, marks == schema.MaybeReplacing && onlyCertain:
		return f.None
	case marks.CoversAll():
		return x
	}
	return f.MapBranches(x, func(x *term.Term) *term.Term {
		if x == f.None {
			return x
		}
		if x.Kind != term.List && x.Kind != term.Map {
			return f.Opaque("the marked parts", x)
		}
		x = f.MapParts(x, func(key string, part *term.Term) *term.Term {
			if x.Kind == term.List {
				return f.marked(part, marks, onlyCertain)
			}
			return f.marked(part, marks.Field(key), onlyCertain)
		})
		switch {
		case len(x.Args) == 0:
			return f.None
		case onlyCertain && !slices.ContainsFunc(x.Args, func(part *term.Term) bool { return !f.MayBeAbsent(part) }):
			return f.Opaque("the marked parts", x) // it can be empty, and is then no different from an absent value
		}
		return x
	})
}

// notePolicies adds what the DeletionPolicy and the UpdateReplacePolicy mean for an edited resource.
func (f *forecaster) notePolicies(r *row) {
	protecting := []string{"Retain", "RetainExceptOnCreate", "Snapshot"}
	before, after := f.deletionPolicy(r.before), f.deletionPolicy(r.after)
	switch was, is := f.among(before, protecting...), f.among(after, protecting...); {
	case was != never && is == never:
		r.notes = append(r.notes, "it is no longer protected from deletion")
	case was != never && is == sometimes && !f.IsSame(before, after):
		r.notes = append(r.notes, "it might no longer be protected from deletion")
	}
	if r.effect >= MayBeReplaced && f.among(f.Field(r.after.Attributes, "UpdateReplacePolicy"), "Retain") == always {
		r.notes = append(r.notes, "its UpdateReplacePolicy keeps the old resource")
	}
}
