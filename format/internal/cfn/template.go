// Package cfn knows the structure of a CloudFormation template: its sections, its intrinsic functions, and the types
// that CloudFormation declares for its values.
//
// [Read] walks a parsed file and gives each node a [Role], which describes how CloudFormation treats the node. For
// example, one node is the logical id in a Ref, and another is a property that CloudFormation converts to an integer.
// The formatting rules and the verifier consult the roles to decide which rewrites are safe. The methods of [Template]
// answer the questions that involve several nodes, such as whether a function can be written in its short form.
package cfn

import (
	"iter"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Template is a parsed file together with the role of each of its nodes.
type Template struct {
	*syntax.File
	roles []Role // indexed by Node.Index
}

// Read computes the role of every node of f. Each YAML document in f is treated as a separate template.
func Read(f *syntax.File) Template {
	t := Template{File: f, roles: make([]Role, len(f.Nodes))}
	for _, root := range f.Roots {
		_, resources := root.Lookup("Resources")
		w := walker{roles: t.roles, transforms: transformsOf(root), isFragment: resources == 0}
		w.node(root, context{expectation: expectation{section: wholeTemplate}, opaque: w.transforms == macros})
	}
	return t
}

// WithFile returns a Template for f that reuses the roles of t, to avoid computing the roles again. f must be an edited
// version of t's file, with the same nodes in the same order.
func (t Template) WithFile(f *syntax.File) Template { return Template{File: f, roles: t.roles} }

// Role returns the role of n, which must be a node of t. The role is shared, so the caller must not modify it.
func (t Template) Role(n *syntax.Node) *Role { return &t.roles[n.Index] }

// All yields every node with its role, in the order of the file.
func (t Template) All() iter.Seq2[*syntax.Node, *Role] {
	return func(yield func(*syntax.Node, *Role) bool) {
		for i := range t.Nodes {
			if n := &t.Nodes[i]; !yield(n, t.Role(n)) {
				return
			}
		}
	}
}
