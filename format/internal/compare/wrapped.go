package compare

import (
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// This file describes changes that wrap a value, as when X becomes [X, Y] or !If [C, X, Y]. A message has limited room
// for each value, so a long X could crowd out Y, which is the part that is new. These messages therefore replace X with
// a short phrase, such as <the old value>, and say whether X is still there.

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
	oldEntries, newEntries := c.entriesToCompare(before, after)
	return c.spendSteps(len(oldEntries)+len(newEntries), after) && len(pairByKey(oldEntries, newEntries).all()) > 0
}

// functionOf returns the name of the intrinsic function that v calls, or "" if v is not a call. Condition and
// Fn::Transform do not count as functions here, because they also appear as ordinary keys in mappings with other keys.
func functionOf(v meaning.Value) string {
	if name := v.Call().Name; name != "Condition" && name != "Transform" {
		return name
	}
	return ""
}

// describeWrapping returns a message if the old value was wrapped in a list or a function, as when X becomes [X, Y]. It
// also returns a message for the reverse change. The inner value X must be unchanged. In any other case the result is
// "".
func (c *comparer) describeWrapping(before, after meaning.Value, m mode) string {
	isOldValue := func(v meaning.Value) bool { return c.meansTheSame(before, v, m) }
	if inner, ok := c.after.findInside(after, isOldValue); ok {
		return "was wrapped in " + wrapperName(after) + ", and the old value is still inside: " +
			c.after.describeAround(after, inner, "<the old value>")
	}
	isNewValue := func(v meaning.Value) bool { return c.meansTheSame(v, after, m) }
	if inner, ok := c.before.findInside(before, isNewValue); ok {
		return "was unwrapped from " + wrapperName(before) + ", which had the new value inside: " +
			c.before.describeAround(before, inner, "<the new value>")
	}
	return ""
}

// reportWrapping records a difference if one of the two values is a list or a function that contains the other value.
// It returns true if it recorded a difference.
func (c *comparer) reportWrapping(before, after meaning.Value, m mode) bool {
	message := c.describeWrapping(before, after, m)
	if message != "" {
		c.report(Changed, c.spanOf(after.Node), message)
	}
	return message != ""
}

// reportReplacement records the difference between two values of different kinds, such as a mapping and a function.
func (c *comparer) reportReplacement(before, after meaning.Value, m mode) {
	if c.reportWrapping(before, after, m) {
		return
	}
	message := c.contrastValues(before, after)
	switch {
	case after.Call().Name == conditional:
		message = "became Fn::If, and the old value is not inside: " + message
	case before.Call().Name == conditional:
		message = "is no longer Fn::If, and the new value was not inside: " + message
	}
	c.report(Changed, c.spanOf(after.Node), message)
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

// errDiffers is the error that stops a comparison at its first difference, when the comparison only tests whether two
// values mean the same.
var errDiffers = errors.New("the values differ")

// meansTheSame reports whether CloudFormation treats two values alike, even if they are written differently. It records
// no differences. Its cost is taken from c.effortLeft, the allowance for work that only improves the messages. Once
// that runs out, it might report false for values that do mean the same, which just makes a message less helpful.
func (c *comparer) meansTheSame(before, after meaning.Value, m mode) bool {
	trial := comparer{
		before: c.before, after: c.after, path: slices.Clip(c.path), isTrial: true,
		outcomes: map[pair]outcome{}, stepsLeft: c.effortLeft,
	}
	trial.compareValues(before, after, m)
	c.effortLeft = trial.stepsLeft
	return trial.err == nil
}
