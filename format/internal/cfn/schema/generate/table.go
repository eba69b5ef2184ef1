package main

import (
	"maps"
	"slices"
)

// A database is the decoded db.json file of AWS's resource specification. It has only the fields that are needed to
// build the tables.
type database struct {
	Schema struct {
		Resource, TypeDefinition struct{ Entities []structure }
	}
}

// A structure describes either a resource type, or a nested type that a property refers to.
type structure struct {
	ID                 string `json:"$id"`
	Name               string
	CloudFormationType string
	Properties         map[string]property
	PrimaryIdentifier  []string // the properties or attributes that identify a resource of this type
	ArnTemplate        string   // the form of its ARN, such as arn:${Partition}:sqs:${Region}:${Account}:${QueueName}
	IsStateful         bool     // whether a resource of this type holds data
	Scrutinizable      string   // set if a resource of this type grants access
}

type property struct {
	Type              valueType
	PreviousTypes     []valueType // the types that the property had in earlier versions of the specification
	CausesReplacement string      // "yes", "maybe", "no" or empty
	Scrutinizable     string      // set, and not "None", if the property grants access
}

type valueType struct {
	Type      string
	Element   *valueType
	Reference struct {
		ID string `json:"$ref"`
	}
}

// tagName is the name that the generated table gives to the built-in {Key, Value} structure of resource tags. The name
// cannot clash with a type in AWS's specification, because no type name there contains a hyphen.
const tagName = "built-in-tag"

// disputed lists, by resource type, the properties for which AWS publishes two different types. They are numbers in the
// specification that this program reads, but strings in the schemas of the CloudFormation registry. The table leaves
// these properties untyped, so that cfnfmt never changes their quotes.
var disputed = map[string][]string{"AWS::S3::Bucket": {"ObjectSizeGreaterThan", "ObjectSizeLessThan"}}

// The table method builds the table of property types. The lines are sorted, for the binary search in package schema.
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

// inheritHistory lets the describe method notice that a nested field has changed its type. This is needed when AWS has
// replaced the whole structure of the property p with a new structure. For example, suppose that the field Port was a
// string in the old structure, and is an integer in the new one. inheritHistory then adds string to the PreviousTypes
// of the new Port.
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

// definition returns the id of the structure that t refers to, directly or as the element of a list or map. It returns
// "" if there is no such structure.
func (t valueType) definition() string {
	switch {
	case t.Element != nil:
		return t.Element.definition()
	case t.Type == "tag":
		return tagName
	}
	return t.Reference.ID
}

// kind returns a coarse name for t, which is used to tell whether a property has changed its type. Types whose values
// are written alike, such as integer and number, get the same name.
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

// collectionPrefixes has the notation of the tables for a list and for a map.
var collectionPrefixes = map[string]string{"array": "[]", "map": "{}"}

// A resourceWriter builds the table's lines for one resource type and for the structures that it uses.
type resourceWriter struct {
	resource    string
	definitions map[string]structure // every type definition, by its id
	lines       map[string]string    // the lines built so far, by the name of the structure that each describes
}

// describe adds the table's line for the structure s, with the given key as the line's first word. It also adds lines
// for the structures that s refers to. It leaves out any property whose type has changed, as from a string to a list,
// because templates might still use the earlier type.
func (w resourceWriter) describe(key string, s structure) {
	if _, started := w.lines[key]; started {
		return
	}
	w.lines[key] = key
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		p := s.Properties[name]
		changedKind := slices.ContainsFunc(p.PreviousTypes, func(old valueType) bool {
			return old.kind() != p.Type.kind()
		})
		if changedKind || slices.Contains(disputed[w.resource], name) {
			continue
		}
		if expr := w.expression(p.Type); expr != "" {
			w.lines[key] += " " + name + ":" + expr
		}
	}
}

// expression returns t in the notation of the table, such as []string. It returns "" for free-form JSON and for unions,
// which stay untyped.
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
			return collectionPrefixes[t.Type] + element
		}
	}
	return ""
}
