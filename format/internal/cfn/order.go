package cfn

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The conventional orders follow the majority of real templates, with Properties last.
var (
	sectionOrder = strings.Fields("AWSTemplateFormatVersion Transform Description Metadata Parameters Rules " +
		"Conditions Mappings Globals Hooks Resources Outputs")
	orderInSection = map[string][]string{
		"Parameters": strings.Fields("Description Type Default AllowedValues AllowedPattern MinLength MaxLength " +
			"MinValue MaxValue NoEcho ConstraintDescription"),
		"Resources": strings.Fields("Type Condition DependsOn DeletionPolicy UpdateReplacePolicy CreationPolicy " +
			"UpdatePolicy Metadata Properties"),
		"Outputs": strings.Fields("Condition Description Value Export"),
	}
)

// ConventionalOrder returns the conventional order for a template, a parameter, a resource or an output.
// It returns nil for any other node, and where the order of the keys could change a value.
func (t Template) ConventionalOrder(n *syntax.Node) []string {
	var order []string
	switch {
	case n.Kind != syntax.Mapping, n.Tagged, t.Role(n).InFragment:
	case n.HoldsAnchor: // an alias must follow its anchor, and names the nearest
	case n.Parent == nil:
		order = sectionOrder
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

// isOrdinaryKey is false for a key that stands for other entries.
func isOrdinaryKey(key string) bool { return key != "<<" && !strings.HasPrefix(key, "Fn::") }
