package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// An entry is a key and value of a mapping, with the facts that the comparison needs about them. An item of a list is
// represented as an entry without a key.
type entry struct {
	meaning.Entry
	keyInfo
	// isDotted is true if the entry is a GetAtt whose operand is written as the string A.B, and not as the list [A, B].
	isDotted bool
}

func entriesOfItems(items []meaning.Value) []entry {
	entries := make([]entry, len(items))
	for i, item := range items {
		entries[i].Value = item
	}
	return entries
}

func valuesOf(entries []entry) []meaning.Value {
	values := make([]meaning.Value, len(entries))
	for i, e := range entries {
		values[i] = e.Value
	}
	return values
}

func (e entry) isItem() bool { return e.Key.Node == nil }

// step returns the step of a path that leads to e, which is at the given index of its collection.
func (e entry) step(index int) step {
	if e.isItem() {
		return step{index: index}
	}
	return keyStepTo(e.name)
}

// isMergedInto reports whether a << key merges e into the given collection from an earlier place in the file.
func (e entry) isMergedInto(collection meaning.Value) bool {
	return !e.isItem() && e.Key.Start < collection.Start
}

// nodeIn returns the node that marks the place of e in the given collection. If e is written elsewhere in the file,
// that is the collection itself.
func (e entry) nodeIn(collection meaning.Value) *syntax.Node {
	switch {
	case e.isItem():
		return e.Value.Node
	case e.isMergedInto(collection):
		return collection.Node
	}
	return e.Key.Node
}

// keyChange returns the kind of difference between two keys that have the same text, or "" if there is none.
func keyChange(before, after entry) Kind {
	switch {
	case before.spelling != after.spelling:
		return Changed
	case before.isLiteral != after.isLiteral:
		return Respelled
	}
	return ""
}

// isConvertedGetAtt reports whether two entries are a GetAtt whose operand changed from the list [A, B] to the string
// A.B, or the reverse. ch is the change of their values.
//
// Both forms name the same attribute. But users report that after such a conversion, a change set lists the resource as
// modified, which blocks a resource import. See
// https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/290 and /issues/1045.
func isConvertedGetAtt(before, after entry, ch *change) bool {
	return before.isDotted != after.isDotted && ch == noChange
}

// A keyInfo is what the comparison needs to know about a mapping key.
type keyInfo struct {
	name string // the key's text, as paths show it
	key  id     // the id by which an old entry is paired with a new entry
	// spelling distinguishes keys that have the same text but different meanings. If CloudFormation reads a key as
	// something other than its text, spelling is the id of what CloudFormation reads. Otherwise spelling is 0. For
	// example, the unquoted key `on` is read as the boolean true, whereas the quoted key "on" stays a string.
	spelling id
	// isLiteral is true if YAML reads the key as a number, a boolean or null. CloudFormation might still read such a key
	// as its text, as it does 200, but other tools can tell it from the quoted key.
	isLiteral bool
}

// prepareEntries converts the entries of one mapping for the comparison. It adds the facts about each key, and splits
// the operand of "Fn::GetAtt: A.B" into the list [A, B].
func (s *side) prepareEntries(written []meaning.Entry) []entry {
	entries := make([]entry, len(written))
	for i, w := range written {
		e := entry{Entry: w, keyInfo: s.keyInfoOf(w)}
		if len(written) == 1 && e.name == "Fn::"+cfn.GetAtt {
			e.Value = s.splitDottedGetAtt(e.Value)
			e.isDotted = e.Value.Kind == syntax.Scalar && e.Value.Shape() == meaning.List
		}
		entries[i] = e
	}
	return entries
}

// keyInfoOf returns the keyInfo for the key of e. It caches the result if the key is an alias.
func (s *side) keyInfoOf(e meaning.Entry) keyInfo {
	key := s.Resolve(e.Key)
	info, isKnown := s.aliasedKeys[key]
	switch name, isName := key.Name(); {
	case isKnown:
	case e.IsMerge():
		info = keyInfo{name: name, key: s.ids.of(mergeKind, "")}
	case !isName:
		info = keyInfo{name: s.renderUpTo(key, maxValueRunes), key: s.id(key, inOrder)}
	default:
		info = keyInfo{name: name, key: s.ids.of(kind(scalar.String), name)}
		info.isLiteral = key.Scalar().Type != scalar.String || key.IsUnquoted() && !key.Tagged && scalar.IsNumber(name)
		if key.IsMisreadAsKey() {
			info.spelling = s.id(key, anyOrder)
		}
	}
	if key != e.Key {
		s.aliasedKeys[key] = info
	}
	return info
}

// maxAttributeSize limits the time spent on splitting a GetAtt operand A.B into the list [A, B]. The string is split
// again for each alias of it, so a huge string with many aliases would be slow. An operand of more than this many bytes
// is not split. CloudFormation accepts only far shorter operands.
const maxAttributeSize = 1024

// splitDottedGetAtt turns the string A.B in "Fn::GetAtt: A.B" into the list [A, B], because CloudFormation reads both
// forms alike. It returns any other value unchanged. It splits nothing if either file has a Transform, because a
// transform can tell the two forms apart.
func (s *side) splitDottedGetAtt(written meaning.Value) meaning.Value {
	v := s.Resolve(written)
	isString := v.IsWhole() && v.Shape() == meaning.Scalar && v.Scalar().Type == scalar.String
	if len(v.Value) > maxAttributeSize || !isString || s.hasTransform {
		return written
	}
	if _, _, splits := cfn.SplitAttribute(v.Node); !splits {
		return written
	}
	return v.AsAttribute()
}
