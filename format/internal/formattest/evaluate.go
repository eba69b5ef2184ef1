package formattest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// withKeysSorted returns a copy of a parsed file in which every key that a style can reorder is sorted by name. Those
// keys are the top-level sections, and the keys of each parameter, resource and output. Logical ids, properties and all
// other keys keep their order.
func withKeysSorted(stream *Node) *Node {
	sorted := &Node{Kind: stream.Kind}
	for _, root := range stream.Content {
		sorted.Content = append(sorted.Content, sortedByKey(mapValues(root, func(key string, section *Node) *Node {
			if !slices.Contains([]string{"Parameters", "Resources", "Outputs"}, key) {
				return section
			}
			return mapValues(section, func(_ string, entry *Node) *Node { return sortedByKey(entry) })
		})))
	}
	return sorted
}

func mapValues(n *Node, change func(key string, value *Node) *Node) *Node {
	changed := &Node{Kind: n.Kind, Tag: n.Tag, Text: n.Text, Content: slices.Clone(n.Content)}
	for i := 1; strings.HasPrefix(n.Kind, "mapping") && i < len(n.Content); i += 2 {
		changed.Content[i] = change(n.Content[i-1].Text, n.Content[i])
	}
	return changed
}

func sortedByKey(n *Node) *Node {
	if n.Kind != "mapping" {
		return n
	}
	byKey := func(a, b []*Node) int { return cmp.Compare(a[0].Text, b[0].Text) }
	entries := slices.SortedStableFunc(slices.Chunk(n.Content, 2), byKey)
	return &Node{Kind: n.Kind, Tag: n.Tag, Content: slices.Concat(entries...)}
}

// withJoinsAsIn makes two trees comparable after formatting has rewritten Joins. It returns a copy of oldTree in which
// each rewritten Join is replaced by the Sub or string at the same place in newTree. A Join is replaced only if both
// versions evaluate to the same string. Both trees must have their functions in long form, such as Fn::Join.
func withJoinsAsIn(newTree, oldTree *Node) *Node {
	if function(oldTree) == "Fn::Join" && function(newTree) != "Fn::Join" {
		was, wasRead := evaluate(oldTree)
		is, isRead := evaluate(newTree)
		switch {
		case !wasRead || !isRead || was != is:
			return oldTree
		case newTree.Kind == "scalar":
			return &Node{Kind: "scalar", Tag: "string", Text: was}
		}
		return newTree
	}
	copied := &Node{Kind: oldTree.Kind, Tag: oldTree.Tag, Text: oldTree.Text, Content: slices.Clone(oldTree.Content)}
	for i := range min(len(oldTree.Content), len(newTree.Content)) {
		copied.Content[i] = withJoinsAsIn(newTree.Content[i], oldTree.Content[i])
	}
	return copied
}

func function(n *Node) string {
	if n.Kind != "mapping" || len(n.Content) != 2 {
		return ""
	}
	return n.Content[0].Text
}

var variable = regexp.MustCompile(`\$\{([^}]*)\}`)

const noValue = "⟦AWS::NoValue⟧"

// evaluate returns the string that CloudFormation would compute for n. A reference to a name X evaluates to the marker
// ⟦X⟧, so !Sub "a-${X}" gives a-⟦X⟧. It supports Ref, GetAtt, Sub and Join, and reports false for any other function.
// It follows AWS's documentation, and shares no code with the formatter.
func evaluate(n *Node) (string, bool) {
	if n.Kind == "scalar" {
		return n.Text, slices.Contains([]string{"string", "number", "boolean"}, n.Tag)
	}
	if function(n) == "" {
		return "", false
	}
	switch operand := n.Content[1]; {
	case function(n) == "Ref" && operand.Tag == "string":
		return "⟦" + operand.Text + "⟧", !strings.Contains(operand.Text, ".")
	case function(n) == "Fn::GetAtt" && len(operand.Content) == 2:
		resource, attribute := operand.Content[0], operand.Content[1]
		return "⟦" + resource.Text + "." + attribute.Text + "⟧", resource.Tag == "string" && attribute.Tag == "string"
	case function(n) == "Fn::Sub" && operand.Tag == "string":
		text := variable.ReplaceAllStringFunc(operand.Text, func(match string) string {
			if escaped, ok := strings.CutPrefix(match, "${!"); ok {
				return "${" + escaped
			}
			return "⟦" + match[len("${"):len(match)-1] + "⟧"
		})
		return text, !strings.Contains(text, noValue)
	case function(n) == "Fn::Join" && len(operand.Content) == 2 && operand.Content[1].Kind == "sequence":
		var items []string
		for _, item := range operand.Content[1].Content {
			text, ok := evaluate(item)
			if !ok {
				return "", false
			}
			if text != noValue {
				items = append(items, text)
			}
		}
		return strings.Join(items, operand.Content[0].Text), operand.Content[0].Tag == "string"
	}
	return "", false
}
