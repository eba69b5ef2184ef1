package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/forecast"
)

// A Forecast says what deploying the new template is expected to do to a stack that has the old template. It is based
// on the templates alone, so a change set can disagree with it.
//
// It covers every deployment that gives each parameter the same value in both versions, or leaves it to its default.
// A resource is listed if it differs in any of them, unless it is only updated with another resource's new id or
// attribute.
type Forecast struct {
	Resources []Resource // the affected resources, the most dangerous first
	// Exports has a sentence, such as "core-network is removed", for each export that might go or get a new name or
	// value. The deployment fails while another stack imports such an export.
	Exports []string
	Others  []string // the other changes to the text, as phrases such as "2 parameters" or "Description"
}

// A Resource is one resource of a [Forecast]. A loop that cannot be expanded, or a section that a macro or another tool
// builds, is also a Resource. It has its key as its ID, and the effect [Unknown].
type Resource struct {
	ID, Type string // the logical id and the type, cut short after 255 bytes
	Effect   Effect
	Reason   string // a one-line explanation, such as "BucketName a → b"; empty if the effect says everything

	// These are notes on the effect. That one of them is false does not show that the change is safe.
	Stateful bool // whether resources of this type hold data
	Access   bool // whether the change touches a policy, a firewall rule, public access or the like
	Fails    bool // whether AWS will probably refuse the change
}

// An Effect is what a deployment does to a resource.
type Effect string

// The effects.
const (
	// Replaced means that the Type, or a property that cannot be updated in place, differs in every deployment.
	Replaced Effect = "replaced"
	// Deleted means that the resource leaves every stack that has it.
	Deleted Effect = "deleted"
	// MayBeReplaced means that a property which might need a replacement might differ.
	MayBeReplaced Effect = "may-be-replaced"
	// MayBeDeleted means that the resource leaves some stacks, for example because its Condition can become false.
	MayBeDeleted Effect = "may-be-deleted"
	// Retained means that the resource can leave the stack, but that its DeletionPolicy keeps it.
	Retained Effect = "retained"
	// Unknown means that the template does not show what the change does, as for a custom resource or a nested stack.
	Unknown Effect = "unknown"
	// Updated means that the resource is changed in place, and that nothing which might differ can replace it.
	Updated Effect = "updated"
	// Created means that the resource is new, at least in some stacks.
	Created Effect = "created"
)

// effects has each effect at the index of its internal value, which is higher for a more dangerous effect.
var effects = []Effect{
	forecast.Replaced: Replaced, forecast.Deleted: Deleted, forecast.MayBeReplaced: MayBeReplaced,
	forecast.MayBeDeleted: MayBeDeleted, forecast.Retained: Retained, forecast.Unknown: Unknown,
	forecast.Updated: Updated, forecast.Created: Created,
}

// Danger returns a number that is higher for a more dangerous effect. It is 0 for anything but the constants above.
func (e Effect) Danger() int { return max(0, slices.Index(effects, e)) }

// RisksData reports whether the resource holds data, and might be deleted or replaced.
func (r Resource) RisksData() bool { return r.Stateful && r.Effect.Danger() >= MayBeDeleted.Danger() }

// Danger returns a number that is higher for a more dangerous change. A risk to data counts most, then the effect, and
// then whether access changes.
func (r Resource) Danger() int {
	danger := 2 * r.Effect.Danger()
	if r.RisksData() {
		danger += 2 * len(effects)
	}
	if r.Access {
		danger++
	}
	return danger
}

// Forecast returns the effect of the change on each resource. A [Respelled] value has no effect. The error is a
// [*LimitError].
func (c *Comparison) Forecast() (Forecast, error) {
	if !c.tree.IsChanged() {
		return Forecast{}, nil
	}
	found, err := forecast.Of(c.before, c.after)
	if inTemplate, ok := errors.AsType[*stack.TemplateError](err); ok && inTemplate.Template == c.before {
		return Forecast{}, &OldError{Err: publicError(err)}
	} else if err != nil {
		return Forecast{}, publicError(err)
	}
	result := Forecast{Exports: found.Exports}
	for _, r := range found.Resources {
		result.Resources = append(result.Resources, Resource{
			ID: r.ID, Type: r.Type, Effect: effects[r.Effect], Reason: strings.Join(r.Reasons, "; "),
			Stateful: r.Stateful, Access: r.Access, Fails: r.Fails,
		})
	}
	slices.SortStableFunc(result.Resources, func(a, b Resource) int { return b.Danger() - a.Danger() })
	result.Others = c.otherChanges(result.Resources)
	return result, nil
}

// countedSections has the noun for one entry of each section whose changed entries are counted.
var countedSections = map[string]string{
	"Parameters": "parameter", "Rules": "rule", "Conditions": "condition", "Mappings": "mapping", "Outputs": "output",
	"Resources": "rewritten resource",
}

// otherChanges returns a phrase for each changed section, without what the listed resources account for.
func (c *Comparison) otherChanges(listed []Resource) (phrases []string) {
	isListed := map[string]bool{}
	for _, r := range listed {
		isListed[r.ID] = true
	}
	for _, section := range c.tree.Sections() {
		if section.Name == "Resources" {
			// The resources of a loop have ids of their own.
			section.Keys = slices.DeleteFunc(section.Keys, func(id string) bool { return isListed[id] || strings.HasPrefix(id, "Fn::") })
		}
		switch noun, count := countedSections[section.Name], len(section.Keys); {
		case noun != "" && count == 1:
			phrases = append(phrases, "1 "+noun)
		case noun != "" && count > 1:
			phrases = append(phrases, fmt.Sprint(count, " ", noun, "s"))
		case !isListed[section.Name] && (section.Name != "Resources" || listed == nil):
			phrases = append(phrases, section.Name)
		}
	}
	return phrases
}
