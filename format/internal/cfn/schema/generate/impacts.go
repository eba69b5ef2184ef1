package main

import (
	"maps"
	"slices"
	"strings"
)

// impacts builds the table of impacts, which impact.go in package schema describes. The lines are sorted.
func (db *database) impacts() []string {
	definitions := map[string]structure{}
	for _, d := range db.Schema.TypeDefinition.Entities {
		definitions[d.ID] = d
	}
	marked := markedStructures(definitions)
	var lines []string
	for _, resource := range db.Schema.Resource.Entities {
		if strings.HasPrefix(resource.CloudFormationType, "AWS::Serverless::") {
			continue // the specification marks every property of a SAM resource as replacing, which is false
		}
		w := impactWriter{resourceWriter{resource.CloudFormationType, definitions, map[string]string{}}, marked}
		w.describe(w.resource, resource)
		w.lines[w.resource] += factsAbout(resource)
		for key, line := range w.lines {
			if line != key {
				lines = append(lines, line)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func (p property) mayReplace() bool {
	return p.CausesReplacement == "yes" || p.CausesReplacement == "maybe"
}

// markedStructures returns the ids of the structures that have a replacing property, at any depth. Structures can refer
// to each other in cycles, so it repeats its search until it finds no more.
func markedStructures(definitions map[string]structure) map[string]bool {
	marked := map[string]bool{}
	for found := -1; found < len(marked); {
		found = len(marked)
		for id, d := range definitions {
			for _, p := range d.Properties {
				if p.mayReplace() || marked[p.Type.definition()] {
					marked[id] = true
				}
			}
		}
	}
	return marked
}

// factsAbout returns the fields of a resource's line that say whether it holds data, and which properties grant access.
func factsAbout(resource structure) (facts string) {
	if resource.IsStateful {
		facts += " (stateful):yes"
	}
	var access []string
	for name, p := range resource.Properties {
		if p.Scrutinizable != "" && p.Scrutinizable != "None" {
			access = append(access, name)
		}
	}
	if resource.Scrutinizable != "" && resource.Scrutinizable != "None" {
		access = []string{"*"}
	}
	if access != nil {
		slices.Sort(access)
		facts += " (access):" + strings.Join(access, ",")
	}
	return facts
}

// An impactWriter builds the lines of the table of impacts for one resource type.
type impactWriter struct {
	resourceWriter
	marked map[string]bool // the result of markedStructures
}

// describe adds the line for the structure s, and the lines for the marked structures that s refers to.
func (w impactWriter) describe(key string, s structure) {
	if _, started := w.lines[key]; started {
		return
	}
	w.lines[key] = key
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		switch p := s.Properties[name]; {
		case p.mayReplace():
			w.lines[key] += " " + name + ":" + p.CausesReplacement
		case w.marked[p.Type.definition()]:
			d := w.definitions[p.Type.definition()]
			w.describe(w.resource+"."+d.Name, d)
			w.lines[key] += " " + name + ":"
			for t := p.Type; t.Element != nil; t = *t.Element {
				w.lines[key] += collectionPrefixes[t.Type]
			}
			w.lines[key] += "@" + d.Name
		}
	}
}
