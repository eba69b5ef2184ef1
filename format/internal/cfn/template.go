// Package cfn knows the anatomy of a CloudFormation template, and gives each
// node the role that its place implies.
package cfn

import (
	"iter"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Template is a file, with the role of each of its nodes.
type Template struct {
	*syntax.File
	roles []Role // by Node.Index
}

// Read walks f once, and returns it with its roles.
func Read(f *syntax.File) Template {
	t := Template{File: f, roles: make([]Role, len(f.Nodes))}
	for _, root := range f.Roots {
		_, resources := root.Lookup("Resources")
		w := walker{roles: t.roles, transforms: transformsOf(root), isFragment: resources == 0}
		w.node(root, place{expectation: expectation{section: wholeTemplate}, opaque: w.transforms == macros})
	}
	return t
}

// WithFile returns t for another version of its file, one with the same nodes.
func (t Template) WithFile(f *syntax.File) Template { return Template{File: f, roles: t.roles} }

// Role returns the role of a node of t. Like the node, it must not be changed.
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
