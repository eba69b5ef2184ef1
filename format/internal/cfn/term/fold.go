package term

import (
	"slices"
	"strconv"
	"strings"
)

// The methods in this file evaluate CloudFormation's functions as far as their arguments are known. A condition is
// True, False, a Test, or an If of conditions.

// If returns the value that a condition chooses.
func (t *Table) If(condition, whenTrue, whenFalse *Term) *Term {
	switch {
	case condition == t.True, whenTrue == whenFalse:
		return whenTrue
	case condition == t.False:
		return whenFalse
	case whenTrue == t.True && whenFalse == t.False:
		return condition
	}
	return t.intern(If, "", nil, []*Term{condition, whenTrue, whenFalse})
}

// Holds returns the condition that x, which cannot be evaluated, is true.
func (t *Table) Holds(x *Term) *Term { return t.intern(Test, "true", nil, []*Term{x}) }

// Equals returns the condition that a and b are the same string.
func (t *Table) Equals(a, b *Term) *Term {
	a, b = t.Stringified(a), t.Stringified(b)
	if b.Kind == If || a.Kind == String {
		a, b = b, a
	}
	switch {
	case a == b:
		return t.True
	case a.Kind == If:
		return t.MapBranches(a, func(branch *Term) *Term { return t.Equals(branch, b) })
	case a.Kind == String:
		return t.False
	case b.Kind == String:
		return t.intern(Test, b.Text, nil, []*Term{a})
	case a.id > b.id:
		a, b = b, a
	}
	return t.Holds(t.Call("Equals", a, b))
}

// usesDefault names the unknown that says whether a deployment leaves a parameter to its default.
const usesDefault = "uses its default"

// WithDefault returns the value of a parameter whose default differs between the two templates. A deployment either
// gives it the same value in both, or leaves it to its default in both.
func (t *Table) WithDefault(parameter, defaultValue *Term) *Term {
	isOmitted := t.Call(usesDefault, parameter)
	isOmitted.Defaulted = parameter
	return t.If(t.Holds(isOmitted), defaultValue, parameter)
}

// IsDefaultTest reports whether x is the condition that a deployment leaves x.Defaulted to its default.
func (x *Term) IsDefaultTest() bool {
	return x.Kind == Test && x.Args[0].Kind == Call && x.Args[0].Text == usesDefault
}

// Concat returns the string that the pieces make together.
func (t *Table) Concat(pieces ...*Term) *Term {
	var folded []*Term
	var text strings.Builder
	flush := func() {
		if text.Len() > 0 {
			folded = append(folded, t.String(text.String()))
			text.Reset()
		}
	}
	for _, whole := range pieces {
		for _, piece := range t.Stringified(whole).pieces() {
			if t.Spend(1 + len(piece.Text)/bytesPerStep); piece.Kind == String {
				text.WriteString(piece.Text)
			} else if piece != t.None {
				flush()
				folded = append(folded, piece)
			}
		}
	}
	switch flush(); len(folded) {
	case 0:
		return t.String("")
	case 1:
		return folded[0]
	}
	return t.intern(Concat, "", nil, folded)
}

// pieces returns the strings that x is made of.
func (x *Term) pieces() []*Term {
	if x.Kind == Concat {
		return x.Args
	}
	return []*Term{x}
}

// hasFixedItems reports whether x is a list whose items have the same indexes in every deployment.
func (t *Table) hasFixedItems(x *Term) bool {
	return x.Kind == List && !slices.ContainsFunc(x.Args, t.MayBeAbsent)
}

// Join returns the result of Fn::Join.
func (t *Table) Join(separator, list *Term) *Term {
	empty := t.String("")
	return t.MapBranches(list, func(list *Term) *Term {
		if separator == empty && list.Kind == List {
			// Without a separator, leaving an item out is the same as joining an empty string.
			list = t.MapParts(list, func(_ string, item *Term) *Term {
				return t.MapBranches(item, func(branch *Term) *Term { return t.Concat(branch) })
			})
		}
		if !t.hasFixedItems(list) {
			return t.Call("Join", t.Stringified(separator), t.Stringified(list))
		}
		pieces := make([]*Term, 0, 2*len(list.Args))
		for i, item := range list.Args {
			if i > 0 {
				pieces = append(pieces, separator)
			}
			pieces = append(pieces, item)
		}
		return t.Concat(pieces...)
	})
}

// Split returns the result of Fn::Split.
func (t *Table) Split(separator, text *Term) *Term {
	return t.MapBranches(t.Stringified(text), func(text *Term) *Term {
		if !separator.IsScalar() || separator.Text == "" || text.Kind != String {
			return t.Call("Split", t.Stringified(separator), text)
		}
		var items []*Term
		for item := range strings.SplitSeq(text.Text, separator.Text) {
			items = append(items, t.String(item))
		}
		return t.List(items...)
	})
}

// Select returns the result of Fn::Select.
func (t *Table) Select(index, list *Term) *Term {
	return t.MapBranches(t.Stringified(index), func(index *Term) *Term {
		i, err := strconv.Atoi(index.Text)
		return t.MapBranches(list, func(list *Term) *Term {
			if index.Kind == String && err == nil && i >= 0 && i < len(list.Args) && t.hasFixedItems(list) {
				return list.Args[i]
			}
			return t.Call("Select", index, t.Stringified(list))
		})
	})
}
