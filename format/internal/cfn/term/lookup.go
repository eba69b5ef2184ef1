package term

import "slices"

// withFallback is the Text of a Lookup that has a DefaultValue. Any other Lookup fails for a key that its table lacks.
const withFallback = "with a fallback"

func (x *Term) table() *Term        { return x.Args[0] }
func (x *Term) fallback() *Term     { return x.Args[1] }
func (x *Term) lookupKeys() []*Term { return x.Args[2:] }
func (x *Term) hasFallback() bool   { return x.Text == withFallback }

// Lookup returns the result of Fn::FindInMap: the value under the given keys in the nested maps of the table. fallback is
// the DefaultValue, or nil if there is none.
//
// Each known key narrows the table. So the result has only the values that the lookup can reach, and stays the same
// when any other value changes.
func (t *Table) Lookup(table *Term, keys []*Term, fallback *Term) *Term {
	var unknown []*Term
	searched := table
	for i, key := range keys {
		if table != t.None {
			searched = table
		}
		switch key = t.Stringified(key); {
		case key.Kind == If:
			return t.MapBranches(key, func(branch *Term) *Term {
				return t.Lookup(table, slices.Concat(unknown, []*Term{branch}, keys[i+1:]), fallback)
			})
		case key.Kind != String:
			unknown = append(unknown, key)
		case len(unknown) > 0 && table.flags&hasUnknown != 0:
			unknown = append(unknown, key) // the table has no columns to choose from, and the result is opaque
		default:
			table = t.Field(t.columnsAt(level{table, len(unknown)}), key.Text)
		}
	}
	switch {
	case table == t.None && fallback != nil:
		return fallback
	case table == t.None:
		// CloudFormation might find the key after all, if it reads a spelling differently. So keep what was searched.
		return t.Call("a lookup that fails", append([]*Term{searched}, keys...)...)
	case len(unknown) == 0:
		return table
	}
	args, text := slices.Concat([]*Term{table, t.None}, unknown), ""
	if fallback != nil {
		args[1], text = fallback, withFallback
	}
	if table.flags&hasUnknown != 0 {
		return t.Opaque("FindInMap "+text, args...)
	}
	return t.intern(Lookup, text, nil, args)
}

// A level is the maps that are nested in a table at some depth. The table itself is at depth 0.
type level struct {
	table *Term
	depth int
}

// columnsAt returns the table rearranged, so that the keys of the given level come first. For depth 1:
//
//	{live: {Size: 8, Zone: a}, test: {Size: 1}}   →   {Size: {live: 8, test: 1}, Zone: {live: a}}
//
// It does that once for each level, so that many lookups with different keys take linear time together.
func (t *Table) columnsAt(at level) *Term {
	if at.depth == 0 {
		return at.table
	}
	if t.columns[at] != nil {
		return t.columns[at]
	}
	var names []string
	rowKeys, cells := map[string][]string{}, map[string][]*Term{}
	for i, rowKey := range at.table.Keys {
		row := t.columnsAt(level{at.table.Args[i], at.depth - 1})
		t.Spend(len(row.Keys))
		for j, name := range row.Keys {
			if cells[name] == nil {
				names = append(names, name)
			}
			rowKeys[name], cells[name] = append(rowKeys[name], rowKey), append(cells[name], row.Args[j])
		}
	}
	columns := make([]*Term, len(names))
	for i, name := range names {
		columns[i] = t.Map(rowKeys[name], cells[name])
	}
	t.columns[at] = t.Map(names, columns)
	return t.columns[at]
}

// relateLookups compares two terms, at least one of which is a Lookup.
func (c *Comparer) relateLookups(a, b *Term) verdict {
	if a.Kind != b.Kind || !slices.EqualFunc(a.lookupKeys(), b.lookupKeys(), c.IsSame) {
		// The two terms choose independently, so any value of one can meet any value of the other.
		olds, news := c.valuesOf(a), c.valuesOf(b)
		if len(olds)*len(news) > maxIndependentCases {
			return verdict{Relation: MightDiffer}
		}
		var result alternatives
		for _, before := range olds {
			for _, after := range news {
				result.add(c.Relate(before, after), Case{})
			}
		}
		return result.verdict()
	}
	rows := c.relateRows(rowPair{a.table(), b.table(), len(a.lookupKeys())})
	result := rows.alternatives
	// A key that only one table has makes the other lookup fail, unless that has a fallback.
	if rows.hasNewKey && a.hasFallback() || rows.hasLostKey && b.hasFallback() {
		result.add(MightDiffer, Case{})
	}
	if a.hasFallback() && b.hasFallback() {
		result.add(c.Relate(a.fallback(), b.fallback()), Case{Before: a.fallback(), After: b.fallback()})
	}
	return result.verdict()
}

// maxIndependentCases limits the pairs of values that are compared for two lookups with different keys.
const maxIndependentCases = 64

// valuesOf returns the different values that x can have, if x is a Lookup, and otherwise x itself.
func (c *Comparer) valuesOf(x *Term) []*Term {
	if x.Kind != Lookup {
		return []*Term{x}
	}
	at := level{x.table(), len(x.lookupKeys())}
	values, isKnown := c.values[at]
	if !isKnown {
		values = []*Term{at.table}
		for range at.depth {
			var inner []*Term
			for _, row := range values {
				c.Spend(len(row.Args))
				inner = append(inner, row.Args...)
			}
			slices.SortFunc(inner, func(a, b *Term) int { return int(a.id) - int(b.id) })
			values = slices.Compact(inner)
		}
		// One value too many is enough to show that there are too many.
		values = values[:min(len(values), maxIndependentCases+1)]
		c.values[at] = values
	}
	if x.hasFallback() {
		return append(slices.Clip(values), x.fallback())
	}
	return values
}

// A rowPair is the tables of an old and a new Lookup with the same keys, and the number of those keys.
type rowPair struct {
	before, after *Term
	depth         int
}

// A rowVerdict compares the values that two tables have under the same keys.
type rowVerdict struct {
	alternatives
	hasNewKey, hasLostKey bool
}

func (c *Comparer) relateRows(p rowPair) rowVerdict {
	result, isKnown := c.rows[p]
	if isKnown {
		return result
	}
	for _, key := range c.KeysOf(p.after, p.before) {
		switch before, after := c.field(p.before, key), c.field(p.after, key); {
		case before == c.None:
			result.hasNewKey = true
		case after == c.None:
			result.hasLostKey = true
		case p.depth == 1:
			result.add(c.Relate(before, after), Case{Before: before, After: after, Key: key})
		default:
			inner := c.relateRows(rowPair{before, after, p.depth - 1})
			result.hasNewKey, result.hasLostKey = result.hasNewKey || inner.hasNewKey, result.hasLostKey || inner.hasLostKey
			if inner.count > 0 {
				inner.example.Key = key + "." + inner.example.Key
				result.add(inner.Relation, inner.example)
			}
		}
	}
	c.rows[p] = result
	return result
}
