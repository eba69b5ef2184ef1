package compare

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/joins"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// An id stands for a value. Two values with one id are equal. That is no hash, which could collide: a
// collection's id is looked up by the ids of its contents. So equality takes constant time, whatever aliases
// stand for. The converse does not hold, since a mapping with << has another id than the entries it merges.
type id int32

// A numbering gives both files their ids, from 1.
type numbering map[identity]id

// An identity is all that makes a value what it is.
type identity struct {
	kind kind
	text string // a scalar's, or the ids of a collection's contents
}

// A kind is a [scalar.Type], or one of these.
type kind uint8

const (
	misreadKind kind = kind(scalar.Float) + 1 + iota
	mergeKind
	dottedKind
	listKind
	mapKind
	foreignKind
)

func (n numbering) of(k kind, text string) id {
	key := identity{kind: k, text: text}
	number := n[key]
	if number == 0 {
		number = id(len(n) + 1)
		n[key] = number
	}
	return number
}

// A mode says what counts as equal.
type mode uint8

const (
	anyOrder mode = iota
	inOrder       // the order of keys counts, as it does under ToJsonString
	anyType       // 20 and "20" are alike; this only pairs the items of two lists
)

// under returns the mode for the value of a key.
func (m mode) under(name string) mode {
	if m == anyOrder && name == "Fn::ToJsonString" {
		return inOrder
	}
	return m
}

// A side is one of the two files.
type side struct {
	*meaning.Reader
	joins       *joins.Checker
	numbers     numbering
	known       [anyType + 1][]id       // by mode and Node.Index
	aliasedKeys map[meaning.Value]label // so that a long one is read once
	asDeployed  bool                    // see [Deployed]
}

func newSide(r *meaning.Reader, numbers numbering, asDeployed bool) *side {
	return &side{
		Reader: r, joins: joins.NewChecker(r.Template), numbers: numbers,
		aliasedKeys: map[meaning.Value]label{}, asDeployed: asDeployed,
	}
}

func (s *side) id(v meaning.Value, m mode) id {
	v = s.Resolve(v)
	if !v.IsWhole() {
		return s.identify(v, m)
	}
	if s.known[m] == nil {
		s.known[m] = make([]id, len(s.Nodes))
	}
	if s.known[m][v.Index] == 0 {
		s.known[m][v.Index] = s.identify(v, m)
	}
	return s.known[m][v.Index]
}

func (s *side) identify(v meaning.Value, m mode) id {
	var contents []byte
	add := func(number id) { contents = binary.AppendUvarint(contents, uint64(number)) }
	switch v.Shape() {
	case meaning.Scalar:
		value := v.Scalar()
		switch {
		case m == anyType:
			value.Type = scalar.String
		case value.Type == scalar.String && s.isMisread(v):
			return s.numbers.of(misreadKind, value.Text)
		}
		return s.numbers.of(kind(value.Type), value.Text)
	case meaning.Foreign:
		add(s.id(v.Operand(), m))
		return s.numbers.of(foreignKind, string(contents)+v.Tag)
	case meaning.List:
		for _, item := range v.Items() {
			add(s.id(item, m))
		}
		return s.numbers.of(listKind, string(contents))
	}
	entries := s.prepare(v.WrittenEntries())
	if m != inOrder {
		// The sort is stable, since the order of a repeated key's entries counts.
		slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.key, b.key) })
	}
	for _, e := range entries {
		add(e.key)
		add(e.spelling)
		if e.isDotted && m != anyType {
			add(s.numbers.of(dottedKind, ""))
		}
		add(s.id(e.Value, m.under(e.name)))
	}
	return s.numbers.of(mapKind, string(contents))
}

// isMisread reports whether v is unquoted text that CloudFormation is reported to deploy as a number with other
// characters. PyYAML loads some of that text as a string, such as 012345678901 and 1234e56, so the type does not tell.
func (s *side) isMisread(v meaning.Value) bool {
	if !s.asDeployed || !v.IsWhole() || v.Tagged || !v.IsUnquoted() {
		return false
	}
	_, hasLeadingZero := scalar.ReadLeadingZero(v.Value)
	_, isLossy := scalar.ReadLossyNumber(v.Value)
	return hasLeadingZero || isLossy
}
