package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A wrapping is a change that puts a value inside a list or a function, as when X becomes [X, Y] or !If [C, X, Y]. A
// message has limited room for each value, so a long X could crowd out Y, which is the part that is new. The message
// for a wrapping therefore replaces X with a short phrase, such as <the old value>.
type wrapping struct {
	inner       meaning.Value // X, as it is written inside the list or function
	isUnwrapped bool          // the change is the reverse: the old value is the list or function, and the new value is X
}

// areOfOneKind reports whether two values are alike enough for their contents to be compared. That is true of two
// scalars, two lists, two ordinary mappings, and two calls of the same function. It is also true of two values with the
// same tag from another tool, such as !Rain::Embed.
func (c *comparer) areOfOneKind(before, after meaning.Value) bool {
	switch shape := after.Shape(); {
	case shape != before.Shape():
		return false
	case shape == meaning.Foreign:
		return before.Tag == after.Tag
	case functionOf(before) == functionOf(after):
		return true
	}
	// Both values are mappings, but they do not call the same function. Compare their contents anyway if they share a
	// key, as !Ref A and {Ref: A, B: b} do.
	//
	// The two might even be equal, as !Ref A and {<<: {Ref: A}} are. That case gets here because functionOf does not
	// recognize a function's key when << merges it in, or when the key is an alias.
	return len(pairByKey(c.mergedEntries(before, after)).all()) > 0
}

// functionOf returns the name of the intrinsic function that v calls, or "" if v is not a call. Condition and
// Fn::Transform do not count as functions here, because they also appear as ordinary keys in mappings with other keys.
func functionOf(v meaning.Value) string {
	if name := v.Call().Name; name != "Condition" && name != "Transform" {
		return name
	}
	return ""
}

// findWrapping returns the wrapping that turns the old value into the new value, or nil if there is none. The inner
// value must be unchanged.
func (c *comparer) findWrapping(before, after meaning.Value, m mode) *wrapping {
	if inner, ok := c.after.findInside(after, func(v meaning.Value) bool { return c.meansTheSame(before, v, m) }); ok {
		return &wrapping{inner: inner}
	}
	if inner, ok := c.before.findInside(before, func(v meaning.Value) bool { return c.meansTheSame(v, after, m) }); ok {
		return &wrapping{inner: inner, isUnwrapped: true}
	}
	return nil
}

// conditional is the name of the function Fn::If, without its prefix.
const conditional = "If"

// wrapperName returns the name that a message uses for v, such as "a list" or "Fn::If". It returns "" if v cannot wrap
// another value. Ref, GetAtt and Condition cannot, because their operand is only a name.
func wrapperName(v meaning.Value) string {
	switch name := v.Call().Name; {
	case v.Shape() == meaning.List:
		return "a list"
	case name == "", name == "Ref", name == cfn.GetAtt, name == "Condition":
		return ""
	default:
		return cfn.LongFormKey(name)
	}
}

// findInside searches the list or function call v for a value that the function isWanted accepts. It searches the items
// or arguments of v, and then any lists and calls nested in them. It returns the least deeply nested match.
func (s *side) findInside(v meaning.Value, isWanted func(meaning.Value) bool) (meaning.Value, bool) {
	const maxSearched = 100 // with aliases, even a small file can have a huge number of nested values
	queue := s.wrappedBy(v)
	for i := 0; i < len(queue) && i < maxSearched; i++ {
		if isWanted(queue[i]) {
			return queue[i], true
		}
		queue = append(queue, s.wrappedBy(queue[i])...)
	}
	return meaning.Value{}, false
}

// wrappedBy returns the values directly inside v: the items of a list, or the arguments of a function. It returns only
// the start of a very long list, and nil if v cannot wrap another value.
func (s *side) wrappedBy(v meaning.Value) []meaning.Value {
	const maxItems = 100
	if v = s.Resolve(v); wrapperName(v) == "" {
		return nil
	}
	first := 0
	if call := v.Call(); call.Name != "" {
		if v = s.Resolve(call.Operand); v.Shape() != meaning.List {
			return []meaning.Value{call.Operand}
		}
		if call.Name == conditional {
			first = 1 // the first argument of If names a condition, and is not a value
		}
	}
	var inside []meaning.Value
	for i, item := range v.Contents() {
		if i == maxItems {
			break
		}
		if i >= first {
			inside = append(inside, item)
		}
	}
	return inside
}
