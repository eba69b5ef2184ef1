package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
)

// Diff returns the whole change from one template to another, and ignores their formatting. It shows every difference
// that [Deployed] reports, except those of the kind [Respelled]. Aliases are expanded, so a change to an anchored value
// is shown at each alias too.
//
// Diff writes both templates in the same fixed style (layout.go), and matches their lines by walking the two trees
// together. It pairs old and new list items just as [Deployed] does, so the two functions agree on which items were
// added and which were edited.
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
	at    *location // the collection or the multi-line string that the next line belongs to

	oldSizeLeft, newSizeLeft int // the number of bytes that the diff is still allowed to write for each template
}

// diffValues writes the diff lines for an old value and its new version. oldLabel and newLabel are the text that
// precedes each value on its first line: either a key with its colon, or a list item's dash.
func (d *differ) diffValues(oldLabel, newLabel string, before, after meaning.Value, m mode) {
	if d.err != nil {
		return
	}
	oldLayout, newLayout := d.layoutOf(d.before, before), d.layoutOf(d.after, after)
	before, after = oldLayout.value, newLayout.value
	// Show the value as unchanged if CloudFormation treats both versions alike. meansTheSame is slow and recursive, so
	// avoid it where possible. If both layouts are of one kind, such as two lists, the diff can descend into them and
	// test each part instead. It cannot do that if the kinds differ, as when one call is shown in short form and the
	// other in long form.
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

// haveMatchingBodies reports whether the diff should compare two different values part by part. The parts are a value's
// body: its items, its entries or its lines of text. If the result is false, the diff shows the whole old value as
// removed, and the whole new value as added.
func (d *differ) haveMatchingBodies(before, after layout, m mode) bool {
	switch {
	case before.kind != after.kind:
		return false
	case after.kind == oneLine:
		// Two different scalars must be shown as removed and added, even if they happen to print alike. So keep them
		// away from diffFirstLines, which compares only the printed text.
		return after.value.Shape() != meaning.Scalar
	case after.kind == list && (before.function != after.function || after.value.Call().Name == conditional):
		return d.describeWrapping(before.value, after.value, m) == ""
	}
	return true
}

// diffFirstLines writes the first line of an old value as removed, and the first line of a new value as added. If the
// two lines are equal, it writes one unchanged line instead.
func (d *differ) diffFirstLines(oldLabel, newLabel string, before, after layout) {
	if oldLabel == newLabel && before.head == after.head {
		d.writeFirstLine(unchanged, newLabel, after)
		return
	}
	d.writeFirstLine(removed, oldLabel, before)
	d.writeFirstLine(added, newLabel, after)
}

// diffBodies writes the diff of two values' bodies, which are the lines below each value's first line. The values must
// be of the same kind: two lists, two mappings or two multi-line strings.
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
			// Pair a resource that was both renamed and edited with its old version. Otherwise the diff would show the
			// whole resource as removed and added, and the edit would be hard to find.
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

// diffChildren writes the diff of the children of two collections. A child is a list item or a mapping entry. The
// children are written in the order of the new collection, and a removed child follows the child that used to precede
// it. If orderMatters is true, a child that has moved is shown as removed and added.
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

// diffScripts writes a line-by-line diff of two multi-line strings, such as shell scripts.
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
