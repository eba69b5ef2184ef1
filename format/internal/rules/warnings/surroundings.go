package warnings

import (
	"iter"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The helpers in this file describe what surrounds a node. Each helper gives the same answer whether an intrinsic
// function is in short form or in long form. That matters because formatting switches between the two forms, and doing
// so must not add or remove a warning.

// callsAround yields the name and the operand of each intrinsic function that encloses n, from the innermost function
// to the outermost. That includes a function whose operand is n itself. It does not find the long forms of Ref and
// Condition, because their keys do not start with "Fn::".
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

// fieldOf climbs from n out of any enclosing lists and If functions, and returns the mapping value that it reaches. For
// the item b in "Action: !If [A, [b], c]", it returns the whole value of Action. If n is in no list and no If, fieldOf
// returns n.
func (f *finder) fieldOf(n *syntax.Node) *syntax.Node {
	for n.IsItem() && (n.Parent.Tag == "" || n.Parent.Tag == "!If") || f.KeyOf(n) == "Fn::If" {
		n = n.Parent
	}
	return n
}

// isFreeForm reports whether n is in a place where any text is valid, so that text which looks like a mistake may be
// intended. That is true of a key, of anything in Metadata, of a description or comment such as AlarmDescription, and
// of a value under another tool's tag.
func (f *finder) isFreeForm(n *syntax.Node) bool {
	if n.Parent == nil || n.IsKey || n.InKey || f.Role(n).Zone == cfn.InForeign {
		return true
	}
	for at := n; at != nil; at = at.Parent {
		name := f.KeyOf(at)
		if name == "Value" {
			// In a resource tag such as {Key: Description, Value: text}, the Key entry gives the real name of the
			// value.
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

// endsInAny reports whether the key ends in one of the given words, with or without a plural "s". The case of the key
// is ignored, and the words must be in lower case.
func endsInAny(key string, words ...string) bool {
	singular := strings.TrimSuffix(strings.ToLower(key), "s")
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(singular, word) })
}
