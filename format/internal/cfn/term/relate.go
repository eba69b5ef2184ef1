package term

import (
	"encoding/base64"
	"slices"
)

// A Relation says how an old and a new term compare, over all deployments that work with both templates.
type Relation uint8

// The relations, from the least to the most certain difference.
const (
	Same        Relation = iota // the values are equal in every deployment
	MightDiffer                 // neither of the other two has been shown
	Differs                     // the values are unequal in every deployment
)

// Resources answers what terms cannot know about the resources that they refer to. Every argument is a [Reference].
type Resources interface {
	// MightChange reports whether the deployment might give the reference a new value.
	MightChange(reference *Term) bool
	// AreDistinct reports whether an old and a new reference, to different resources, surely have different values.
	AreDistinct(before, after *Term) bool
}

// A Comparer compares the terms of an old template with those of a new template. It remembers its answers, so the answers
// of its Resources must not change.
type Comparer struct {
	*Table
	resources Resources

	verdicts map[[2]*Term]verdict
	changing map[*Term]*Term // the results of ChangingReference
	rows     map[rowPair]rowVerdict
	values   map[level][]*Term // the different values at a level of a table
	outcomes map[[2]*Term]Outcomes

	effortLeft int // see maxEffort
}

// NewComparer returns a Comparer for the terms of the table t.
func NewComparer(t *Table, resources Resources) *Comparer {
	return &Comparer{
		Table: t, resources: resources, verdicts: map[[2]*Term]verdict{}, changing: map[*Term]*Term{},
		rows: map[rowPair]rowVerdict{}, values: map[level][]*Term{}, outcomes: map[[2]*Term]Outcomes{}, effortLeft: maxEffort,
	}
}

// A Case is a part of an old term and the corresponding part of a new term, with what selects those parts.
type Case struct {
	Before, After *Term
	Condition     *Term  // a condition that selects the parts, or nil
	Key           string // the keys of a mapping that select the parts, or ""
}

// A verdict is a relation, with the parts of the two terms that show a difference. The example can be empty.
type verdict struct {
	Relation
	example Case
}

// alternatives sums up the relations of several cases, exactly one of which applies in each deployment.
type alternatives struct {
	Relation
	example Case
	count   int
}

func (a *alternatives) add(r Relation, example Case) {
	if a.Relation == Same && r != Same {
		a.example = example
	}
	if a.count++; a.count > 1 && r != a.Relation {
		r = MightDiffer
	}
	a.Relation = r
}

func (a alternatives) verdict() verdict {
	if a.count == 0 {
		return verdict{Relation: MightDiffer} // no deployment works with both templates, which shows nothing
	}
	return verdict{a.Relation, a.example}
}

// IsSame reports whether an old and a new term are equal in every deployment.
func (c *Comparer) IsSame(before, after *Term) bool { return c.Relate(before, after) == Same }

// Relate compares an old and a new term.
func (c *Comparer) Relate(before, after *Term) Relation {
	if before == after {
		if c.ChangingReference(before) != nil {
			return MightDiffer
		}
		return Same
	}
	key := [2]*Term{before, after}
	v, isKnown := c.verdicts[key]
	if !isKnown {
		c.Spend(1 + len(before.Args) + len(after.Args))
		c.verdicts[key] = verdict{Relation: MightDiffer} // the answer for resources that refer to each other in a cycle
		v = c.relateUnequal(before, after)
		c.verdicts[key] = v
	}
	return v.Relation
}

// Example returns parts of two terms that show why the terms are not the same. It reports false if there are none.
func (c *Comparer) Example(before, after *Term) (Case, bool) {
	c.Relate(before, after)
	example := c.verdicts[[2]*Term{before, after}].example
	return example, example.Before != nil
}

// ChangingReference returns a reference inside x that might get a new value, or nil if there is none.
func (c *Comparer) ChangingReference(x *Term) *Term {
	if x.flags&hasReference == 0 {
		return nil
	}
	found, isKnown := c.changing[x]
	if isKnown {
		return found
	}
	if c.Spend(1 + len(x.Args)); x.Kind == Reference && c.resources.MightChange(x) {
		found = x
	}
	for i := 0; i < len(x.Args) && found == nil; i++ {
		found = c.ChangingReference(x.Args[i])
	}
	c.changing[x] = found
	return found
}

func (c *Comparer) relateUnequal(a, b *Term) verdict {
	either := func(kind Kind) bool { return a.Kind == kind || b.Kind == kind }
	both := func(kind Kind) bool { return a.Kind == kind && b.Kind == kind }
	switch {
	case either(If):
		var result alternatives
		for _, branches := range c.Cases(a, b) {
			result.add(c.Relate(branches.Before, branches.After), branches)
		}
		return result.verdict()
	case (both(Call) || both(Opaque)) && a.Text == b.Text && len(a.Args) == len(b.Args):
		return c.relateCalls(a, b)
	case either(Lookup):
		return c.relateLookups(a, b)
	case either(Opaque):
		return verdict{Relation: MightDiffer}
	case either(Absent):
		return verdict{Relation: Differs}
	case both(Map):
		var result verdict
		for _, key := range c.KeysOf(b, a) {
			c.addPart(&result, c.field(a, key), c.field(b, key))
		}
		return result
	case both(List):
		return c.relateLists(a.Args, b.Args)
	case both(Reference) && a.Text != b.Text && c.resources.AreDistinct(a, b):
		return verdict{Relation: Differs}
	case c.encoded(a) != a || c.encoded(b) != b:
		return verdict{Relation: c.Relate(c.encoded(a), c.encoded(b))}
	}
	return c.relateStrings(a, b)
}

// addPart adds the relation of two parts to that of the terms which contain them. One part that differs is enough.
func (c *Comparer) addPart(whole *verdict, before, after *Term) {
	if r := c.Relate(before, after); r > whole.Relation {
		*whole = verdict{r, Case{Before: before, After: after}}
	}
}

// Cases returns the pairs of branches that an old and a new term can take in one deployment. A term that is not an If
// is its own branch.
func (c *Comparer) Cases(before, after *Term) []Case {
	oldCondition, oldBranches := c.choice(before)
	newCondition, newBranches := c.choice(after)
	condition := newCondition
	if condition == c.True {
		condition = oldCondition
	}
	var cases []Case
	for i, outcomes := 0, c.Outcomes(oldCondition, newCondition); i < 4; i++ {
		if outcomes&(1<<i) != 0 {
			cases = append(cases, Case{Before: oldBranches[i/2], After: newBranches[i%2], Condition: condition})
		}
	}
	return cases
}

// choice returns the condition by which x chooses, and its branches for true and for false.
func (c *Comparer) choice(x *Term) (condition *Term, branches [2]*Term) {
	if x.Kind == If {
		return x.Args[0], [2]*Term(x.Args[1:])
	}
	return c.True, [2]*Term{x, x}
}

// relateCalls compares two calls of the same function. Different arguments can give the same result, except in Base64.
func (c *Comparer) relateCalls(a, b *Term) verdict {
	var result verdict
	for i := range a.Args {
		c.addPart(&result, a.Args[i], b.Args[i])
	}
	switch a.Text {
	case "Base64":
	case "ToJsonString":
		result.Relation = MightDiffer // the result also shows the order of keys, which Relate ignores
	default:
		result.Relation = min(result.Relation, MightDiffer)
	}
	return result
}

// encoded returns the result of x if it is a Base64 of a known text, and otherwise x. The table does not fold such a
// call, so that its text can still be compared with one that has variables.
func (c *Comparer) encoded(x *Term) *Term {
	if x.Kind != Call || x.Text != "Base64" || x.Args[0].Kind != String || x.flags&hasDynamicReference != 0 {
		return x
	}
	return c.String(base64.StdEncoding.EncodeToString([]byte(x.Args[0].Text)))
}

// WithoutSameEnds removes the items that two lists have in common at their start and at their end. It also returns how
// many it has removed from the start.
func (c *Comparer) WithoutSameEnds(a, b []*Term) (oldRest, newRest []*Term, start int) {
	for len(a) > 0 && len(b) > 0 && c.IsSame(a[0], b[0]) {
		a, b, start = a[1:], b[1:], start+1
	}
	for len(a) > 0 && len(b) > 0 && c.IsSame(a[len(a)-1], b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b, start
}

func (c *Comparer) relateLists(a, b []*Term) (result verdict) {
	a, b, _ = c.WithoutSameEnds(a, b)
	certainItems := func(items []*Term) int { return len(slices.DeleteFunc(slices.Clone(items), c.MayBeAbsent)) }
	oldCertain, newCertain := certainItems(a), certainItems(b)
	switch {
	case oldCertain > len(b) || newCertain > len(a):
		return verdict{Relation: Differs}
	case len(a) != len(b):
		return verdict{Relation: MightDiffer}
	}
	for i := range a {
		c.addPart(&result, a[i], b[i])
	}
	if len(a) > 1 && min(oldCertain, newCertain) < len(a) {
		result.Relation = MightDiffer // an absent item moves the later ones, so that other items meet
	}
	return result
}
