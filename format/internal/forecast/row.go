package forecast

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
)

// A row is the forecast for one resource while it is being worked out.
type row struct {
	before, after *stack.Resource // nil if that template lacks the resource
	model                         // that of the deployed resource, if there is one

	effect        Effect
	changes       []change
	notes         []string // reasons that follow the changes, and are never left out
	access, fails bool

	hasOwnChange bool     // whether anything changes other than through another resource
	mightGetID   bool     // whether the resource might get a new physical id, and with it any new attribute
	updated      []string // the properties that might change
}

// A change is one reason for a row.
type change struct {
	path, phrase string
	effect       Effect
	isAccess     bool
}

func (r *row) latest() *stack.Resource { return cmp.Or(r.after, r.before) }

// raise records one thing that might happen to the resource. The most dangerous effect wins. The phrase can be empty.
func (r *row) raise(effect Effect, phrase string) {
	r.effect = max(r.effect, effect)
	r.mightGetID = r.mightGetID || effect == Replaced || effect == MayBeReplaced || effect == Unknown
	if phrase != "" {
		r.changes, r.hasOwnChange = append(r.changes, change{path: phrase, phrase: phrase, effect: effect}), true
	}
}

// isListed reports whether the forecast shows the row. An update that only follows from another resource's new id or
// attribute is left out, because the row of that other resource says all that a reviewer can act on.
func (r *row) isListed() bool {
	return r.effect != none && (r.effect != Updated || r.hasOwnChange)
}

// mightChange reports whether an attribute of the resource might get a new value. The attribute of a Ref is "".
func (r *row) mightChange(attribute string) bool {
	if r.mightGetID || (r.before == nil) != (r.after == nil) {
		return true
	}
	// After an update in place, AWS documents no list of the attributes that change, so this goes by their names.
	return slices.ContainsFunc(r.updated, func(property string) bool {
		return attribute == stack.AnyAttribute || strings.Contains(attribute, "Version") || strings.Contains(attribute, property) ||
			property == "StreamSpecification" && attribute == "StreamArn"
	})
}

// maxChanges is the number of changes that a row names. It counts the others.
const maxChanges = 5

// finished returns the row as a Resource. The changes that explain its effect come first, and then those to access.
func (r *row) finished() Resource {
	rank := func(c change) int {
		if c.isAccess {
			return 2*int(c.effect) + 1
		}
		return 2 * int(c.effect)
	}
	slices.SortStableFunc(r.changes, func(a, b change) int { return rank(b) - rank(a) })
	var reasons []string
	isNamed := map[string]bool{}
	for _, c := range r.changes {
		if !isNamed[c.path] && len(isNamed) < maxChanges {
			reasons = append(reasons, c.phrase)
		}
		isNamed[c.path] = true
	}
	if more := len(isNamed) - maxChanges; more > 0 {
		reasons = append(reasons, fmt.Sprint("and ", more, " more"))
	}
	return Resource{
		ID: shorten(r.latest().ID, maxNameSize), Type: shorten(r.latest().Type.Text, maxNameSize), Effect: r.effect,
		Reasons: append(reasons, r.notes...), Stateful: r.IsStateful, Access: r.access, Fails: r.fails,
	}
}
