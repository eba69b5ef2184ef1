package term

import (
	"slices"
	"strings"
)

// relateStrings compares two terms that are not alike in their structure. It can show that they differ only if both are
// strings with some known text.
func (c *Comparer) relateStrings(a, b *Term) verdict {
	if a.Kind != Concat && b.Kind != Concat && (!a.IsScalar() || !b.IsScalar()) || a.IsScalar() && a.Text == b.Text {
		return verdict{Relation: MightDiffer} // which includes 20 and "20", in a place that might tell them apart
	}
	result := c.relatePieces(slices.Clone(c.Stringified(a).pieces()), slices.Clone(c.Stringified(b).pieces()))
	if (a.flags|b.flags)&hasDynamicReference != 0 {
		result.Relation = min(result.Relation, MightDiffer) // different references can resolve to the same text
	}
	return result
}

// relatePieces compares two strings by what is left of them without their common start and their common end. It modifies
// the slices.
func (c *Comparer) relatePieces(a, b []*Term) verdict {
	for _, isAtEnd := range []bool{false, true} {
	trimming:
		for len(a) > 0 && len(b) > 0 {
			switch i, j := edgeOf(a, isAtEnd), edgeOf(b, isAtEnd); {
			case a[i].Kind == String && b[j].Kind == String:
				if !c.cutSharedText(&a[i], &b[j], isAtEnd) {
					return verdict{Relation: Differs}
				}
			case c.IsSame(a[i], b[j]):
				a[i], b[j] = nil, nil
			default:
				break trimming
			}
			a, b = withoutNilEdge(a), withoutNilEdge(b)
		}
	}
	var result verdict
	switch {
	case len(a)+len(b) == 0:
	case len(a) == 1 && len(b) == 1:
		c.addPart(&result, a[0], b[0])
	case lacksTextOf(a, b) || lacksTextOf(b, a):
		result.Relation = Differs
	case len(a) > 0 && len(b) > 0:
		result = verdict{MightDiffer, Case{Before: a[0], After: b[0]}}
	default:
		result.Relation = MightDiffer
	}
	return result
}

func edgeOf(pieces []*Term, isAtEnd bool) int {
	if isAtEnd {
		return len(pieces) - 1
	}
	return 0
}

func withoutNilEdge(pieces []*Term) []*Term {
	switch last := len(pieces) - 1; {
	case pieces[0] == nil:
		return pieces[1:]
	case pieces[last] == nil:
		return pieces[:last]
	}
	return pieces
}

// cutSharedText removes the shorter of two texts from the start or the end of both, and sets a text that is used up to
// nil. It reports false if the longer text does not start or end with the shorter one.
func (c *Comparer) cutSharedText(a, b **Term, isAtEnd bool) bool {
	if len((*a).Text) < len((*b).Text) {
		a, b = b, a
	}
	cut := strings.CutPrefix
	if isAtEnd {
		cut = strings.CutSuffix
	}
	c.SpendOnText(len((*b).Text))
	rest, isShared := cut((*a).Text, (*b).Text)
	if *a, *b = nil, nil; rest != "" {
		*a = c.String(rest)
	}
	return isShared
}

// lacksTextOf reports whether the pieces make a known text, which lacks some text that the others surely have.
func lacksTextOf(pieces, others []*Term) bool {
	if len(pieces) > 1 || len(pieces) == 1 && pieces[0].Kind != String {
		return false
	}
	text := ""
	if len(pieces) == 1 {
		text = pieces[0].Text
	}
	for _, other := range others {
		has := true
		switch {
		case other.Kind == String:
			_, text, has = strings.Cut(text, other.Text)
		case other.isNeverEmpty():
			if has = text != ""; has {
				text = text[1:]
			}
		}
		if !has {
			return true
		}
	}
	return false
}

// isNeverEmpty reports whether x is a pseudo parameter, such as AWS::Region, or the id of a resource.
func (x *Term) isNeverEmpty() bool {
	return x.Kind == Input && strings.HasPrefix(x.Text, "AWS::") || x.Kind == Reference && x.Keys[0] == ""
}
