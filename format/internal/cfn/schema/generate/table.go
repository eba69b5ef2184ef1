package main

import (
	"maps"
	"slices"
)

type database struct {
	Schema struct {
		Resource, TypeDefinition struct{ Entities []structure }
	}
}

type structure struct {
	ID                 string `json:"$id"`
	Name               string
	CloudFormationType string
	Properties         map[string]property
}

type property struct {
	Type          valueType
	PreviousTypes []valueType
}

type valueType struct {
	Type      string
	Element   *valueType
	Reference struct {
		ID string `json:"$ref"`
	}
}

// tagName names the specification's built-in tag structure. No definition's
// name holds a hyphen.
const tagName = "built-in-tag"

// disputed lists, for a resource type, the properties that the specification
// calls numbers and AWS's registry schema calls strings.
var disputed = map[string][]string{"AWS::S3::Bucket": {"ObjectSizeGreaterThan", "ObjectSizeLessThan"}}

// table returns the sorted lines that package schema searches.
func (db *database) table() []string {
	definitions := map[string]structure{tagName: {Name: tagName, Properties: map[string]property{
		"Key":   {Type: valueType{Type: "string"}},
		"Value": {Type: valueType{Type: "string"}},
	}}}
	for _, d := range db.Schema.TypeDefinition.Entities {
		definitions[d.ID] = d
	}
	for _, s := range slices.Concat(db.Schema.Resource.Entities, db.Schema.TypeDefinition.Entities) {
		for _, p := range s.Properties {
			inheritHistory(p, definitions)
		}
	}
	var lines []string
	for _, resource := range db.Schema.Resource.Entities {
		w := resourceWriter{resource: resource.CloudFormationType, definitions: definitions, lines: map[string]string{}}
		w.describe(w.resource, resource)
		lines = slices.AppendSeq(lines, maps.Values(w.lines))
	}
	slices.Sort(lines)
	return lines
}

// inheritHistory gives the fields of p's structure the types that they had in
// the structures it replaced.
func inheritHistory(p property, definitions map[string]structure) {
	current := definitions[p.Type.definition()].Properties
	for _, previous := range p.PreviousTypes {
		for name, old := range definitions[previous.definition()].Properties {
			if field, ok := current[name]; ok {
				field.PreviousTypes = append(field.PreviousTypes, old.Type)
				current[name] = field
			}
		}
	}
}

// definition returns the id of the structure that t is or holds, if any.
func (t valueType) definition() string {
	switch {
	case t.Element != nil:
		return t.Element.definition()
	case t.Type == "tag":
		return tagName
	}
	return t.Reference.ID
}

// kind is equal for two types whose values are written the same way.
func (t valueType) kind() string {
	switch t.Type {
	case "array", "map":
		return t.Type + " of " + t.Element.kind()
	case "integer":
		return "number"
	case "tag":
		return "ref"
	}
	return t.Type
}

type resourceWriter struct {
	resource    string
	definitions map[string]structure
	lines       map[string]string
}

func (w resourceWriter) describe(key string, s structure) {
	if _, started := w.lines[key]; started {
		return
	}
	w.lines[key] = key
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		p := s.Properties[name]
		changedKind := slices.ContainsFunc(p.PreviousTypes, func(old valueType) bool { return old.kind() != p.Type.kind() })
		if changedKind || slices.Contains(disputed[w.resource], name) {
			continue
		}
		if expr := w.expression(p.Type); expr != "" {
			w.lines[key] += " " + name + ":" + expr
		}
	}
}

// expression spells t for the table, or returns "" for free-form JSON and unions.
func (w resourceWriter) expression(t valueType) string {
	switch t.Type {
	case "string", "integer", "number", "boolean":
		return t.Type
	case "date-time":
		return "string"
	case "ref", "tag":
		d := w.definitions[t.definition()]
		w.describe(w.resource+"."+d.Name, d)
		return "@" + d.Name
	case "array", "map":
		if element := w.expression(*t.Element); element != "" {
			return map[string]string{"array": "[]", "map": "{}"}[t.Type] + element
		}
	}
	return ""
}
