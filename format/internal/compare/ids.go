package compare

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// An id is a number that identifies a value: two values with the same id are equal. Testing for equality therefore
// takes constant time, however large the values are once their aliases are expanded. An id is not a hash, so it cannot
// collide: the id of a collection is looked up in a table by the ids of its contents.
//
// Equal values may still have different ids. A mapping with a << key has a different id from the same mapping written
// out in full.
type id int32

// An idTable assigns ids, counting from 1. Both files share one table, so that their ids can be compared.
type idTable map[idKey]id

// An idKey is the complete description of a value, by which an idTable looks up the value's id.
type idKey struct {
	kind kind
	text string // the text of a scalar, or the encoded ids of a collection's contents
}

// A kind is the type of a value in an idKey. It is either a [scalar.Type] or one of the constants below.
type kind uint8

const (
	misreadKind kind = kind(scalar.Float) + 1 + iota // unquoted text that CloudFormation reads as a number
	mergeKind                                        // the merge key <<
	dottedKind                                       // the marker for a GetAtt operand that is written as A.B
	listKind
	mapKind
	foreignKind // a value with another tool's tag, such as !Rain::Embed
)

// of returns the id for the given kind and text. It assigns the next free id if the table has none yet.
func (table idTable) of(k kind, text string) id {
	key := idKey{kind: k, text: text}
	number := table[key]
	if number == 0 {
		number = id(len(table) + 1)
		table[key] = number
	}
	return number
}

// A mode selects which values count as equal.
type mode uint8

const (
	anyOrder mode = iota // The order of keys is ignored. This is the usual mode.
	inOrder              // The order of keys matters, because Fn::ToJsonString prints the keys in their order.
	loose                // Respelling is ignored too, so 20 equals "20". This mode is used only to pair values.
)

// under returns the mode for comparing the value of the key name, in a mapping that is compared in mode m.
func (m mode) under(name string) mode {
	if m == anyOrder && name == "Fn::ToJsonString" {
		return inOrder
	}
	return m
}

// A side is one of the two files being compared, with the ids of its values.
type side struct {
	*meaning.Reader
	joins       *joins.Checker
	ids         idTable
	cachedIDs   [loose + 1][]id           // the id of each node, by mode and then by Node.Index; 0 until computed
	aliasedKeys map[meaning.Value]keyInfo // a cache that avoids reading a long key again for each alias of it
	asDeployed  bool                      // true for the comparison of [Deployed], false for [Loaded]
}

func newSide(r *meaning.Reader, ids idTable, asDeployed bool) *side {
	return &side{
		Reader: r, joins: joins.NewChecker(r.Template), ids: ids,
		aliasedKeys: map[meaning.Value]keyInfo{}, asDeployed: asDeployed,
	}
}

// id returns the id of v in mode m. It caches the ids of whole nodes. A part of a node, such as the operand of a
// short-form function, is not cached, because it has the same Node.Index as the whole node.
func (s *side) id(v meaning.Value, m mode) id {
	v = s.Resolve(v)
	if !v.IsWhole() {
		return s.computeID(v, m)
	}
	if s.cachedIDs[m] == nil {
		s.cachedIDs[m] = make([]id, len(s.Nodes))
	}
	if s.cachedIDs[m][v.Index] == 0 {
		s.cachedIDs[m][v.Index] = s.computeID(v, m)
	}
	return s.cachedIDs[m][v.Index]
}

// computeID looks up the id of v, which must not be an alias, by its text or by the ids of its contents.
func (s *side) computeID(v meaning.Value, m mode) id {
	var contents []byte
	add := func(number id) { contents = binary.AppendUvarint(contents, uint64(number)) }
	if m == loose {
		if text, ok := joinedText(v); ok {
			return s.ids.of(kind(scalar.String), text)
		}
	}
	switch v.Shape() {
	case meaning.Scalar:
		value := v.Scalar()
		switch {
		case m == loose:
			value.Type = scalar.String
		case value.Type == scalar.String && s.isMisread(v):
			return s.ids.of(misreadKind, value.Text)
		}
		return s.ids.of(kind(value.Type), value.Text)
	case meaning.Foreign:
		add(s.id(v.Operand(), m))
		return s.ids.of(foreignKind, string(contents)+v.Tag)
	case meaning.List:
		for _, item := range v.Items() {
			add(s.id(item, m))
		}
		return s.ids.of(listKind, string(contents))
	}
	entries := s.prepareEntries(v.WrittenEntries())
	if m != inOrder {
		// Sorting makes the id independent of the order of keys. The sort must be stable, because the order of the
		// entries of a duplicate key decides which value wins.
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	}
	for _, e := range entries {
		add(e.key)
		add(e.spelling)
		if e.isDotted && m != loose {
			add(s.ids.of(dottedKind, ""))
		}
		add(s.id(e.Value, m.under(e.name)))
	}
	return s.ids.of(mapKind, string(contents))
}

// joinedText returns the same text for a Join and for the Sub that gives the same string. It reports false for any
// other value, and for a text so long that evaluating it again at each level of nested Joins would be slow.
func joinedText(v meaning.Value) (string, bool) {
	const maxSize = 16 << 10
	if name := v.Call().Name; name != cfn.Join && name != cfn.Sub {
		return "", false
	}
	return v.Pieces(maxSize)
}

// isMisread reports whether v is unquoted text that CloudFormation is reported to read as a number, and so to deploy as
// different text. Examples are 012345678901 and 1234e56. PyYAML loads both as strings, so the type of v does not show
// the problem. The result is always false under [Loaded].
func (s *side) isMisread(v meaning.Value) bool {
	if !s.asDeployed || !v.IsWhole() || v.Tagged || !v.IsUnquoted() {
		return false
	}
	_, hasLeadingZero := scalar.DescribeLeadingZero(v.Value)
	_, isLossy := scalar.DescribeLossyNumber(v.Value)
	return hasLeadingZero || isLossy
}
