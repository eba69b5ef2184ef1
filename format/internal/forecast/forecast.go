// Package forecast says what deploying a new template does to a stack that has the old template.
//
// It evaluates both templates (package stack), and compares what they deploy (package term). It keeps three promises,
// which docs/compare.md states, by calling a change safe only where that has been shown. resource.go judges one
// resource, by the model of its type (model.go and sam.go), and changes.go gives the reasons. The remaining files add
// notes to an effect.
package forecast

import (
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/stack"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// An Effect is what a deployment does to a resource. A greater Effect is more dangerous.
type Effect uint8

// The effects. The public package describes each of them.
const (
	none Effect = iota
	Created
	Updated
	Unknown
	Retained
	MayBeDeleted
	MayBeReplaced
	Deleted
	Replaced
)

// A Resource is the forecast for one resource, or for a part of the template that might be any number of resources.
type Resource struct {
	ID, Type string
	Effect   Effect
	Reasons  []string // the reasons for the effect, followed by whatever else changes

	Stateful, Access, Fails bool
}

// A Forecast says what deploying the new template does to a stack that has the old template.
type Forecast struct {
	Resources []Resource // in the order of the new template, followed by the resources that are gone
	Exports   []string   // a sentence for each export that might go, or get a new name or value
}

// These constants limit the work of a forecast, in the steps of a [term.Table]. Templates without loops and aliases stay
// well within the limit.
const (
	minSteps     = 1 << 20
	stepsPerNode = 32
)

// Of returns the forecast for two templates. An error in one of them is a [*stack.TemplateError].
func Of(oldTemplate, newTemplate *meaning.Reader) (Forecast, error) {
	nodes, size := len(oldTemplate.Nodes)+len(newTemplate.Nodes), len(oldTemplate.Body)+len(newTemplate.Body)
	t := term.NewTable(minSteps+stepsPerNode*nodes+size, nodes/4)
	var result Forecast
	err := t.Run(func() {
		f := forecaster{models: map[*term.Term]model{}, isAssumedToChange: map[*term.Term]bool{}, hasAccess: map[*term.Term]bool{}}
		f.before, f.after = stack.Evaluate(t, oldTemplate, newTemplate)
		f.hasChangedInput = slices.ContainsFunc(f.after.Inputs.Keys, func(name string) bool {
			old := t.Field(f.before.Inputs, name)
			return old != t.None && old != t.Field(f.after.Inputs, name)
		})
		rows := f.judgeAll(t)
		f.noteRenames(rows)
		f.noteTakenNames(rows)
		for _, r := range rows {
			result.Resources = append(result.Resources, r.finished())
		}
		result.Resources, result.Exports = f.withUnreadParts(result.Resources), f.judgeExports()
	})
	if errors.Is(err, term.ErrTooMuchWork) {
		err = newTemplate.ErrorAt(0, text.Limit, "loops, aliases or functions expand the template too far to forecast its effects")
	}
	return result, err
}

// A forecaster is the state of one call of [Of].
type forecaster struct {
	*term.Comparer
	before, after   *stack.Stack
	hasChangedInput bool                 // whether a parameter, the mappings or a condition that both templates have has changed
	models          map[*term.Term]model // by the term of a type

	// rows has the result for each resource that has been judged, and nil for one that is being judged.
	rows map[string]*row
	// A reference to a resource that is being judged gets an assumed answer. assumptions lists those references.
	assumptions       []*term.Term
	isAssumedToChange map[*term.Term]bool

	hasAccess map[*term.Term]bool // the results of mentionsAccess
}

// judgeAll returns the row of each resource that is to be listed.
//
// Judging a resource first judges the resources that it refers to. In a cycle, such as that of a SAM function and its
// API, that needs an answer which is not known yet. The answer is then assumed to be "unchanged". If that turns out to
// be wrong, everything is judged again.
func (f *forecaster) judgeAll(t *term.Table) (listed []*row) {
	for isSettled := false; !isSettled; {
		f.Comparer, f.rows, f.assumptions, listed = term.NewComparer(t, f), map[string]*row{}, nil, nil
		for _, resource := range slices.Concat(f.after.Resources, f.before.Resources) {
			if r := f.rowOf(resource.ID); r.isListed() && resource == r.latest() {
				listed = append(listed, r)
			}
		}
		isSettled = true
		for _, reference := range f.assumptions {
			if !f.isAssumedToChange[reference] && f.changesFinally(reference) {
				f.isAssumedToChange[reference], isSettled = true, false
			}
		}
	}
	return listed
}

// rowOf returns the row of a resource, or nil if that resource is being judged.
func (f *forecaster) rowOf(id string) *row {
	if _, isStarted := f.rows[id]; !isStarted {
		f.Spend(1)
		f.rows[id] = nil
		f.rows[id] = f.judge(id)
	}
	return f.rows[id]
}

// MightChange implements [term.Resources].
func (f *forecaster) MightChange(reference *term.Term) bool {
	if reference.Text != stack.AnyResource {
		id, attribute := f.ownerOf(reference)
		if r := f.rowOf(id); r != nil {
			return r.mightChange(attribute)
		}
	}
	f.assumptions = append(f.assumptions, reference)
	return f.isAssumedToChange[reference]
}

// changesFinally is [forecaster.MightChange] for when every resource has been judged.
func (f *forecaster) changesFinally(reference *term.Term) bool {
	if reference.Text != stack.AnyResource {
		return f.MightChange(reference)
	}
	for _, r := range f.rows {
		if r.mightChange(stack.AnyAttribute) {
			return true
		}
	}
	return false
}

// withUnreadParts adds a row for each part of the template whose effect cannot be read from the template.
func (f *forecaster) withUnreadParts(resources []Resource) []Resource {
	isListed := map[string]bool{}
	for _, r := range resources {
		isListed[r.ID] = true
	}
	add := func(id, name, reason string) {
		if !isListed[id] {
			isListed[id] = true
			resources = append(resources, Resource{ID: shorten(id, maxNameSize), Type: shorten(name, maxNameSize), Effect: Unknown, Reasons: []string{reason}})
		}
	}
	for _, tool := range slices.Concat(f.after.Tools, f.before.Tools) {
		if tool.Section == stack.TransformSection {
			add(tool.Section, tool.Name, "this macro can rewrite the whole template")
		} else {
			add(tool.Section, tool.Name, "another tool or a macro builds part of this section")
		}
	}
	for _, key := range f.KeysOf(f.after.Extras, f.before.Extras) {
		if f.Field(f.before.Extras, key) != f.Field(f.after.Extras, key) {
			add(key, "", "it changed, and is no section of CloudFormation's, so another tool must read it")
		}
	}
	return resources
}

// hasMacro reports whether a macro can rewrite either template.
func (f *forecaster) hasMacro() bool {
	isMacro := func(t stack.Tool) bool { return t.Section == stack.TransformSection }
	return slices.ContainsFunc(f.before.Tools, isMacro) || slices.ContainsFunc(f.after.Tools, isMacro)
}
