package term

import "slices"

// Outcomes is the set of results that an old and a new condition can have in one deployment.
type Outcomes uint8

// The four results. [Comparer.Cases] relies on their order.
const (
	StaysTrue Outcomes = 1 << iota
	BecomesFalse
	BecomesTrue
	StaysFalse
)

// Has reports whether any of the given results is possible.
func (o Outcomes) Has(results Outcomes) bool { return o&results != 0 }

// These limits keep the time linear. Past either, every result is assumed to be possible.
const (
	maxCases  = 1 << 12 // the rows of one truth table, which is enough for a dozen independent tests
	maxEffort = 1 << 23 // the cells of all the truth tables of a Comparer
)

// Outcomes returns the results that an old and a new condition can have together.
//
// It fills in a truth table. The columns are not the tests themselves but the unknowns that they test, so it knows that
// a parameter cannot equal both "live" and "test".
func (c *Comparer) Outcomes(before, after *Term) Outcomes {
	key := [2]*Term{before, after}
	if outcomes := c.outcomes[key]; outcomes != 0 {
		return outcomes
	}
	possible := StaysTrue | BecomesFalse | BecomesTrue | StaysFalse
	for _, rule := range []struct {
		applies bool
		allowed Outcomes
	}{
		{before == after, StaysTrue | StaysFalse},
		{before == c.True, StaysTrue | BecomesFalse}, {before == c.False, BecomesTrue | StaysFalse},
		{after == c.True, StaysTrue | BecomesTrue}, {after == c.False, BecomesFalse | StaysFalse},
	} {
		if rule.applies {
			possible &= rule.allowed
		}
	}
	if before.flags&hasUnknown != 0 || after.flags&hasUnknown != 0 {
		if found := c.fillTruthTable(before, after); found != 0 {
			possible = found
		}
	}
	c.outcomes[key] = possible
	return possible
}

// A truthTable evaluates some conditions for each combination of values of their unknowns.
type truthTable struct {
	*Comparer
	conditions []*Term          // each condition comes after those inside it
	results    map[*Term]*truth // the result of each condition in the current row
	columns    []*column
	columnOf   map[*Term]*column
}

// A column is an unknown, with the strings that it is compared with or looked up under.
type column struct {
	values  []string
	current int // the index of its value in the current row; len(values) stands for any other string
}

type truth uint8

const (
	isTrue truth = iota
	isFalse
	isError // a lookup fails, and so does the deployment
)

// fillTruthTable returns the results of the two conditions in all rows, or 0 if the table would be too large.
func (c *Comparer) fillTruthTable(before, after *Term) (found Outcomes) {
	t := truthTable{Comparer: c, results: map[*Term]*truth{}, columnOf: map[*Term]*column{}}
	t.addCondition(before)
	t.addCondition(after)
	rows := 1
	for _, col := range t.columns {
		slices.Sort(col.values)
		col.values = slices.Compact(col.values)
		rows = min(rows*(len(col.values)+1), maxCases+1)
	}
	if rows > maxCases || rows*len(t.conditions) > c.effortLeft {
		return 0
	}
	c.effortLeft -= rows * len(t.conditions)
	for row := range rows {
		for _, col := range t.columns {
			col.current, row = row%(len(col.values)+1), row/(len(col.values)+1)
		}
		for _, condition := range t.conditions {
			*t.results[condition] = t.evaluate(condition)
		}
		if was, is := *t.results[before], *t.results[after]; was != isError && is != isError {
			found |= 1 << (2*was + is)
		}
	}
	return found
}

func (t *truthTable) addCondition(x *Term) {
	const effort = 8 // adding a condition costs about as much as evaluating it in this many rows
	if t.effortLeft -= effort; t.results[x] != nil || t.effortLeft < 0 {
		return
	}
	switch {
	case x.Kind == If:
		for _, arg := range x.Args {
			t.addCondition(arg)
		}
	case x.Kind == Test && isReadFromTable(x.Args[0]):
		rows := []*Term{x.Args[0].table()}
		for _, key := range x.Args[0].lookupKeys() {
			var inner []*Term
			for _, row := range rows {
				if t.effortLeft -= effort * len(row.Keys); t.effortLeft >= 0 {
					t.addValues(key, row.Keys...)
					inner = append(inner, row.Args...)
				}
			}
			rows = inner
		}
	case x.Kind == Test:
		t.addValues(x.Args[0], x.Text)
	}
	t.conditions, t.results[x] = append(t.conditions, x), new(truth)
}

// isReadFromTable reports whether x is a Lookup whose value follows from its keys alone.
func isReadFromTable(x *Term) bool { return x.Kind == Lookup && x.fallback().flags&hasUnknown == 0 }

func (t *truthTable) addValues(unknown *Term, values ...string) {
	if t.columnOf[unknown] == nil {
		t.columnOf[unknown] = new(column)
		t.columns = append(t.columns, t.columnOf[unknown])
	}
	t.columnOf[unknown].values = append(t.columnOf[unknown].values, values...)
}

// valueOf returns the value of an unknown in the current row. It reports false for "any other string".
func (t *truthTable) valueOf(unknown *Term) (string, bool) {
	if col := t.columnOf[unknown]; col != nil && col.current < len(col.values) {
		return col.values[col.current], true
	}
	return "", false
}

// evaluate returns the result of a condition in the current row, given the results of the conditions inside it.
func (t *truthTable) evaluate(x *Term) truth {
	holds := x == t.True
	switch {
	case x.Kind == If && *t.results[x.Args[0]] == isError:
		return isError
	case x.Kind == If:
		return *t.results[x.Args[1+*t.results[x.Args[0]]]]
	case x.Kind == Test && isReadFromTable(x.Args[0]):
		value := t.lookUp(x.Args[0])
		if value == nil {
			return isError
		}
		holds = value.Kind == String && value.Text == x.Text
	case x.Kind == Test:
		value, isListed := t.valueOf(x.Args[0])
		holds = isListed && value == x.Text
	}
	if holds {
		return isTrue
	}
	return isFalse
}

// lookUp returns the value of a Lookup in the current row, or nil if the lookup fails.
func (t *truthTable) lookUp(x *Term) *Term {
	value := x.table()
	for _, unknown := range x.lookupKeys() {
		key, isListed := t.valueOf(unknown)
		if value = t.field(value, key); !isListed {
			value = t.None
		}
	}
	switch {
	case value != t.None:
		return value
	case x.hasFallback():
		return x.fallback()
	}
	return nil
}
