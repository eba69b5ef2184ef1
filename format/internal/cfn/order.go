package cfn

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Most real templates write their keys in the orders below. sectionOrder is for the top-level sections. orderInSection
// is for the keys of one parameter, resource or output.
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
// output. It returns nil for any other node. It also returns nil if moving the keys could change a value, for example
// because a key is repeated.
func (t Template) ConventionalOrder(n *syntax.Node) []string {
	var order []string
	switch {
	case n.Kind != syntax.Mapping, n.Tagged, t.Role(n).InFragment:
	// Moving entries could change what an alias refers to: the alias could end up before its anchor, or after a second
	// anchor with the same name.
	case n.ContainsAnchor:
	// An alias might pass n to Fn::ToJsonString, which prints the keys in their order.
	case n.IsAnchored():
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

// isOrdinaryKey reports whether the key names a single entry. It is false for the << merge key and for functions such
// as Fn::ForEach, because those keys expand into other entries.
func isOrdinaryKey(key string) bool { return key != "<<" && !strings.HasPrefix(key, "Fn::") }
