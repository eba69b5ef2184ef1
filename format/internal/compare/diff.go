package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// Hunks renders the tree as a diff. The diff shows every difference that [Tree.Differences] lists, except those of the
// kind [Respelled]. Aliases are expanded, so a change to an anchored value is shown at each alias too.
//
// The diff writes both templates in the same fixed style (layout.go), and so ignores their formatting.
func (t *Tree) Hunks() ([]Hunk, error) {
	if !t.IsChanged() {
		return nil, nil
	}
	d := differ{Tree: t, oldSizeLeft: maxDiffSize(t.before), newSizeLeft: maxDiffSize(t.after)}
	for i := range max(len(t.before.Roots), len(t.after.Roots)) {
		d.path, d.at = documentPath(i), &location{}
		separator := ""
		if i < len(t.after.Roots) {
			d.offset = t.after.Roots[i].Head
		}
		if i > 0 {
			d.at.step, separator = &d.path[0], "---"
		}
		switch {
		case i >= len(t.after.Roots):
			d.writeValue(removed, separator, t.before.root(i))
		case i >= len(t.before.Roots):
			d.writeValue(added, separator, t.after.root(i))
		default:
			d.diffValues(separator, separator, t.before.root(i), t.after.root(i), t.documents[i])
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	return hunksOf(d.lines), nil
}

// A differ is the state of one call of [Tree.Hunks]. It writes every line of both templates, and marks the changed
// lines.
type differ struct {
	*Tree
	path   path // the path from the document's root to the value being written
	lines  []line
	at     *location // the collection or the multi-line string that the next line belongs to
	origin           // the origin of the next line
	err    error     // the error that stopped the diff, if any

	oldSizeLeft, newSizeLeft int // the number of bytes that the diff is still allowed to write for each template
}

// diffValues writes the diff lines for an old value and its new version, given the change between them. oldLabel and
// newLabel are the text that precedes each value on its first line: either a key with its colon, or a list item's dash.
func (d *differ) diffValues(oldLabel, newLabel string, before, after meaning.Value, ch *change) {
	if d.err != nil {
		return
	}
	newLayout := d.layoutOf(d.after, after)
	if ch.kind != Changed {
		d.diffFirstLines(oldLabel, newLabel, newLayout, newLayout)
		d.writeBody(unchanged, newLayout)
		return
	}
	oldLayout := d.layoutOf(d.before, before)
	switch body := changeOfBodies(ch, oldLayout, newLayout); {
	case oldLayout.kind == script && newLayout.kind == script:
		d.diffFirstLines(oldLabel, newLabel, oldLayout, newLayout)
		d.diffScripts(oldLayout, newLayout)
	case body == nil:
		d.writeValue(removed, oldLabel, before)
		d.writeValue(added, newLabel, after)
	case body.kind != Changed:
		d.diffFirstLines(oldLabel, newLabel, oldLayout, newLayout)
		d.writeBody(unchanged, newLayout)
	default:
		d.diffFirstLines(oldLabel, newLabel, oldLayout, newLayout)
		d.diffParts(body, newLayout)
	}
}

// changeOfBodies returns the part of the change ch that lies below the first lines of two layouts. That is ch itself,
// unless those first lines contain a function or a tag. It returns nil if the bodies are not two lists or two mappings
// that the tree compares.
func changeOfBodies(ch *change, before, after layout) *change {
	if before.kind != after.kind || after.kind != list && after.kind != mapping {
		return nil
	}
	for ch != nil && ch.kind == Changed && ch.parts == nil {
		ch = ch.operands
	}
	if ch != nil && ch.parts != nil && after.kind == list && ch.after.Shape() == meaning.Map {
		// Both values are functions. The tree has each as a mapping with one entry, but the diff writes only its
		// operand.
		if ch.parts.isRenamed(0) {
			return nil
		}
		return ch.parts.changes[0]
	}
	return ch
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

// diffParts writes the diff of the items of two lists, or of the entries of two mappings. The parts are written in the
// order of the new collection, and a removed part follows the part that used to precede it. If the order of the parts
// matters, a part that has moved is shown as removed and added.
func (d *differ) diffParts(ch *change, after layout) {
	defer d.enterBody(after)()
	p, formerPlaces := ch.parts, d.formerPlaces(ch)
	if i := slices.IndexFunc(p.newParts, func(e entry) bool { return e.name == effectKey }); i >= 0 {
		d.statement = &statement{effect: d.after.renderEffect(p.newParts[i].Value), in: d.at}
	}
	moveTo := func(offset int, oldName, newName string) {
		if d.offset = offset; len(d.path) == 1 && d.path[0].name == resourcesSection {
			d.oldResource, d.newResource = oldName, newName
		}
	}
	shown := p.pairing
	if p.order == Changed {
		shown = newPairing(len(p.newOf), len(p.oldOf))
		shown.add(align.LongestInOrder(p.all())...)
	}
	writeRemovedFrom := func(i int) {
		for ; i < len(shown.newOf) && shown.newOf[i] == unpaired; i++ {
			moveTo(formerPlaces[i].Start, p.oldParts[i].name, "")
			d.writePart(removed, p.oldParts[i], i)
		}
	}
	writeRemovedFrom(0)
	for j, i := range shown.oldOf {
		newPart := p.newParts[j]
		if i == unpaired {
			moveTo(newPart.nodeIn(ch.after).Head, "", newPart.name)
			d.writePart(added, newPart, j)
			continue
		}
		oldPart := p.oldParts[i]
		moveTo(newPart.nodeIn(ch.after).Head, oldPart.name, newPart.name)
		d.path = append(d.path, newPart.step(j))
		d.diffValues(d.before.labelOf(oldPart), d.after.labelOf(newPart), oldPart.Value, newPart.Value, p.changes[j])
		d.path = d.path[:len(d.path)-1]
		writeRemovedFrom(i + 1)
	}
}

// effectKey is the key that says whether a policy statement allows or denies.
const effectKey = "Effect"

// renderEffect returns the value of a statement's Effect, in a form for the header of a hunk.
func (s *side) renderEffect(v meaning.Value) string {
	if effect, _ := s.Resolve(v).String(); effect == "Allow" || effect == "Deny" {
		return effect
	}
	return s.renderUpTo(v, maxValueRunes)
}

// diffScripts writes a line-by-line diff of two multi-line strings, such as shell scripts.
func (d *differ) diffScripts(before, after layout) {
	defer d.enterBody(after)()
	done := 0
	for _, h := range align.Hunks(before.lines, after.lines) {
		d.writeScript(unchanged, after.value, after.lines[done:h.After.Start])
		if n := after.script; n.Form == syntax.BlockScalar && d.after.Body[n.Start] == '|' {
			d.offset, d.linesBelow = n.Start, 1+min(h.After.Start, len(after.lines)-1)
		}
		d.writeScript(removed, before.value, before.lines[h.Before.Start:h.Before.End])
		d.writeScript(added, after.value, after.lines[h.After.Start:h.After.End])
		done = h.After.End
	}
	d.writeScript(unchanged, after.value, after.lines[done:])
}
