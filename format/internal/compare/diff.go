package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// Diff returns the whole change from one template to another, without their formatting. It shows every difference that
// [Deployed] reports, except for respelled values. Aliases are expanded, so a change to an anchor is shown at each use.
//
// Both templates are written in one spelling (layout.go). Their lines are matched by walking the two trees, with the
// same pairing of items as in the report, so the diff and the report never disagree on what was added or edited.
func Diff(before, after *meaning.Reader) ([]Hunk, error) {
	d := differ{comparer: newComparer(before, after, true)}
	d.oldSizeLeft, d.newSizeLeft = maxDiffSize(before), maxDiffSize(after)
	for i := range max(len(before.Roots), len(after.Roots)) {
		d.path, d.at = documentPath(i), &location{}
		separator := ""
		if i > 0 {
			d.at.step, separator = &d.path[0], "---"
		}
		switch {
		case i >= len(after.Roots):
			d.writeValue(removed, separator, meaning.Of(before.Roots[i]))
		case i >= len(before.Roots):
			d.writeValue(added, separator, meaning.Of(after.Roots[i]))
		default:
			d.diffValues(separator, separator, meaning.Of(before.Roots[i]), meaning.Of(after.Roots[i]), anyOrder)
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	return hunksOf(d.lines), nil
}

// A differ is the state of one call of [Diff]. It writes every line of both templates, and marks the changed lines.
type differ struct {
	*comparer
	lines []line
	at    *location // the collection or the script that the next line belongs to

	oldSizeLeft, newSizeLeft int // the number of bytes that may still be written for each template
}

// diffValues writes the lines of an old value and of its new version. A label is what precedes a value on its first
// line: its key with the colon, or its dash.
func (d *differ) diffValues(oldLabel, newLabel string, before, after meaning.Value, m mode) {
	if d.err != nil {
		return
	}
	oldLayout, newLayout := d.layoutOf(d.before, before), d.layoutOf(d.after, after)
	before, after = oldLayout.value, newLayout.value
	// A respelled operand can change how its function is written. Only then is the slower, deep test needed.
	isSame := d.before.id(before, m) == d.after.id(after, m) || d.isRespelled(before, after) ||
		oldLayout.kind != newLayout.kind && d.meansTheSame(before, after, m)
	switch {
	case isSame:
		d.diffFirstLines(oldLabel, newLabel, newLayout, newLayout)
		d.writeBody(unchanged, newLayout)
	case d.haveMatchingBodies(oldLayout, newLayout, m):
		d.diffFirstLines(oldLabel, newLabel, oldLayout, newLayout)
		d.diffBodies(oldLayout, newLayout, m.under(newLayout.function))
	default:
		d.writeValue(removed, oldLabel, before)
		d.writeValue(added, newLabel, after)
	}
}

// haveMatchingBodies reports whether two different values are best shown by comparing their bodies. Otherwise the old
// value is shown as removed, and the new value as added.
func (d *differ) haveMatchingBodies(before, after layout, m mode) bool {
	switch {
	case before.kind != after.kind:
		return false
	case after.kind == oneLine:
		return after.value.Shape() != meaning.Scalar // two different scalars are shown even if they are spelled alike
	case after.kind == list && (before.function != after.function || after.value.Call().Name == conditional):
		return d.describeWrapping(before.value, after.value, m) == ""
	}
	return true
}

// diffFirstLines writes the first line of an old and of a new value, or only one line if the two are equal.
func (d *differ) diffFirstLines(oldLabel, newLabel string, before, after layout) {
	if oldLabel == newLabel && before.head == after.head {
		d.writeFirstLine(unchanged, newLabel, after)
		return
	}
	d.writeFirstLine(removed, oldLabel, before)
	d.writeFirstLine(added, newLabel, after)
}

// diffBodies writes the lines below the first line of two values that have the same kind of layout.
func (d *differ) diffBodies(before, after layout, m mode) {
	defer d.enterBody(after)()
	switch after.kind {
	case script:
		d.diffScripts(before, after)
	case list:
		p := d.pairItems(before.items, after.items)
		d.diffChildren(before, after, p, !d.isDependsOn(before.value, after.value), m)
	case mapping:
		p := pairByKey(before.entries, after.entries)
		p.add(d.pairRenames(p, before.entries, after.entries, m).all()...)
		if d.path.isSection() {
			// A resource that was both renamed and edited is shown as that, or its edit would be hard to find.
			p.pairCloseMatches(d.newSimilarity(valuesOf(before.entries), valuesOf(after.entries)))
		}
		d.diffChildren(before, after, p, m == inOrder, m)
	}
}

func valuesOf(entries []entry) []meaning.Value {
	values := make([]meaning.Value, len(entries))
	for i, e := range entries {
		values[i] = e.Value
	}
	return values
}

// diffChildren writes the items or the entries of two collections, in the order of the new collection. A removed child
// is written after the child that preceded it. If the order matters, a child that has moved is removed and added.
func (d *differ) diffChildren(before, after layout, p *pairing, orderMatters bool, m mode) {
	if orderMatters {
		stayed := align.LongestInOrder(p.all())
		p = newPairing(len(p.newOf), len(p.oldOf))
		p.add(stayed...)
	}
	writeRemovedFrom := func(i int) {
		for ; i < len(p.newOf) && p.newOf[i] == unpaired; i++ {
			d.writeChild(removed, before, i)
		}
	}
	writeRemovedFrom(0)
	for j, i := range p.oldOf {
		if i == unpaired {
			d.writeChild(added, after, j)
			continue
		}
		oldChild, newChild := d.childOf(d.before, before, i), d.childOf(d.after, after, j)
		d.path = append(d.path, newChild.step)
		d.diffValues(oldChild.label, newChild.label, oldChild.value, newChild.value, m.under(newChild.step.name))
		d.path = d.path[:len(d.path)-1]
		writeRemovedFrom(i + 1)
	}
}

// diffScripts writes two strings of several lines, compared line by line.
func (d *differ) diffScripts(before, after layout) {
	done := 0
	for _, h := range align.Hunks(before.lines, after.lines) {
		d.writeScript(unchanged, after.value, after.lines[done:h.After.Start])
		d.writeScript(removed, before.value, before.lines[h.Before.Start:h.Before.End])
		d.writeScript(added, after.value, after.lines[h.After.Start:h.After.End])
		done = h.After.End
	}
	d.writeScript(unchanged, after.value, after.lines[done:])
}
