// Package stack evaluates a template into what it deploys: resources and exports whose values are terms.
//
// values.go evaluates functions, parameters, mappings and conditions. loops.go expands Fn::ForEach, and sam.go applies
// what SAM does across resources. A part that cannot be evaluated becomes an opaque term, and is never left out.
package stack

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/term"
)

// A Stack is an evaluated template.
type Stack struct {
	Resources  []*Resource // in the order of the template
	ByID       map[string]*Resource
	Generators []*Resource // those of the Resources that are generators
	Exports    []Export

	// Inputs is a map of the parameters, the mappings and the conditions. An opaque term might depend on any of them.
	Inputs *term.Term
	// Tools lists the macros and the other tools' tags that build parts of the template.
	Tools []Tool
	// Extras is a map of whatever CloudFormation does not read, such as a top-level key that is not a section.
	Extras *term.Term
}

// A Resource is one resource of a [Stack].
type Resource struct {
	ID         string
	Type       *term.Term
	Properties *term.Term
	Attributes *term.Term // a map of the other keys, such as DependsOn
	Exists     *term.Term // the condition under which the stack has the resource
	Condition  string     // the name that the template gives that condition, if any

	// IsAssumed is true if the resource comes from a loop over a parameter, which was assumed to have its default.
	IsAssumed bool
	// IsGenerator is true if the entry stands for any number of resources, as a loop that cannot be expanded does.
	IsGenerator bool
}

// An Export is an output that other stacks can import.
type Export struct {
	Output              string // the logical id of the output
	Name, Value, Exists *term.Term
}

// A Tool is a macro, or the tag of another tool.
type Tool struct {
	Section string // the top-level key under which the template names the tool
	Name    string
}

// TransformSection is the Section of a [Tool] that can rewrite the whole template.
const TransformSection = "Transform"

// These are the sections that CloudFormation or SAM reads, and the transforms whose work this package knows.
var (
	sections = []string{
		"AWSTemplateFormatVersion", "Description", "Metadata", "Parameters", "Rules", "Mappings", "Conditions",
		TransformSection, "Globals", "Resources", "Outputs",
	}
	knownTransforms = []string{"AWS::Serverless-2016-10-31", "AWS::LanguageExtensions", "AWS::SecretsManager-"}
)

// Evaluate evaluates an old and a new template. It takes both, because a parameter's default matters only if the other
// template has another one. It must be called inside [term.Table.Run].
func Evaluate(t *term.Table, oldTemplate, newTemplate *meaning.Reader) (before, after *Stack) {
	was, is := newEvaluator(t, oldTemplate), newEvaluator(t, newTemplate)
	for name, p := range is.parameters {
		if old := was.parameters[name]; old != nil && old.fallback != p.fallback && old.fallback != t.None && p.fallback != t.None {
			old.value, p.value = t.WithDefault(old.value, old.fallback), t.WithDefault(p.value, p.fallback)
		}
	}
	return was.stack(), is.stack()
}

// An evaluator evaluates one template.
type evaluator struct {
	*term.Table
	reader *meaning.Reader

	sections            map[string]meaning.Value
	extras              []entry // the top-level entries that are not sections
	parameters          map[string]*parameter
	mappings            *term.Term
	conditions          map[string]*condition
	generatesConditions bool // whether a loop or a macro might define more conditions

	evaluated []*term.Term // the value of each anchored or inherited node outside loops, by its index
	section   string       // the section that is being evaluated
	tools     []Tool
}

// A parameter has the value that a Ref gives, and its default as such a value.
type parameter struct{ value, fallback *term.Term }

func newEvaluator(t *term.Table, r *meaning.Reader) *evaluator {
	e := &evaluator{
		Table: t, reader: r, evaluated: make([]*term.Term, len(r.Nodes)), mappings: t.None,
		sections: map[string]meaning.Value{}, parameters: map[string]*parameter{}, conditions: map[string]*condition{},
	}
	for i, root := range r.Roots {
		if v := meaning.Of(root); i > 0 || v.Shape() != meaning.Map {
			e.extras = append(e.extras, entry{name: fmt.Sprintf("(document %d)", i+1), value: v})
			continue
		}
		for _, en := range e.writtenEntries(meaning.Of(root)) {
			if slices.Contains(sections, en.name) {
				e.sections[en.name] = en.value
			} else {
				e.extras = append(e.extras, en)
			}
		}
	}
	for _, en := range e.entriesOfSection("Parameters") {
		definition := e.Stringified(e.valueOfEntry(en))
		parameterType := e.Field(definition, "Type")
		e.parameters[en.name] = &parameter{e.Input(en.name, parameterType), e.defaultValue(parameterType.Text, e.Field(definition, "Default"))}
	}
	return e
}

// defaultValue returns what a Ref gives for a parameter that is left to the given Default.
func (e *evaluator) defaultValue(parameterType string, written *term.Term) *term.Term {
	switch {
	case written == e.None:
	case strings.HasPrefix(parameterType, "AWS::SSM::Parameter::Value"):
		return e.Call("the SSM parameter", written)
	case parameterType == "CommaDelimitedList" || strings.HasPrefix(parameterType, "List<"):
		if list := e.Split(e.String(","), written); list.Kind == term.List {
			return e.MapParts(list, func(_ string, item *term.Term) *term.Term { return e.String(strings.TrimSpace(item.Text)) })
		}
	}
	return written
}

// entriesOfSection starts the evaluation of a section, and returns its entries. A section that is not a mapping has one
// entry, which stands for all that it might contain.
func (e *evaluator) entriesOfSection(name string) []entry {
	e.section = name
	switch v, has := e.sections[name]; {
	case !has || v.Shape() == meaning.Scalar && v.Value == "":
		return nil
	case !isData(v):
		return []entry{{name: name, value: v, isUnreadable: true}}
	default:
		return e.entries(v, nil)
	}
}

func (e *evaluator) stack() *Stack {
	s := &Stack{ByID: map[string]*Resource{}}
	s.Inputs = e.inputs()
	for _, en := range e.entriesOfSection("Resources") {
		s.add(e.resource(en))
	}
	e.addWhatSAMInfers(s)
	for _, en := range e.entriesOfSection("Outputs") {
		output := e.Stringified(e.valueOfEntry(en))
		if name := e.Field(output, "Export", "Name"); name != e.None {
			exists, _ := e.existence(output, en.scope)
			s.Exports = append(s.Exports, Export{Output: en.name, Name: name, Value: e.Field(output, "Value"), Exists: exists})
		}
	}
	e.readTransforms()
	e.section = "(top level)"
	s.Extras = e.mapOf(e.extras)
	s.Tools = e.tools
	return s
}

// add adds a resource, in place of any that has the same id.
func (s *Stack) add(r *Resource) {
	if earlier := s.ByID[r.ID]; earlier != nil {
		*earlier = *r
		return
	}
	s.Resources, s.ByID[r.ID] = append(s.Resources, r), r
	if r.IsGenerator {
		s.Generators = append(s.Generators, r)
	}
}

// inputs evaluates the mappings and the conditions, and returns the value of [Stack.Inputs].
func (e *evaluator) inputs() *term.Term {
	var names []string
	var values []*term.Term
	add := func(name string, value *term.Term) { names, values = append(names, name), append(values, value) }
	for _, name := range slices.Sorted(maps.Keys(e.parameters)) {
		add("parameter "+name, e.parameters[name].value)
	}
	if v, has := e.sections["Mappings"]; has {
		e.section = "Mappings"
		e.mappings = e.value(v, nil)
		add("mappings", e.mappings)
	}
	conditions := e.entriesOfSection("Conditions")
	for _, en := range conditions {
		e.conditions[en.name] = &condition{entry: en}
		e.generatesConditions = e.generatesConditions || en.generator() != ""
	}
	for _, en := range conditions {
		add("condition "+en.name, e.namedCondition(e.String(en.name)))
	}
	return e.Map(names, values)
}

func (e *evaluator) readTransforms() {
	v, has := e.sections[TransformSection]
	if !has {
		return
	}
	e.section = TransformSection
	transforms := []*term.Term{e.value(v, nil)}
	if transforms[0].Kind == term.List {
		transforms = transforms[0].Args
	}
	for _, transform := range transforms {
		if !slices.ContainsFunc(knownTransforms, func(known string) bool { return strings.HasPrefix(transform.Text, known) }) {
			e.noteTool(cmp.Or(e.Field(transform, "Name").Text, transform.Text))
		}
	}
}

// noteTool records that a tool builds part of the current section. The first tool of each section is enough.
func (e *evaluator) noteTool(name string) {
	if !slices.ContainsFunc(e.tools, func(t Tool) bool { return t.Section == e.section }) {
		e.tools = append(e.tools, Tool{Section: e.section, Name: name})
	}
}

// existence returns the condition under which a resource or an output exists, and the name of its Condition.
func (e *evaluator) existence(definition *term.Term, in *scope) (*term.Term, string) {
	name := e.Field(definition, "Condition")
	if name == e.None {
		return e.reaches(in), ""
	}
	return e.If(e.reaches(in), e.namedCondition(name), e.False), name.Text
}

func (e *evaluator) resource(en entry) *Resource {
	r := &Resource{ID: en.name, Attributes: e.None, Exists: e.reaches(en.scope), IsAssumed: e.reaches(en.scope) != e.True}
	if generator := en.generator(); generator != "" {
		r.IsGenerator, r.Type, r.Properties = true, e.String(generator), e.generatedResources(en)
		return r
	}
	definition := e.value(en.value, en.scope)
	if definition.Kind != term.Map {
		r.Type, r.Properties = e.None, definition
		return r
	}
	r.Type, r.Properties = e.Field(definition, "Type"), e.Field(definition, "Properties")
	r.Exists, r.Condition = e.existence(definition, en.scope)
	if kind, isSAM := strings.CutPrefix(r.Type.Text, SAMPrefix); isSAM {
		r.Properties = e.withGlobals(kind, en, e.Field(definition, "IgnoreGlobals"))
	}
	if r.Properties == e.Literal("null") {
		r.Properties = e.None
	}
	r.Attributes = e.MapParts(definition, func(key string, value *term.Term) *term.Term {
		switch {
		case key == "Type", key == "Properties", key == "IgnoreGlobals":
			return e.None
		case r.Type.Text == SAMLayer:
			return value // SAM derives the layer's logical id from its Condition and its DependsOn, as they are written
		case key == "Condition":
			return e.None
		case key == "DependsOn":
			return e.asSet(value)
		}
		return value
	})
	return r
}

// generatedResources returns a term that changes whenever the resources of a generator might.
func (e *evaluator) generatedResources(en entry) *term.Term {
	if en.collection == nil {
		return e.valueOfEntry(en)
	}
	parts := []*term.Term{en.collection}
	for _, inner := range e.entries(en.value, en.scope) {
		r := e.resource(inner)
		parts = append(parts, e.Call(r.ID, r.Type, r.Properties, r.Attributes, r.Exists))
	}
	return e.Call(forEach, parts...)
}

// asSet returns a name, or a list of names, as a sorted list.
func (e *evaluator) asSet(names *term.Term) *term.Term {
	if names.Kind != term.List {
		return e.List(names)
	}
	return e.List(slices.SortedStableFunc(slices.Values(names.Args), func(a, b *term.Term) int { return cmp.Compare(a.Text, b.Text) })...)
}
