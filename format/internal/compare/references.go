package compare

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
)

// A vertex is something in the new template whose value can depend on other things. It is either a named thing, such as
// a condition, or a value inside a property.
type vertex struct {
	kind vertexKind
	name string
	keys [2]string // the keys of a lookup in a mapping; anyKey stands for a key that is computed

	value meaning.Value
	marks schema.Marks // which parts of the value matter
}

type vertexKind uint8

const (
	valueVertex         vertexKind = iota
	nameVertex                     // what Ref gives for a parameter or a resource, or any attribute of a resource
	conditionVertex                // the value of a condition
	lookupVertex                   // the result of FindInMap
	defaultLookupVertex            // the result of FindInMap with a DefaultValue, which also notices added and removed keys
	existenceVertex                // whether a resource exists
)

const anyKey = "\x00"

// An edge leads to a vertex that depends on the edge's source.
type edge struct {
	to       vertex
	property string // the property through which a resource depends on the source
}

// A graph has the dependencies that can replace or delete a resource.
type graph struct {
	*forecaster
	dependents map[vertex][]edge
	isRead     map[vertex]bool // the values whose dependencies have been added
}

// A cause is a vertex that might get a new value, with a phrase that says why.
type cause struct {
	vertex
	phrase string
}

// followReferences adds the indirect effects to the forecasts. all has the entries of Resources, and forecasts has the
// direct effect on each. It searches breadth first and visits each vertex once, so cycles do no harm, and each reason
// names the nearest cause.
func (f *forecaster) followReferences(all fields, forecasts []Resource) {
	queue := f.changedInputs()
	for _, r := range forecasts {
		if r.Effect == Replaced || r.Effect == MayBeReplaced {
			queue = append(queue, replacementOf(r))
		}
	}
	if len(queue) == 0 {
		return
	}
	g := graph{forecaster: f, dependents: map[vertex][]edge{}, isRead: map[vertex]bool{}}
	for _, c := range f.fieldsOf(f.sections.get("Conditions")) {
		g.addValue(c.after, schema.Replacing, edge{to: vertex{kind: conditionVertex, name: c.name}})
	}
	resources, indexOf := make([]resource, len(all)), map[string]int{}
	for i, e := range all {
		if e.isInBoth() {
			resources[i], indexOf[e.name] = f.readResource(e), i
			g.addResource(resources[i])
		}
	}
	isReached := map[vertex]bool{}
	for _, c := range queue {
		isReached[c.vertex] = true
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, e := range g.dependents[queue[0].vertex] {
			if isReached[e.to] {
				continue
			}
			isReached[e.to] = true
			next := cause{e.to, queue[0].phrase}
			if e.to.kind == nameVertex || e.to.kind == existenceVertex {
				i := indexOf[e.to.name]
				next.phrase = f.affect(resources[i], &forecasts[i], e, next.phrase)
			}
			queue = append(queue, next)
		}
	}
}

// affect records that a change has reached the resource r through the edge e. It returns the phrase for whatever
// depends on the resource in turn.
func (f *forecaster) affect(r resource, forecast *Resource, e edge, phrase string) string {
	if forecast.Effect == "" {
		*forecast = r.unaffected()
	}
	if e.to.kind == existenceVertex {
		forecast.raise(MayBeDeleted, "its Condition depends on "+phrase)
		forecast.Access = forecast.Access || f.grantsAccess(r)
		return ""
	}
	forecast.raise(MayBeReplaced, showKey(e.property)+" depends on "+phrase)
	return replacementOf(*forecast).phrase
}

func replacementOf(r Resource) cause {
	phrase := showKey(r.ID) + ", which may be replaced"
	if r.Effect == Replaced {
		phrase = showKey(r.ID) + ", which is replaced"
	}
	return cause{vertex{kind: nameVertex, name: r.ID}, phrase}
}

// changedInputs returns the parameters, conditions and mapping values that might get a new value.
func (f *forecaster) changedInputs() []cause {
	var causes []cause
	for _, p := range f.changedFieldsOf(f.sections.get("Parameters")) {
		for _, key := range f.changedFieldsOf(p) {
			if p.isInBoth() && (key.name == "Default" || key.name == "Type") {
				phrase := "the parameter " + showKey(p.name) + ", whose " + key.name + " changed"
				causes = append(causes, cause{vertex{kind: nameVertex, name: p.name}, phrase})
			}
		}
	}
	for _, c := range f.changedFieldsOf(f.sections.get("Conditions")) {
		if c.isInBoth() {
			phrase := "the condition " + showKey(c.name) + ", which changed"
			causes = append(causes, cause{vertex{kind: conditionVertex, name: c.name}, phrase})
		}
	}
	for _, m := range f.changedFieldsOf(f.sections.get("Mappings")) {
		for _, top := range f.changedFieldsOf(m) {
			for _, second := range f.changedFieldsOf(top) {
				causes = append(causes, lookupsOf(m.name, top.name, second)...)
			}
		}
	}
	return causes
}

// lookupsOf returns each kind of lookup that can find a changed value of a mapping. A key that is new or gone matters
// only to a lookup with a default, because any other lookup of that key fails in one of the two templates.
func lookupsOf(mapping, topKey string, value field) []cause {
	kinds := []vertexKind{defaultLookupVertex}
	if value.isInBoth() {
		kinds = append(kinds, lookupVertex)
	}
	phrase := "the mapping value " + path{keyStepTo(mapping), keyStepTo(topKey), keyStepTo(value.name)}.String() + ", which changed"
	var causes []cause
	for _, kind := range kinds {
		for _, name := range []string{mapping, anyKey} {
			for _, keys := range [][2]string{{topKey, value.name}, {topKey, anyKey}, {anyKey, value.name}, {anyKey, anyKey}} {
				causes = append(causes, cause{vertex{kind: kind, name: name, keys: keys}, phrase})
			}
		}
	}
	return causes
}

func (g *graph) add(source vertex, e edge) { g.dependents[source] = append(g.dependents[source], e) }

// addResource adds what the resource's existence and its replacing properties depend on.
func (g *graph) addResource(r resource) {
	if c := r.attributes.get("Condition"); !g.isChanged(c) && textOf(c.after) != "" {
		g.add(vertex{kind: conditionVertex, name: textOf(c.after)}, edge{to: vertex{kind: existenceVertex, name: r.name}})
	}
	for _, p := range g.entriesOf(g.after, r.attributes.get("Properties").after) {
		g.stepsLeft--
		g.addValue(p.Value, r.marksOf(p.name), edge{to: vertex{kind: nameVertex, name: r.name}, property: p.name})
	}
}

// addValue records that the end of the edge e depends on the marked parts of v, and adds what those parts depend on.
func (g *graph) addValue(v meaning.Value, marks schema.Marks, e edge) {
	if v.Node == nil || marks.IsEmpty() {
		return
	}
	if v = g.after.Resolve(v); v.Shape() == meaning.Scalar {
		return
	}
	if marks.CoversAll() {
		marks = schema.Replacing // so that a value which aliases share is read only once
	}
	self := vertex{value: v, marks: marks}
	if g.add(self, e); g.isRead[self] {
		return
	}
	g.isRead[self] = true
	if call := v.Call(); call.Name != "" && g.containsMark(g.after, v, marks) {
		for _, source := range g.namedBy(call) {
			g.add(source, edge{to: self})
		}
	}
	for _, p := range g.markedParts(g.after, v, marks) {
		g.addValue(p.value, p.marks, edge{to: self})
	}
}

// namedBy returns the parameters, resources, conditions and mapping values that a function itself names. It leaves out
// the functions nested in its arguments.
func (g *graph) namedBy(call meaning.Call) []vertex {
	arguments := []meaning.Value{g.after.Resolve(call.Operand)}
	if arguments[0].Shape() == meaning.List {
		arguments = arguments[0].Items()
	}
	argument := func(i int) string {
		if i < len(arguments) {
			if name, isName := g.after.Resolve(arguments[i]).Name(); isName {
				return name
			}
		}
		return anyKey
	}
	switch call.Name {
	case "Ref", cfn.GetAtt:
		return []vertex{vertexOfReference(argument(0))}
	case conditional, "Condition":
		return []vertex{{kind: conditionVertex, name: argument(0)}}
	case "FindInMap":
		lookup := vertex{kind: lookupVertex, name: argument(0), keys: [2]string{argument(1), argument(2)}}
		if len(arguments) > 3 {
			lookup.kind = defaultLookupVertex
		}
		return []vertex{lookup}
	case cfn.Sub:
		return g.variablesOf(argument(0), arguments[min(1, len(arguments)):])
	}
	return nil
}

// variablesOf returns what the text of a Sub refers to. The Sub's further arguments can define variables of its own,
// which hide the template's names.
func (g *graph) variablesOf(text string, rest []meaning.Value) []vertex {
	if g.stepsLeft -= len(text) / bytesPerStep; g.stepsLeft < 0 {
		return nil
	}
	isOwn := map[string]bool{}
	for _, variables := range rest {
		for _, e := range g.entriesOf(g.after, g.after.Resolve(variables)) {
			isOwn[e.name] = true
			g.stepsLeft--
		}
	}
	var found []vertex
	for _, afterOpening := range strings.Split(text, "${")[1:] {
		if name, _, isClosed := strings.Cut(afterOpening, "}"); isClosed && !isOwn[name] {
			found = append(found, vertexOfReference(strings.TrimSpace(name)))
		}
	}
	return found
}

// vertexOfReference returns the vertex for a name such as Queue, or for an attribute such as Queue.Arn.
func vertexOfReference(reference string) vertex {
	name, _, _ := strings.Cut(reference, ".")
	return vertex{kind: nameVertex, name: name}
}
