package compare

import (
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// A value is often wrapped: X becomes [X, Y] or !If [C, X, Y]. A message that showed both sides would spend its room on
// X, and cut Y off. So the messages here write X as a short phrase, and say whether X is still there.

// areOfOneKind reports whether it makes sense to compare the contents of two values. It does for two scalars, two
// lists, two ordinary mappings, two calls of the same function, or two values with the same foreign tag.
func (c *comparer) areOfOneKind(before, after meaning.Value) bool {
	switch shape := after.Shape(); {
	case shape != before.Shape():
		return false
	case shape == meaning.Foreign:
		return before.Tag == after.Tag
	case functionOf(before) == functionOf(after):
		return true
	}
	// The mappings may still share the function's key, as !Ref A and {Ref: A, B: b} do. They may even be equal, if one
	// writes that key with an alias or merges it with <<.
	oldEntries, newEntries := c.entriesToCompare(before, after)
	return c.spendSteps(len(oldEntries)+len(newEntries), after) && len(pairByKey(oldEntries, newEntries).all()) > 0
}

// functionOf returns the name of the function that v calls, or "". Condition and Fn::Transform do not count, because
// they are also ordinary keys of larger mappings.
func functionOf(v meaning.Value) string {
	if name := v.Call().Name; name != "Condition" && name != "Transform" {
		return name
	}
	return ""
}

// describeWrapping returns a message if one value is a list or a function that contains the other value unchanged, and
// otherwise "".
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

// reportWrapping records a difference if one value wraps the other, and reports whether it did.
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

const conditional = "If"

// wrapperName returns what a message calls v if v can wrap another value, and otherwise "". The operand of Ref or
// GetAtt is only a name, so these functions wrap nothing.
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

// findInside returns the shallowest value that isWanted accepts, among the items of the list v or the arguments of the
// function v. It also searches nested lists and functions.
func (s *side) findInside(v meaning.Value, isWanted func(meaning.Value) bool) (meaning.Value, bool) {
	const maxSearched = 100 // aliases can nest lists without end in a small file
	queue := s.wrappedBy(v)
	for i := 0; i < len(queue) && i < maxSearched; i++ {
		if isWanted(queue[i]) {
			return queue[i], true
		}
		queue = append(queue, s.wrappedBy(queue[i])...)
	}
	return meaning.Value{}, false
}

// wrappedBy returns the first items of a list, or the arguments of a function that can wrap a value.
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

// errDiffers stops a trial comparison at its first difference.
var errDiffers = errors.New("the values differ")

// meansTheSame reports whether two values differ at most by respelling, and records nothing. It may wrongly report
// false once the comparison has spent its effort, which only makes a message less helpful.
func (c *comparer) meansTheSame(before, after meaning.Value, m mode) bool {
	trial := comparer{
		before: c.before, after: c.after, path: slices.Clip(c.path), isTrial: true,
		outcomes: map[pair]outcome{}, stepsLeft: c.effortLeft,
	}
	trial.compareValues(before, after, m)
	c.effortLeft = trial.stepsLeft
	return trial.err == nil
}
