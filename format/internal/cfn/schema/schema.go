// Package schema looks up the types that CloudFormation declares.
//
// A table is sorted text, searched in place so that nothing is decoded at
// start-up. Each line describes one structure:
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

//go:embed resources.txt
var resources string

// template types the parts of a template that the resource specification does
// not cover. Its source is AWS's CloudFormation Template Reference.
//
//go:embed template.txt
var template string

// A Kind is the type of a scalar position.
type Kind uint8

// The kinds.
const (
	Untyped Kind = iota
	String
	Integer
	Number
	Boolean
	Text // the value of a parameter whose type is neither String nor Number
)

var kindNames = [...]string{String: "string", Integer: "integer", Number: "number", Boolean: "boolean", Text: "text"}

// String returns the name that a table has for k.
func (k Kind) String() string { return kindNames[k] }

// IsText reports whether a position of kind k holds text, whatever the text looks like.
func (k Kind) IsText() bool { return k == String || k == Text }

// A Type is what a position holds. The zero Type is untyped at every depth.
type Type struct {
	table string
	owner string // the line that @Name is relative to
	expr  string // a type, or a structure's fields after a leading space
}

// Resource returns the type of a resource's Properties, and whether the
// resource type is known.
func Resource(name string) (Type, bool) {
	// AWS's longest has under 100 bytes. The bound keeps the cost of a look-up constant.
	const longestName = 256
	if len(name) > longestName || strings.ContainsAny(name, "#. \n") {
		return Type{}, false
	}
	fields, ok := search(resources, name)
	return Type{table: resources, owner: name, expr: fields}, ok
}

// Template returns the type of a CreationPolicy, an UpdatePolicy or a Parameter.
func Template(name string) Type {
	fields, _ := search(template, name)
	return Type{table: template, owner: name, expr: fields}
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
	// The search is for the key alone, because its first letter is rarer than a space.
	for before, rest, found := strings.Cut(t.expr, key); found; before, rest, found = strings.Cut(rest, key) {
		if strings.HasSuffix(before, " ") && strings.HasPrefix(rest, ":") {
			expr, _, _ := strings.Cut(rest[1:], " ")
			return t.resolve(expr)
		}
	}
	return Type{}
}

func (t Type) resolve(expr string) Type {
	if name, ok := strings.CutPrefix(expr, "@"); ok {
		expr, _ = search(t.table, t.owner+"."+name)
	}
	return Type{table: t.table, owner: t.owner, expr: expr}
}

// search bisects table for the line that name starts, and returns the rest of it.
func search(table, name string) (fields string, found bool) {
	for table != "" {
		// Take the line after the middle, or the first if the middle is in the last.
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
