package term

import "slices"

// maxSearchedKeys is the size of the largest map in which a linear search is faster than an index.
const maxSearchedKeys = 16

// List returns the list of those items that are not absent. It can modify the slice.
func (t *Table) List(items ...*Term) *Term {
	return t.intern(List, "", nil, slices.DeleteFunc(items, func(item *Term) bool { return item == t.None }))
}

// Map returns the map of the given keys to those values that are not absent. If a key is repeated, its last value counts.
// Map can modify both slices.
func (t *Table) Map(keys []string, values []*Term) *Term {
	var last map[string]int
	if len(keys) > maxSearchedKeys {
		last = indexOf(keys)
	}
	kept := 0
	for i, key := range keys {
		isOverridden := last != nil && last[key] > i || last == nil && slices.Contains(keys[i+1:], key)
		if !isOverridden && values[i] != t.None {
			keys[kept], values[kept] = key, values[i]
			kept++
		}
	}
	return t.intern(Map, "", keys[:kept], values[:kept])
}

func indexOf(keys []string) map[string]int {
	index := make(map[string]int, len(keys))
	for i, key := range keys {
		index[key] = i
	}
	return index
}

// Field returns the value that x has under a path of keys. It looks into both branches of an If. The result is absent
// if x lacks the key, and opaque if the keys of x are unknown.
func (t *Table) Field(x *Term, path ...string) *Term {
	for _, key := range path {
		x = t.MapBranches(x, func(branch *Term) *Term { return t.field(branch, key) })
	}
	return x
}

func (t *Table) field(x *Term, key string) *Term {
	switch {
	case x.Kind == Map && len(x.Keys) > maxSearchedKeys:
		if t.indexes[x] == nil {
			t.indexes[x] = indexOf(x.Keys)
		}
		if i, has := t.indexes[x][key]; has {
			return x.Args[i]
		}
	case x.Kind == Map:
		if i := slices.Index(x.Keys, key); i >= 0 {
			return x.Args[i]
		}
	case x.flags&hasUnknown != 0:
		return t.Opaque("the field "+key, x)
	}
	return t.None
}

// KeysOf returns each key that any of the given terms has, in any branch of an If.
func (t *Table) KeysOf(terms ...*Term) []string {
	var keys []string
	for _, x := range terms {
		for _, branch := range t.Branches(x) {
			if branch.Kind == Map {
				t.Spend(len(branch.Keys))
				keys = append(keys, branch.Keys...)
			}
		}
	}
	isListed := make(map[string]bool, len(keys))
	return slices.DeleteFunc(keys, func(key string) bool {
		wasListed := isListed[key]
		isListed[key] = true
		return wasListed
	})
}

// Branches returns the values among which x chooses by conditions. That is only x itself unless x is an If.
func (t *Table) Branches(x *Term) []*Term {
	var branches []*Term
	for pending := []*Term{x}; len(pending) > 0; t.Spend(1) {
		x, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if x.Kind == If {
			pending = append(pending, x.Args[2], x.Args[1])
		} else {
			branches = append(branches, x)
		}
	}
	return branches
}

// MapBranches returns x with each of its [Table.Branches] replaced by the result of change.
func (t *Table) MapBranches(x *Term, change func(branch *Term) *Term) *Term {
	if t.Spend(1); x.Kind != If {
		return change(x)
	}
	return t.If(x.Args[0], t.MapBranches(x.Args[1], change), t.MapBranches(x.Args[2], change))
}

// MapParts returns the list or the map x, with each item or value replaced by the result of change. The key of an item
// is "".
func (t *Table) MapParts(x *Term, change func(key string, part *Term) *Term) *Term {
	parts := make([]*Term, len(x.Args))
	for i, part := range x.Args {
		key := ""
		if x.Kind == Map {
			key = x.Keys[i]
		}
		parts[i] = change(key, part)
	}
	if x.Kind == Map {
		return t.Map(slices.Clone(x.Keys), parts)
	}
	return t.List(parts...)
}

// MayBeAbsent reports whether x is absent in any deployment.
func (t *Table) MayBeAbsent(x *Term) bool {
	switch t.Spend(1); x.Kind {
	case If:
		return t.MayBeAbsent(x.Args[1]) || t.MayBeAbsent(x.Args[2])
	case Lookup:
		return x.hasFallback() && t.MayBeAbsent(x.fallback())
	}
	return x.Kind == Absent || x.Kind == Opaque
}

// Stringified returns x with each number and boolean as a string. That is what x means wherever CloudFormation converts
// a value to the type that it needs, so that 20 and "20" are alike.
func (t *Table) Stringified(x *Term) *Term {
	switch {
	case x.Kind == Literal:
		return t.String(x.Text)
	case x.flags&hasLiteral == 0:
		return x
	case t.asString[x] != nil:
		return t.asString[x]
	}
	result := x
	switch x.Kind {
	case List, Map:
		result = t.MapParts(x, func(_ string, part *Term) *Term { return t.Stringified(part) })
	case If:
		result = t.If(x.Args[0], t.Stringified(x.Args[1]), t.Stringified(x.Args[2]))
	case Lookup:
		args := slices.Clone(x.Args)
		args[0], args[1] = t.Stringified(x.table()), t.Stringified(x.fallback())
		result = t.intern(Lookup, x.Text, nil, args)
	}
	t.asString[x] = result
	return result
}
