// Package schema looks up the types that CloudFormation declares for resource properties, parameter fields, and the
// CreationPolicy and UpdatePolicy attributes.
//
// The types are stored in embedded text tables. The lines of a table are sorted and searched in place, so that nothing
// has to be decoded at start-up. Each line lists the fields of one structure:
//
//	AWS::SQS::Queue DelaySeconds:integer Tags:[]@Tag
//	AWS::SQS::Queue.Tag Key:string Value:string
//
// A type is string, integer, number or boolean; []T for a list; {}T for a map;
// or @Name for another structure of the same resource. An untyped property is
// not listed.
package schema

import (
	_ "embed"
	"slices"
	"strings"
)

//go:generate go run ./generate -version 0.1.239 -o resources.txt

// resources is the table of resource properties, generated from AWS's resource specification.
//
//go:embed resources.txt
var resources string

// template is the table for the parts of a template that AWS's resource specification does not cover: parameters,
// CreationPolicy and UpdatePolicy. Its source is AWS's CloudFormation Template Reference.
//
//go:embed template.txt
var template string

// A Kind is the type that CloudFormation declares for a scalar.
type Kind uint8

// The kinds of scalar. Untyped means that no scalar type is known.
const (
	Untyped Kind = iota
	String
	Integer
	Number
	Boolean
	Text // the value of a parameter whose Type is neither String nor Number, such as CommaDelimitedList
)

var kindNames = [...]string{
	String: "string", Integer: "integer", Number: "number", Boolean: "boolean", Text: "text",
}

// String returns the name of k as it is written in the tables.
func (k Kind) String() string { return kindNames[k] }

// IsText reports whether a value of kind k is text, even if it looks like a number or a boolean.
func (k Kind) IsText() bool { return k == String || k == Text }

// A Type is the declared type of a value: a scalar, a list, a map or a structure. The zero Type means that the type is
// unknown, and its items and fields are unknown too.
type Type struct {
	table string // the table in which to look up @Name references
	root  string // the resource type or other top-level name that @Name references are relative to
	expr  string // a type such as "[]string", or the fields of a structure with a leading space
}

// Resource returns the type of a resource's Properties, and whether the
// resource type is known.
func Resource(name string) (Type, bool) {
	// AWS's longest resource type name has under 100 bytes. The limit keeps a lookup cheap whatever the template
	// contains.
	const maxNameSize = 256
	// A name with one of these characters could match a table's header or the line of a nested structure.
	if len(name) > maxNameSize || strings.ContainsAny(name, "#. \n") {
		return Type{}, false
	}
	fields, ok := search(resources, name)
	return Type{table: resources, root: name, expr: fields}, ok
}

// Template returns the type of a part of a template. name is "CreationPolicy", "UpdatePolicy" or "Parameter".
func Template(name string) Type {
	fields, _ := search(template, name)
	return Type{table: template, root: name, expr: fields}
}

// Scalar returns the type of a scalar of kind k.
func Scalar(k Kind) Type { return Type{expr: k.String()} }

// List returns the type of a list of scalars of kind k.
func List(k Kind) Type { return Type{expr: "[]" + k.String()} }

// Kind returns the kind of scalar that t is, or Untyped for a collection.
func (t Type) Kind() Kind {
	if t.expr == "" {
		return Untyped
	}
	return Kind(max(0, slices.Index(kindNames[:], t.expr)))
}

// Item returns the type of a list's items.
func (t Type) Item() Type {
	if item, ok := strings.CutPrefix(t.expr, "[]"); ok {
		return t.resolve(item)
	}
	return Type{}
}

// Field returns the type of the value under key in a structure or map.
func (t Type) Field(key string) Type {
	if t.expr == "" {
		return Type{}
	}
	if value, ok := strings.CutPrefix(t.expr, "{}"); ok {
		return t.resolve(value)
	}
	if key == "" || strings.Contains(key, " ") {
		return Type{}
	}
	// Search for the key, and then check for the space before it and the colon after it. That is faster than searching
	// for " key:", because spaces are far more common in the line than the key's first letter.
	for before, rest, found := strings.Cut(t.expr, key); found; before, rest, found = strings.Cut(rest, key) {
		if strings.HasSuffix(before, " ") && strings.HasPrefix(rest, ":") {
			expr, _, _ := strings.Cut(rest[1:], " ")
			return t.resolve(expr)
		}
	}
	return Type{}
}

// resolve returns the Type for expr, the type of an item or a field of t. It replaces @Name with the fields of the
// named structure.
func (t Type) resolve(expr string) Type {
	if name, ok := strings.CutPrefix(expr, "@"); ok {
		expr, _ = search(t.table, t.root+"."+name)
	}
	return Type{table: t.table, root: t.root, expr: expr}
}

// search finds the line of table whose first word is name, by binary search, and returns the rest of that line.
func search(table, name string) (fields string, found bool) {
	for table != "" {
		// Examine the first line that starts after the middle byte. If there is no such line, examine the first line.
		middle := len(table) / 2
		start := middle + strings.IndexByte(table[middle:], '\n') + 1
		if start == len(table) {
			start = 0
		}
		rest, matches := strings.CutPrefix(table[start:], name)
		switch {
		case matches && (rest[0] == ' ' || rest[0] == '\n'):
			fields, _, _ = strings.Cut(rest, "\n")
			return fields, true
		case table[start:] < name:
			_, table, _ = strings.Cut(table[start:], "\n")
		default:
			table = table[:start]
		}
	}
	return "", false
}
