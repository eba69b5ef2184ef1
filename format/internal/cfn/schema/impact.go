package schema

import (
	_ "embed"
	"slices"
	"strings"
)

// impacts is the table of what a change to a resource does. It is generated together with the table of types, and has
// the same notation. In place of a type, a property has "yes" or "maybe" if changing it replaces the resource. Only
// those properties are listed, and the structures that lead to them. Two fields in parentheses are not properties:
//
//	AWS::IAM::Role Path:yes RoleName:yes (access):AssumeRolePolicyDocument,ManagedPolicyArns,Policies
//	AWS::SQS::Queue FifoQueue:yes QueueName:yes (stateful):yes
//
// It is a separate table so that formatting never reads it.
//
//go:embed impacts.txt
var impacts string

// An Impact says what a change does to a resource of one type.
type Impact struct {
	Properties Marks
	IsStateful bool     // whether the resource holds data, which is lost with it
	access     []string // the properties that grant access, or "*" for all of them
}

// ImpactOf returns the Impact for a resource type, and whether that type is known.
func ImpactOf(resourceType string) (Impact, bool) {
	if _, isKnown := Resource(resourceType); !isKnown {
		return Impact{}, false
	}
	fields, _ := search(impacts, resourceType)
	fields, access, _ := strings.Cut(fields, " (access):")
	fields, isStateful := strings.CutSuffix(fields, " (stateful):yes")
	return Impact{
		Properties: Marks{Type{table: impacts, root: resourceType, expr: fields}},
		IsStateful: isStateful,
		access:     strings.FieldsFunc(access, func(r rune) bool { return r == ',' }),
	}, true
}

// GrantsAccess reports whether the property with the given name is a policy or a security group rule, or is part of
// one.
func (i Impact) GrantsAccess(property string) bool {
	return slices.Contains(i.access, property) || slices.Contains(i.access, "*")
}

// Marks says which changes to a value replace the resource that has the value. The zero Marks says that none do.
type Marks struct{ t Type }

// Replacing is the Marks of a value whose every change replaces the resource.
var Replacing = Marks{Type{expr: "yes"}}

// IsEmpty reports whether no change to the value replaces the resource.
func (m Marks) IsEmpty() bool { return m.t.expr == "" }

// IsCertain reports whether every change to the value replaces the resource.
func (m Marks) IsCertain() bool { return m.t.expr == "yes" }

// CoversAll reports whether any change to the value might replace the resource, and not only a change to certain keys
// inside the value.
func (m Marks) CoversAll() bool { return m.IsCertain() || m.t.expr == "maybe" }

// Field returns the Marks of the value under the given key.
func (m Marks) Field(key string) Marks {
	if m.CoversAll() {
		return m
	}
	return Marks{m.t.Field(key)}
}

// Item returns the Marks of a list's items.
func (m Marks) Item() Marks {
	if m.CoversAll() {
		return m
	}
	return Marks{m.t.Item()}
}
