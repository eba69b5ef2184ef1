package cfn

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// The conventional key orders are the orders that most real templates use. A resource's Properties come last.
var (
	sectionOrder = strings.Fields("AWSTemplateFormatVersion Transform Description Metadata Parameters Rules " +
		"Conditions Mappings Globals Hooks Resources Outputs")
	orderInSection = map[string][]string{
		"Parameters": style.ParameterKeys(),
		"Resources": strings.Fields("Type Condition DependsOn DeletionPolicy UpdateReplacePolicy CreationPolicy " +
			"UpdatePolicy Metadata Properties"),
		"Outputs": strings.Fields("Condition Description Value Export"),
	}
)

// ConventionalOrder returns the usual order of the keys of n, if n is a whole template, a parameter, a resource or an
// output. It returns nil for any other node, and if moving the keys could change a value, as it could when a key is
// repeated.
func (t Template) ConventionalOrder(n *syntax.Node) []string {
	var order []string
	switch {
	case n.Kind != syntax.Mapping, n.Tagged, t.Role(n).InFragment:
	// Moving entries could put an alias before its anchor, or after another anchor of the same name.
	case n.ContainsAnchor:
	case n.Parent == nil:
		order = sectionOrder
	// n is two levels below the root, so it is an entry of a section such as Resources.
	case n.Parent.Parent != nil && n.Parent.Parent.Parent == nil && !n.Parent.Tagged:
		if id := t.KeyOf(n); id != "" && isOrdinaryKey(id) {
			order = orderInSection[t.KeyOf(n.Parent)]
		}
	}
	if order == nil {
		return nil
	}
	seen := map[string]bool{}
	for key := range n.Pairs() {
		if key.Kind != syntax.Scalar || key.Tagged || seen[key.Value] || !isOrdinaryKey(key.Value) {
			return nil
		}
		seen[key.Value] = true
	}
	return order
}

// isOrdinaryKey reports whether key is neither << nor a function such as Fn::ForEach, both of which expand into other
// entries.
func isOrdinaryKey(key string) bool { return key != "<<" && !strings.HasPrefix(key, "Fn::") }
