package warnings

import (
	"iter"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The functions in this file describe what surrounds a node. Each gives the same answer for the short form and the long
// form of an intrinsic function, because formatting switches between the forms and must not add or remove a warning.

// callsAround yields the name and the operand of each intrinsic function whose operand is n or contains n, from the
// innermost function to the outermost. Of the long forms, it finds only those that start with "Fn::".
func (f *finder) callsAround(n *syntax.Node) iter.Seq2[string, *syntax.Node] {
	return func(yield func(string, *syntax.Node) bool) {
		for at := n; at != nil; at = at.Parent {
			if name := cfn.FunctionOfTag(at.Tag); name != "" && !yield(name, at) {
				return
			}
			if name, isCall := strings.CutPrefix(f.KeyOf(at), "Fn::"); isCall && !yield(name, at) {
				return
			}
		}
	}
}

// isFirstArgument reports whether n is the whole operand of a function, or the first item of the operand's list.
func isFirstArgument(n, operand *syntax.Node) bool {
	return n == operand || n.Parent == operand && operand.Content[0] == n
}

// fieldOf returns the mapping value that n is, or that n is an item or an If branch of, at any depth. In
// "Action: !If [A, [b], c]", the field of b is the value of Action.
func (f *finder) fieldOf(n *syntax.Node) *syntax.Node {
	for n.IsItem() && (n.Parent.Tag == "" || n.Parent.Tag == "!If") || f.KeyOf(n) == "Fn::If" {
		n = n.Parent
	}
	return n
}

// isFreeForm reports whether n is in a place where any text may be intended: in a key, under a tag that is no intrinsic
// function, in Metadata, or in a description or comment such as AlarmDescription.
func (f *finder) isFreeForm(n *syntax.Node) bool {
	if n.Parent == nil || n.IsKey || n.InKey || f.Role(n).Zone == cfn.InForeign {
		return true
	}
	for at := n; at != nil; at = at.Parent {
		name := f.KeyOf(at)
		if name == "Value" {
			// A resource's tag has its name in another entry, as in {Key: Description, Value: text}.
			if key, count := at.Parent.Lookup("Key"); count > 0 && !key.Tagged {
				name = key.Text()
			}
		}
		if name == "Metadata" || endsInAny(name, "description", "comment") {
			return true
		}
	}
	return false
}

// endsInAny reports whether key ends in one of the lower-case words or in its plural, ignoring the case of key.
func endsInAny(key string, words ...string) bool {
	singular := strings.TrimSuffix(strings.ToLower(key), "s")
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(singular, word) })
}
