// Package schema looks up the types that CloudFormation declares for resource properties, parameter fields, and the
// CreationPolicy and UpdatePolicy attributes.
//
// The types are stored in embedded text tables. The lines of a table are sorted and searched in place, so that nothing
// has to be decoded at start-up. Each line lists the fields of one structure:
//
//	AWS::SQS::Queue DelaySeconds:integer Tags:[]@Tag
//	AWS::SQS::Queue.Tag Key:string Value:string
//
// A scalar type is written string, integer, number or boolean. []T is a list of T, {}T is a map with values of type T,
// and @Name refers to another structure of the same resource. Properties with no known type are not listed.
package schema

import (
	_ "embed"
	"slices"
	"strings"
)

//go:generate go run ./generate -version 0.1.239

// resources is the table of resource properties, generated from AWS's resource specification. To update it,
// change the version of the npm package @aws-cdk/aws-service-spec in the go:generate line above. Then run
// "go generate" in this folder. That needs npm, and a Python with cfn-lint in the variable CFNFMT_CFN_PYTHON.
//
//go:embed resources.txt
var resources string

// template is the table of types for parameters, CreationPolicy and UpdatePolicy. AWS's resource specification does
// not cover these parts of a template, so the table follows AWS's CloudFormation Template Reference.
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

// IsText reports whether k is String or Text. A value of either kind is a string, even if it looks like a number or a
// boolean.
func (k Kind) IsText() bool { return k == String || k == Text }

// A Type is the declared type of a value: a scalar, a list, a map or a structure. The zero Type means that the type is
// unknown, and its items and fields are unknown too.
type Type struct {
	table string // the table in which to look up @Name references
	root  string // the prefix for @Name references: with AWS::SQS::Queue, @Tag means AWS::SQS::Queue.Tag
	expr  string // the type as the table writes it: "[]string", or " Key:string Value:string" for a structure
}

// Resource returns the type of a resource's Properties, and whether the
// resource type is known.
func Resource(name string) (Type, bool) {
	// AWS's longest resource type name has under 100 bytes. Rejecting much longer names keeps the lookup fast, even if
	// a template has a huge Type value.
	const maxNameSize = 256
	// No resource type contains #, a dot, a space or a line break. A name with such a character could wrongly match a
	// comment in the table, or the line of a nested structure such as AWS::SQS::Queue.Tag.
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

// Kind returns the kind of t if t is a scalar type. It returns Untyped if t is a collection or is unknown.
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

// Field returns the type of the value under the given key, if t is a structure or a map.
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
	// Find the key in t.expr, which lists fields as in " Key:string Value:string". A match counts only if it has a
	// space before it and a colon after it. Searching for " "+key would be slower. A search stops at each occurrence of
	// its first byte, and spaces are far more common than the key's first letter.
	for before, rest, found := strings.Cut(t.expr, key); found; before, rest, found = strings.Cut(rest, key) {
		if strings.HasSuffix(before, " ") && strings.HasPrefix(rest, ":") {
			expr, _, _ := strings.Cut(rest[1:], " ")
			return t.resolve(expr)
		}
	}
	return Type{}
}

// resolve turns expr, the table's notation for an item or a field of t, into a Type. If expr is a reference such as
// @Tag, resolve looks up the fields of that structure.
func (t Type) resolve(expr string) Type {
	if name, ok := strings.CutPrefix(expr, "@"); ok {
		expr, _ = search(t.table, t.root+"."+name)
	}
	return Type{table: t.table, root: t.root, expr: expr}
}

// search does a binary search of the table for the line that starts with the given name as its first word. It returns
// the rest of that line.
func search(table, name string) (fields string, found bool) {
	for table != "" {
		// Examine the line after the one that contains the middle byte. If the middle byte is in the last line, examine
		// the first line instead.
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
