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
	// isDotted is true for a GetAtt whose operand is written as the string A.B and not as the list [A, B]. It is always
	// false under [Loaded], which ignores that difference.
	isDotted bool
}

// A keyInfo is what the comparison needs to know about a mapping key.
type keyInfo struct {
	name string // the key's text, as paths show it
	key  id     // the id by which an old entry is paired with a new entry
	// spelling tells the unquoted key on from the quoted key "on", since CloudFormation reads the first as true. It is
	// 0 for a key that reads the same with and without quotes.
	spelling id
}

// prepareEntries returns the entries of one mapping in the form in which they are compared.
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

// maxAttributeSize is the size in bytes of the longest GetAtt string that is split into a list. It is far more than
// CloudFormation accepts. The limit bounds the work that is repeated for each alias of a long string.
const maxAttributeSize = 1024

// splitDottedGetAtt returns the list [A, B] for the operand of "Fn::GetAtt: A.B", because CloudFormation reads both
// forms alike. It returns any other operand unchanged. It also leaves the string unsplit in a template with a
// Transform, because a transform can tell the two forms apart.
func (s *side) splitDottedGetAtt(written meaning.Value) meaning.Value {
	v := s.Resolve(written)
	isString := v.IsWhole() && v.Shape() == meaning.Scalar && v.Scalar().Type == scalar.String
	if len(v.Value) > maxAttributeSize || !isString || s.Role(v.Node).HasTransform {
		return written
	}
	if _, _, splits := cfn.SplitAttribute(v.Node); !splits {
		return written
	}
	return v.AsAttribute()
}
