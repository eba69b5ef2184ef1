package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// An entry is ready to be compared.
type entry struct {
	meaning.Entry
	label
	isDotted bool // the entry is a GetAtt whose operand is written as A.B, and that counts in this comparison
}

// A label is what counts of a key.
type label struct {
	name     string
	key      id // the same for the entries that are paired
	spelling id // differs too between on and "on", since the service reads the first as true
}

func (s *side) prepare(written []meaning.Entry) []entry {
	entries := make([]entry, len(written))
	for i, w := range written {
		e := entry{Entry: w, label: s.labelOf(w)}
		if len(written) == 1 && e.name == "Fn::"+cfn.GetAtt {
			e.Value = s.attribute(e.Value)
			e.isDotted = s.asDeployed && e.Value.Kind == syntax.Scalar && e.Value.Shape() == meaning.List
		}
		entries[i] = e
	}
	return entries
}

func (s *side) labelOf(e meaning.Entry) label {
	key := s.Resolve(e.Key)
	l, isKnown := s.aliasedKeys[key]
	switch name, isName := key.Name(); {
	case isKnown:
	case e.IsMerge():
		l = label{name: name, key: s.numbers.of(mergeKind, "")}
	case !isName:
		l = label{name: s.describe(key), key: s.id(key, inOrder)}
	default:
		l = label{name: name, key: s.numbers.of(kind(scalar.String), name)}
		if s.isMisread(key) || s.asDeployed && key.Scalar().Text != name {
			l.spelling = s.id(key, anyOrder)
		}
	}
	if key != e.Key {
		s.aliasedKeys[key] = l
	}
	return l
}

// longestAttribute is far more than the service takes. It bounds the work for each alias of one.
const longestAttribute = 1024

// attribute returns the list for the A.B of a long GetAtt. The service reads the two alike, and a transform does not.
func (s *side) attribute(written meaning.Value) meaning.Value {
	v := s.Resolve(written)
	isString := v.IsWhole() && v.Shape() == meaning.Scalar && v.Scalar().Type == scalar.String
	if len(v.Value) > longestAttribute || !isString || s.Role(v.Node).HasTransform {
		return written
	}
	if _, _, splits := cfn.SplitAttribute(v.Node); !splits {
		return written
	}
	return v.AsAttribute()
}
