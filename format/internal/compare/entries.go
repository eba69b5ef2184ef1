package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// An entry is a key and value of a mapping, with the facts that the comparison needs about them.
type entry struct {
	meaning.Entry
	keyInfo
	// isDotted is true if the entry is a GetAtt whose operand is written as the string A.B, and not as the list [A, B].
	// The field is always false in a comparison by [Loaded], which treats the two forms as equal.
	isDotted bool
}

// A keyInfo is what the comparison needs to know about a mapping key.
type keyInfo struct {
	name string // the key's text, as paths show it
	key  id     // the id by which an old entry is paired with a new entry
	// spelling distinguishes keys that have the same text but different meanings. If CloudFormation reads a key as
	// something other than its text, spelling is the id of what CloudFormation reads. Otherwise spelling is 0. For
	// example, the unquoted key `on` is read as the boolean true, whereas the quoted key "on" stays a string.
	spelling id
}

// prepareEntries converts the entries of one mapping for the comparison. It adds the facts about each key, and splits
// the operand of "Fn::GetAtt: A.B" into the list [A, B].
func (s *side) prepareEntries(written []meaning.Entry) []entry {
	entries := make([]entry, len(written))
	for i, w := range written {
		e := entry{Entry: w, keyInfo: s.keyInfoOf(w)}
		if len(written) == 1 && e.name == "Fn::"+cfn.GetAtt {
			e.Value = s.splitDottedGetAtt(e.Value)
			e.isDotted = s.asDeployed && e.Value.Kind == syntax.Scalar && e.Value.Shape() == meaning.List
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
		if s.isMisread(key) || s.asDeployed && key.Scalar().Text != name {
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
