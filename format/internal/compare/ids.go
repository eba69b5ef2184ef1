package compare

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// An id is a number that identifies a value: two values with the same id are equal. Testing for equality therefore
// takes constant time, even for values that are huge once their aliases are expanded. An id is not a hash, so two
// different values never share an id. The id of a collection is looked up in a table, with the ids of the collection's
// contents as the key.
//
// Equal values can still have different ids. For example, a mapping with a << merge key has a different id from the
// same mapping written out in full.
type id int32

// An idTable assigns an id to each distinct value, counting from 1. The old and the new file share one table, so that
// an id means the same value in both files.
type idTable map[idKey]id

// An idKey is the complete description of a value, by which an idTable looks up the value's id.
type idKey struct {
	kind kind
	text string // the text of a scalar, or the encoded ids of a collection's contents
}

// A kind is the type of a value in an idKey. It is either a [scalar.Type] or one of the constants below.
type kind uint8

const (
	misreadKind    kind = kind(scalar.Float) + 1 + iota // unquoted text that CloudFormation reads as a number
	octalKind                                           // an integer such as 060, which is octal in YAML 1.1 and decimal in YAML 1.2
	mergeKind                                           // the merge key <<
	dottedKind                                          // makes the id of !GetAtt A.B differ from that of !GetAtt [A, B]
	literalKeyKind                                      // makes the id of {200: a} differ from that of {"200": a}
	listKind
	mapKind
	foreignKind // a value with another tool's tag, such as !Rain::Embed
	commentKind // a comment, which is not a value but is paired in the same way
)

// The "of" method returns the id of the value with the given kind and text. A value that is not in the table yet gets
// the next free id.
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
	// anyOrder is the usual mode, in which the order of a mapping's keys is ignored.
	anyOrder mode = iota
	// inOrder is the mode in which the order of keys matters. It is used inside Fn::ToJsonString, which prints the keys
	// in their order.
	inOrder
	// loose is the mode that ignores the order of keys and also how a value is written, so that 20 equals "20". It is
	// used only to find which old value corresponds to a new value.
	loose
)

// under returns the mode for comparing the value under the key name, in a mapping that is compared in mode m. The mode
// changes only under Fn::ToJsonString, where the order of keys starts to matter.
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

	// hasTransform is true if either file has a Transform. In that case "Fn::GetAtt: A.B" is not split into [A, B] in
	// either file. An unchanged GetAtt would look changed if it were split in only one of the files.
	hasTransform bool
}

func newSide(r *meaning.Reader, ids idTable, hasTransform bool) *side {
	return &side{
		Reader: r, joins: joins.NewChecker(r.Template), ids: ids,
		aliasedKeys: map[meaning.Value]keyInfo{}, hasTransform: hasTransform,
	}
}

// root returns the value of the YAML document with the given index.
func (s *side) root(index int) meaning.Value { return meaning.Of(s.Roots[index]) }

// id returns the id of the value v in mode m. The result is cached by Node.Index if v is a whole node. A value can also
// be only a part of a node, such as the operand x in !Sub x. The id of a part is not cached, because the part has the
// same Node.Index as the whole node.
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

// computeID returns the id of v without using the cache for v itself. A scalar is looked up by its text, and a
// collection by the ids of its contents. v must not be an alias.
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
		case v.IsMisread():
			return s.ids.of(misreadKind, value.Text)
		case isDisputedOctal(v):
			return s.ids.of(octalKind, value.Text)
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
		// Sorting makes the id independent of the order of keys. The sort must be stable: if a key appears twice, the
		// order of those two entries decides which value is used.
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	}
	for _, e := range entries {
		add(e.key)
		add(e.spelling)
		if e.isDotted && m != loose {
			add(s.ids.of(dottedKind, ""))
		}
		if e.isLiteral && m != loose {
			add(s.ids.of(literalKeyKind, ""))
		}
		add(s.id(e.Value, m.under(e.name)))
	}
	return s.ids.of(mapKind, string(contents))
}

// maxJoinedSize limits the strings that are evaluated, because nested Joins are evaluated again at each level.
const maxJoinedSize = 16 << 10

// joinedText returns a normal form of the string that the Join or Sub v produces. A Join and a Sub that produce the
// same string have the same normal form:
//
//	!Join ["-", [a, !Ref B]]   and   !Sub "a-${B}"
//
// It reports false if v is neither function, cannot be evaluated, or is too long.
func joinedText(v meaning.Value) (string, bool) {
	if name := v.Call().Name; name != cfn.Join && name != cfn.Sub {
		return "", false
	}
	return v.Pieces(maxJoinedSize)
}

// isDisputedOctal reports whether the scalar v is an integer that version 2 of the AWS CLI reads differently from
// version 1 and from CloudFormation. For example, it packages 060 as 60, where the others read the octal number 48.
func isDisputedOctal(v meaning.Value) bool {
	digits := strings.ReplaceAll(strings.TrimLeft(v.Value, "+-"), "_", "")
	significant := strings.TrimLeft(digits, "0")
	return significant != digits && len(significant) > 1 && strings.Trim(digits, "01234567") == "" &&
		v.Scalar().Type == scalar.Int
}
