package forecast

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// A place is a value inside a property or an attribute.
type place struct {
	path     string
	marks    *schema.Marks
	isAccess bool      // whether the value is part of something that grants access
	isDenied bool      // whether the value is inside a policy statement that denies, where losing an item widens access
	via      term.Case // the innermost choice on the way to the value
}

// recordChanges gives the row r the effect of a changed property or attribute. As reasons, it adds each value inside
// that is not the same.
func (f *forecaster) recordChanges(r *row, name string, before, after *term.Term, effect Effect, marks *schema.Marks) {
	r.raise(effect, "")
	at := place{path: shorten(name, maxValueSize), marks: marks, isAccess: r.isAccessProperty(name)}
	f.walk(at, before, after, func(at place, before, after *term.Term, phrase string) {
		c := change{path: at.path, phrase: at.path + " " + phrase, effect: Updated}
		if at.isDenied {
			c.phrase += " (in a Deny)"
		}
		if at.marks != nil {
			c.effect = effect
		}
		c.isAccess = at.isAccess || f.mentionsAccess(before) || f.mentionsAccess(after)
		r.changes, r.access, r.hasOwnChange = append(r.changes, c), r.access || c.isAccess, r.hasOwnChange || before != after
	})
}

// walk calls visit for the innermost values that are not the same, with a phrase that says how each changes.
func (f *forecaster) walk(at place, before, after *term.Term, visit func(at place, before, after *term.Term, phrase string)) {
	f.Spend(1)
	switch f.SpendOnText(len(at.path)); {
	case f.IsSame(before, after):
	case before.Kind == term.If || after.Kind == term.If:
		for _, c := range f.Cases(before, after) {
			at.via = c
			f.walk(at, c.Before, c.After, visit)
		}
	case before.Kind == term.Map && after.Kind == term.Map:
		isPolicy := f.Field(before, policyKey) != f.None || f.Field(after, policyKey) != f.None
		denies := f.Field(before, "Effect").Text == "Deny" && f.Field(after, "Effect").Text == "Deny"
		for _, key := range f.KeysOf(after, before) {
			if old, value := f.Field(before, key), f.Field(after, key); !f.IsSame(old, value) {
				inner := place{path: shorten(at.path+"."+shorten(key, maxValueSize), maxNameSize), marks: at.marks.Field(key), via: at.via}
				inner.isAccess, inner.isDenied = at.isAccess || isPolicy || isAccessKey(key), at.isDenied || denies
				f.walk(inner, old, value, visit)
			}
		}
	case before.Kind == term.List && after.Kind == term.List:
		olds, news, start := f.WithoutSameEnds(before.Args, after.Args)
		if len(olds) != len(news) {
			visit(at, f.listOf(olds), f.listOf(news), f.describeItems(olds, news)+describeCase(at.via))
			return
		}
		for i := range olds {
			inner := at
			inner.path += "[" + strconv.Itoa(start+i) + "]"
			f.walk(inner, olds[i], news[i], visit)
		}
	default:
		visit(at, before, after, f.describe(before, after, at.via))
	}
}

func (f *forecaster) listOf(items []*term.Term) *term.Term { return f.List(slices.Clone(items)...) }

// describeItems returns a phrase for a list in which some items take the place of more or fewer others.
func (f *forecaster) describeItems(olds, news []*term.Term) string {
	lost, gained := f.without(olds, news), f.without(news, olds)
	var phrases []string
	for i, items := range [][]*term.Term{lost, gained} {
		verb := [...]string{"loses ", "gains "}[i]
		switch text, isShort := show(f.listOf(items)); {
		case len(items) == 0:
		case isShort:
			phrases = append(phrases, verb+text[1:len(text)-1])
		case len(items) == 1:
			phrases = append(phrases, verb+"an item")
		default:
			phrases = append(phrases, verb+strconv.Itoa(len(items))+" items")
		}
	}
	return cmp.Or(strings.Join(phrases, " and "), "changed")
}

// without returns the items that are not among the others.
func (f *forecaster) without(items, others []*term.Term) []*term.Term {
	f.Spend(len(items) + len(others))
	count := map[*term.Term]int{}
	for _, other := range others {
		count[other]++
	}
	return slices.DeleteFunc(slices.Clone(items), func(item *term.Term) bool {
		count[item]--
		return count[item] >= 0
	})
}

// describe returns a phrase such as "3650 → 1" for two values that are not the same. If they are too long to show, or
// look alike, it searches inside them for the cause.
func (f *forecaster) describe(before, after *term.Term, via term.Case) string {
	if before == f.None || after == f.None {
		verb, value := "added", after
		if after == f.None {
			verb, value = "removed", before
		}
		if text, isShort := show(value); isShort {
			verb += ": " + text
		}
		return verb + describeCase(via)
	}
	for prefix, inner := "", (term.Case{}); ; prefix = "changed: " {
		if before == after {
			return f.describeReference(f.ChangingReference(before))
		}
		if before.Kind == term.Input && after.Kind == term.Input && before.Text == after.Text {
			return "depends on the parameter " + shorten(after.Text, maxValueSize) + ", whose Type changed"
		}
		// The values inside are worth showing only if a mapping, a default or a condition has put them there.
		if text, isShort := contrast(before, after); isShort && (prefix == "" || describeCase(inner) != "") {
			return prefix + text + cmp.Or(describeCase(inner), describeCase(via))
		}
		example, hasExample := f.Example(before, after)
		if !hasExample {
			return "changed" + cmp.Or(describeCase(inner), describeCase(via))
		}
		if before, after = example.Before, example.After; describeCase(example) != "" {
			inner = example
		}
		f.Spend(1)
	}
}

// describeReference says how a value depends on another resource.
func (f *forecaster) describeReference(reference *term.Term) string {
	id, _ := f.ownerOf(reference)
	name := shorten(reference.Text, maxValueSize)
	switch owner := f.rows[id]; {
	case owner == nil:
		return "depends on a resource that might change"
	case owner.effect == Replaced:
		return "depends on " + name + ", which is replaced"
	case owner.effect == MayBeReplaced:
		return "depends on " + name + ", which may be replaced"
	case owner.mightGetID:
		return "depends on " + name + ", whose effect is unknown"
	}
	return "depends on " + strings.TrimSuffix(name+"."+shorten(reference.Keys[0], maxValueSize), ".") + ", which might change"
}

// describeCase returns a remark in parentheses on when a change applies, or "" if it always does.
func describeCase(c term.Case) string {
	switch {
	case c.Key != "":
		return " (mapping key " + shorten(c.Key, maxValueSize) + ")"
	case c.Condition == nil:
		return ""
	case c.Condition.IsDefaultTest():
		return " (default of " + shorten(c.Condition.Defaulted.Text, maxValueSize) + ")"
	case c.Condition.Defaulted != nil:
		return " (under a condition that reads the new default of " + shorten(c.Condition.Defaulted.Text, maxValueSize) + ")"
	}
	return " (under a condition)"
}
