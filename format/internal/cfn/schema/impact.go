package schema

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"
)

// impacts is the table of what a change to a resource does. It is a separate table so that formatting never reads it.
// Each line has a type, and then the path of each property whose change replaces the resource, with "yes" or "maybe". A
// path says nothing of lists, and * stands for any key. The fields in parentheses are those of [Impact]:
//
//	AWS::IAM::Role Path:yes RoleName:yes (name):RoleName (access):AssumeRolePolicyDocument,ManagedPolicyArns,Policies
//	AWS::Batch::ComputeEnvironment ComputeResources.SpotIamFleetRole:yes ComputeResources.Subnets:maybe
//
//go:embed impacts.txt
var impacts string

// An Impact says what a change does to a resource of one type.
type Impact struct {
	Properties *Marks
	IsStateful bool // whether the resource holds data, which is lost with it
	// Name lists the properties that together give a resource a custom name, which no two resources can share unless
	// they differ in one of the properties in Scope. It is empty if AWS always chooses the name.
	Name, Scope []string
	// IsDeletedFirst is true if a replacement deletes the old resource before it creates the new one.
	IsDeletedFirst bool

	access []string // the properties that grant access, or "*" for all of them
}

// ImpactOf returns the Impact for a resource type, and whether that type is known.
func ImpactOf(resourceType string) (Impact, bool) {
	if _, isKnown := Resource(resourceType); !isKnown {
		return Impact{}, false
	}
	fields, _ := search(impacts, resourceType)
	impact := Impact{Properties: new(Marks)}
	for field := range strings.FieldsSeq(fields) {
		switch key, value, _ := strings.Cut(field, ":"); key {
		case "(stateful)":
			impact.IsStateful = true
		case "(deleted-first)":
			impact.IsDeletedFirst = true
		case "(name)":
			impact.Name = strings.Split(value, ",")
		case "(scope)":
			impact.Scope = strings.Split(value, ",")
		case "(access)":
			impact.access = strings.Split(value, ",")
		default:
			impact.Properties.add(key, value == "yes")
		}
	}
	return impact, true
}

// GrantsAccess reports whether the property with the given name is a policy or a security group rule, or is part of
// one.
func (i Impact) GrantsAccess(property string) bool {
	return slices.Contains(i.access, property) || slices.Contains(i.access, "*")
}

// Marks says which changes to a value replace the resource that has the value. The items of a list have the Marks of
// the list. A nil *Marks says that no change does.
type Marks struct {
	fields map[string]*Marks // nil if the mark covers the whole value
}

// These are the Marks of a value whose every change replaces the resource, or might replace it.
var (
	Replacing      = new(Marks)
	MaybeReplacing = new(Marks)
)

func (m *Marks) add(path string, isCertain bool) {
	if m.fields == nil {
		m.fields = map[string]*Marks{}
	}
	switch key, rest, isNested := strings.Cut(path, "."); {
	case isNested:
		if m.fields[key] == nil {
			m.fields[key] = new(Marks)
		}
		m.fields[key].add(rest, isCertain)
	case isCertain:
		m.fields[key] = Replacing
	default:
		m.fields[key] = MaybeReplacing
	}
}

// CoversAll reports whether any change to the value might replace the resource, and not only a change to certain keys
// inside the value.
func (m *Marks) CoversAll() bool { return m == Replacing || m == MaybeReplacing }

// Field returns the Marks of the value under the given key.
func (m *Marks) Field(key string) *Marks {
	if m == nil || m.CoversAll() {
		return m
	}
	return cmp.Or(m.fields[key], m.fields["*"])
}
