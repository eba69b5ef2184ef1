package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// An Effect is what deploying the new template is expected to do to a resource.
type Effect string

// The effects. The public package describes each of them.
const (
	Replaced      Effect = "replaced"
	Deleted       Effect = "deleted"
	MayBeReplaced Effect = "may-be-replaced"
	MayBeDeleted  Effect = "may-be-deleted"
	Retained      Effect = "retained"
	Unknown       Effect = "unknown"
	Updated       Effect = "updated"
	Created       Effect = "created"
)

// Effects lists the effects from the most dangerous to the least.
var Effects = []Effect{Replaced, Deleted, MayBeReplaced, MayBeDeleted, Retained, Unknown, Updated, Created}

// A Resource is the forecast for one resource.
type Resource struct {
	ID, Type         string
	Effect           Effect
	Reasons          []string // the reason for the effect, followed by whatever else has changed
	Stateful, Access bool
}

// raise records one thing that happens to the resource. The most dangerous effect wins, and its reason comes first.
func (r *Resource) raise(effect Effect, reason string) {
	at := len(r.Reasons)
	if r.Effect == "" || slices.Index(Effects, effect) < slices.Index(Effects, r.Effect) {
		r.Effect, at = effect, 0
	}
	if reason != "" {
		r.Reasons = slices.Insert(r.Reasons, at, reason)
	}
}

// A Forecast says what deploying the new template is expected to do to a stack that has the old template.
type Forecast struct {
	Resources []Resource // in the order of the new template, followed by the resources that are gone
	Others    []string   // the changes outside Resources, such as "2 parameters" or "Description"
}

// Forecast renders the tree as a forecast. It first judges each resource by its own changes (resource.go), and then
// follows the references from everything that has changed (references.go).
func (t *Tree) Forecast() (Forecast, error) {
	f := forecaster{fieldReader: fieldReader{Tree: t}}
	f.stepsLeft = stepsPerNode*(len(t.before.Nodes)+len(t.after.Nodes)) + minSteps
	var root field
	if len(t.before.Roots) > 0 {
		root.before = t.before.root(0)
	}
	if len(t.after.Roots) > 0 {
		root.after = t.after.root(0)
	}
	if root.isInBoth() {
		root.change = t.documents[0]
	}
	var forecast Forecast
	if f.isChanged(root) {
		f.sections = f.fieldsOf(root)
		forecast = Forecast{Resources: f.judgeResources(), Others: f.describeOtherSections()}
	}
	if max(len(t.before.Roots), len(t.after.Roots)) > max(len(t.documents), 1) ||
		len(t.documents) > 1 && slices.ContainsFunc(t.documents[1:], (*change).isChanged) {
		forecast.Others = append(forecast.Others, "another YAML document")
	}
	if f.stepsLeft < 0 {
		return Forecast{}, t.after.ErrorAt(0, text.Limit, "aliases repeat too much of the template to judge its resources")
	}
	return forecast, nil
}

// A forecaster is the state of one call of [Tree.Forecast].
type forecaster struct {
	fieldReader
	sections fields // the top-level keys
}

func (f *forecaster) judgeResources() []Resource {
	section := f.sections.get(resourcesSection)
	if isComputed(section.before) || isComputed(section.after) {
		return nil
	}
	all := f.fieldsOf(section)
	hasGenerator := slices.ContainsFunc(all, func(e field) bool { return generatorType(e.name) != "" && f.isChanged(e) && !e.isRemoved() })
	hasNewGlobals := f.isChanged(f.sections.get(globalsSection))
	resources := make([]Resource, len(all))
	for i, e := range all {
		if hasNewGlobals || f.isChanged(e) {
			resources[i] = f.judge(f.readResource(e))
		}
		if hasGenerator && resources[i].Effect == Deleted {
			resources[i].raise(Deleted, "a loop or a macro might now create it")
		}
	}
	f.followReferences(all, resources)
	return slices.DeleteFunc(resources, func(r Resource) bool { return r.Effect == "" })
}

// countedSections has the noun for one entry of each section whose changed entries are counted.
var countedSections = map[string]string{
	"Parameters": "parameter", "Rules": "rule", "Conditions": "condition", "Mappings": "mapping", "Outputs": "output",
}

// describeOtherSections returns a phrase for each changed section whose changes the resources do not account for.
func (f *forecaster) describeOtherSections() []string {
	var phrases, uncounted []string
	for _, section := range f.sections {
		noun, count := countedSections[section.name], 0
		if !isComputed(section.before) && !isComputed(section.after) {
			count = len(f.changedFieldsOf(section))
		}
		switch {
		case !f.isChanged(section), count > 0 && section.name == resourcesSection:
		case count > 0 && noun != "":
			phrases = append(phrases, countOf(count, noun))
		default:
			uncounted = append(uncounted, section.name)
		}
	}
	if uncounted != nil {
		phrases = append(phrases, listOf(uncounted))
	}
	return phrases
}
