package main

import (
	"maps"
	"slices"
	"strings"
)

// impacts builds the table of impacts, which impact.go in package schema describes. The lines are sorted.
func (db *database) impacts(r registry) []string {
	definitions := map[string]structure{}
	for _, d := range db.Schema.TypeDefinition.Entities {
		definitions[d.ID] = d
	}
	var lines []string
	for _, resource := range db.Schema.Resource.Entities {
		name := resource.CloudFormationType
		if strings.HasPrefix(name, "AWS::Serverless::") {
			continue // the specification marks every property of a SAM resource as replacing, which is false
		}
		m := marksIn(resource, definitions, map[string]marks{})
		schema, isInBoth := r.Schemas[name]
		if isInBoth {
			m = m.reconciledWith(schema.marks())
		}
		if fields := m.String() + factsAbout(resource, m, schema); fields != "" {
			lines = append(lines, name+fields)
		}
	}
	slices.Sort(lines)
	return lines
}

// marks says, by the path of a property, whether changing it replaces the resource.
type marks map[string]string

const (
	yes   = "yes"
	maybe = "maybe"
)

// marksIn returns the marks that the specification gives to the properties of s, at any depth. The map known has the
// structures that have been read. A structure that contains itself is followed only once.
func marksIn(s structure, definitions map[string]structure, known map[string]marks) marks {
	if m, isKnown := known[s.ID]; isKnown {
		return m
	}
	known[s.ID] = nil
	m := marks{}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		p := s.Properties[name]
		if p.CausesReplacement == yes || p.CausesReplacement == maybe {
			m[name] = p.CausesReplacement
		} else if inner, isStructure := definitions[p.Type.definition()]; isStructure {
			if p.Type.Type == "map" {
				name += ".*"
			}
			for path, mark := range marksIn(inner, definitions, known) {
				m[name+"."+path] = mark
			}
		}
	}
	known[s.ID] = m
	return m
}

// reconciledWith merges the marks of two sources. A path is certain only if both sources say so.
func (m marks) reconciledWith(other marks) marks {
	merged := marks{}
	for _, path := range slices.Concat(slices.Collect(maps.Keys(m)), slices.Collect(maps.Keys(other))) {
		switch {
		case m.isInsideMark(path) || other.isInsideMark(path):
		case m[path] == other[path]:
			merged[path] = m[path]
		default:
			merged[path] = maybe
		}
	}
	return merged
}

// isInsideMark reports whether a property that contains the given path has a mark, which then covers the path too.
func (m marks) isInsideMark(path string) bool {
	dot := strings.LastIndexByte(path, '.')
	return dot >= 0 && (m[path[:dot]] != "" || m.isInsideMark(path[:dot]))
}

func (m marks) String() (fields string) {
	for _, path := range slices.Sorted(maps.Keys(m)) {
		fields += " " + path + ":" + m[path]
	}
	return fields
}
