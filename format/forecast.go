package format

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/compare"
)

// A Forecast says what deploying the new template is expected to do to a stack that has the old template. It is based
// on the templates alone, so a change set can disagree with it.
type Forecast struct {
	Resources []Resource // the affected resources, the most dangerous effect first
	Others    []string   // the changes outside Resources, as phrases such as "2 parameters" or "Description"
}

// A Resource is one resource of a [Forecast].
type Resource struct {
	ID, Type string // the logical id and the type, as the template writes them
	Effect   Effect
	Reason   string // a one-line explanation, such as "BucketName changed"; empty if the effect says everything
	Stateful bool   // whether resources of this type hold data
	Access   bool   // whether the change touches a policy or a security group rule
}

// An Effect is what a deployment does to a resource.
type Effect string

// The effects.
const (
	// Replaced means that the Type changed, or a property that cannot be updated in place.
	Replaced = Effect(compare.Replaced)
	// Deleted means that the logical id is gone.
	Deleted = Effect(compare.Deleted)
	// MayBeReplaced means that a property changed which sometimes needs a replacement, or that a replacing property
	// depends on something that changed.
	MayBeReplaced = Effect(compare.MayBeReplaced)
	// MayBeDeleted means that the resource's Condition is new, or might have a new value.
	MayBeDeleted = Effect(compare.MayBeDeleted)
	// Retained means that the logical id is gone, but that its DeletionPolicy keeps the resource outside the stack.
	Retained = Effect(compare.Retained)
	// Unknown means that a resource changed whose behaviour the template does not show, such as a custom resource.
	Unknown = Effect(compare.Unknown)
	// Updated means that the resource is changed in place.
	Updated = Effect(compare.Updated)
	// Created means that the logical id is new.
	Created = Effect(compare.Created)
)

// RisksData reports whether the resource holds data, and might be deleted or replaced.
func (r Resource) RisksData() bool {
	return r.Stateful && slices.Contains([]Effect{Replaced, Deleted, MayBeReplaced, MayBeDeleted}, r.Effect)
}

// Danger returns a number that is higher for a more dangerous effect. A risk to data counts most, then the effect, and
// then whether access changes.
func (r Resource) Danger() int {
	danger := 2 * (len(compare.Effects) - slices.Index(compare.Effects, compare.Effect(r.Effect)))
	if r.RisksData() {
		danger += 2 * len(compare.Effects)
	}
	if r.Access {
		danger++
	}
	return danger
}

// Forecast returns the effect of the change on each resource. A [Respelled] value has no effect. The error is a
// [*LimitError].
func (c *Comparison) Forecast() (Forecast, error) {
	found, err := c.tree.Forecast()
	forecast := Forecast{Others: found.Others}
	for _, r := range found.Resources {
		forecast.Resources = append(forecast.Resources, Resource{
			ID: r.ID, Type: r.Type, Effect: Effect(r.Effect), Reason: strings.Join(r.Reasons, "; "),
			Stateful: r.Stateful, Access: r.Access,
		})
	}
	slices.SortStableFunc(forecast.Resources, func(a, b Resource) int { return b.Danger() - a.Danger() })
	return forecast, comparisonError(err)
}
