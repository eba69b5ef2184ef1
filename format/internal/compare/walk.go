package compare

import (
	"cmp"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/align"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// These constants limit the work of a comparison. One step is the work for one list item, for one mapping entry, or for
// bytesPerStep bytes of a string. A comparison is allowed minSteps steps, plus stepsPerNode steps for each node of the
// two files, and fails if it needs more.
//
// Files without aliases stay well within the limit. With aliases, one old value can be compared with many different new
// values, so the work can grow much faster than the files do.
const (
	stepsPerNode = 8
	minSteps     = 1 << 20
	bytesPerStep = 32
)

// effortPerNode keeps the time of a comparison close to linear, by limiting optional work. Optional work only improves
// the messages, for example by finding which old list item resembles a new item.
//
// A comparison has an allowance for such work. Each node of the two files adds effortPerNode to that allowance. Once
// the allowance is used up, the comparison continues with simpler messages.
const effortPerNode = 64

// A comparer is the state of the walk that builds a [Tree].
type comparer struct {
	before, after *side
	path          path // the path from the document's root to the values being compared

	changes    map[pair]*change // the result for each pair of values that has been compared
	stepsLeft  int              // the required work that is still allowed; the comparison fails if it runs out
	effortLeft int              // the optional work that is still allowed, which only improves the messages
	err        error            // the error that stopped the comparison, if any
}

// A pair is an old value and a new value, with the mode in which they are compared.
type pair struct {
	before, after meaning.Value
	mode          mode
}

func newComparer(before, after *meaning.Reader) *comparer {
	ids, nodes := idTable{}, len(before.Nodes)+len(after.Nodes)
	hasTransform := hasTransform(before) || hasTransform(after)
	return &comparer{
		before:     newSide(before, ids, hasTransform),
		after:      newSide(after, ids, hasTransform),
		changes:    map[pair]*change{},
		stepsLeft:  stepsPerNode*nodes + minSteps,
		effortLeft: effortPerNode*nodes + minSteps,
	}
}

func (c *comparer) compareFiles() (*Tree, error) {
	tree := &Tree{before: c.before, after: c.after}
	for i := range min(len(c.before.Roots), len(c.after.Roots)) {
		c.path = documentPath(i)
		tree.documents = append(tree.documents, c.compare(c.before.root(i), c.after.root(i), anyOrder))
	}
	if c.err != nil {
		return nil, c.err
	}
	return tree, nil
}

// spendSteps subtracts the given number of steps from the work that the comparison is still allowed to do. It reports
// whether the comparison can continue. If no steps are left, it records an error at the given value of the new file.
func (c *comparer) spendSteps(steps int, at meaning.Value) bool {
	c.stepsLeft -= steps
	if c.stepsLeft < 0 && c.err == nil {
		c.err = c.after.ErrorAt(at.Head, text.Limit, "the two files use aliases too differently to be compared")
	}
	return c.err == nil
}

// spendEffort subtracts the given amount from the allowance for optional work, which is work that only improves the
// messages. It reports whether the allowance was enough for that amount.
func (c *comparer) spendEffort(effort int) bool {
	c.effortLeft -= effort
	return c.effortLeft >= 0
}

// compare returns the change from an old value to a new value. Either value can be an alias.
func (c *comparer) compare(before, after meaning.Value, m mode) *change {
	before, after = c.before.Resolve(before), c.after.Resolve(after)
	if c.err != nil || c.before.id(before, m) == c.after.id(after, m) {
		return noChange
	}
	key := pair{before: before, after: after, mode: m}
	if c.changes[key] == nil {
		c.changes[key] = c.compareUnequal(before, after, m)
	}
	return c.changes[key]
}

// compareAt compares two values that are one step below the current path.
func (c *comparer) compareAt(s step, before, after meaning.Value, m mode) *change {
	c.path = append(c.path, s)
	ch := c.compare(before, after, m.under(s.name))
	c.path = c.path[:len(c.path)-1]
	return ch
}

// meansTheSame reports whether CloudFormation treats two values alike, even if they are written differently. It is
// meant for finding a value again in another place, and so gives up quickly: it can report false for two equal values
// if only one of them uses a << merge key. That just makes a message less helpful.
func (c *comparer) meansTheSame(before, after meaning.Value, m mode) bool {
	return c.before.id(before, loose) == c.after.id(after, loose) && c.compare(before, after, m).kind != Changed
}

// compareUnequal returns the change between two values that have different ids. It might find no difference, because
// equal values can have different ids. For example, a mapping with a << merge key has a different id from the same
// mapping written out in full.
func (c *comparer) compareUnequal(before, after meaning.Value, m mode) *change {
	ch := &change{before: before, after: after, kind: Changed}
	if c.isRespelled(before, after) {
		ch.kind = Respelled
		return ch
	}
	isOneKind := c.areOfOneKind(before, after)
	// Look for a wrapping even between two Ifs. When !If [A, x, y] becomes !If [B, !If [A, x, y], z], that is one
	// change, but comparing the arguments would give three.
	if !isOneKind || after.Call().Name == conditional {
		ch.wrapping = c.findWrapping(before, after, m)
	}
	switch shape := after.Shape(); {
	case ch.wrapping != nil:
	case !isOneKind:
		ch.operands = c.compareOperands(before, after, m)
	case shape == meaning.Foreign:
		return c.compare(before.Operand(), after.Operand(), m)
	case shape == meaning.Scalar:
		// A report compares two strings character by character, so charge for that work here, where it can be refused.
		c.spendSteps(max(len(before.Value), len(after.Value))/bytesPerStep, after)
	case shape == meaning.List:
		c.compareParts(ch, c.pairLists(before, after), m)
	default:
		c.compareParts(ch, c.pairMappings(before, after, m), m)
	}
	return ch
}

// compareOperands compares two values without their different functions or tags. It returns nil unless that leaves two
// lists or two mappings.
func (c *comparer) compareOperands(before, after meaning.Value, m mode) *change {
	oldOperand, newOperand := c.before.collectionUnder(before), c.after.collectionUnder(after)
	shape := newOperand.Shape()
	if oldOperand == before && newOperand == after || shape != oldOperand.Shape() || shape == meaning.Scalar {
		return nil
	}
	if name := after.Call().Name; name != "" {
		return c.compareAt(keyStepTo(cfn.LongFormKey(name)), oldOperand, newOperand, m)
	}
	return c.compare(oldOperand, newOperand, m)
}

// collectionUnder returns the value under another tool's tag, or the list of a function's arguments. It returns any
// other value as it is.
func (s *side) collectionUnder(v meaning.Value) meaning.Value {
	if v.Shape() == meaning.Foreign {
		return v.Operand()
	}
	if call := v.Call(); call.Name != "" && s.Resolve(call.Operand).Shape() == meaning.List {
		return s.Resolve(call.Operand)
	}
	return v
}

// compareParts compares each pair of partners in p, and stores the result in the change ch of the two collections.
func (c *comparer) compareParts(ch *change, p *parts, m mode) {
	ch.kind, ch.parts, p.changes = "", p, make([]*change, len(p.newParts))
	if slices.Contains(p.newOf, unpaired) {
		ch.note(Changed)
	}
	if p.isReordered() {
		ch.note(p.order)
	}
	for j, i := range p.oldOf {
		if i == unpaired {
			ch.note(Changed)
			continue
		}
		oldPart, newPart := p.oldParts[i], p.newParts[j]
		inner := c.compareAt(newPart.step(j), oldPart.Value, newPart.Value, m)
		if p.isRenamed(j) {
			ch.note(Changed)
		}
		ch.note(keyChange(oldPart, newPart))
		ch.note(inner.kind)
		ch.convertsGetAtt = ch.convertsGetAtt || inner.convertsGetAtt || isConvertedGetAtt(oldPart, newPart, inner)
		p.changes[j] = inner
	}
}

// pairLists pairs the items of two lists. A new order counts as a real change in every list but DependsOn, because the
// order might matter. Even reordered Tags appear in a change set.
func (c *comparer) pairLists(before, after meaning.Value) *parts {
	oldItems, newItems := before.Items(), after.Items()
	if !c.spendSteps(len(oldItems)+len(newItems), after) {
		oldItems, newItems = nil, nil
	}
	p := &parts{
		oldParts: entriesOfItems(oldItems), newParts: entriesOfItems(newItems),
		pairing: c.pairItems(oldItems, newItems), order: Changed,
	}
	if c.isUnorderedDependsOn(before, after) {
		p.order = Respelled
	}
	return p
}

// pairMappings pairs the entries of two mappings by their keys, and then looks for keys that were renamed.
func (c *comparer) pairMappings(before, after meaning.Value, m mode) *parts {
	p := new(parts)
	p.oldParts, p.newParts = c.mergedEntries(before, after)
	p.pairing = pairByKey(p.oldParts, p.newParts)
	if m == inOrder {
		p.order = Changed
	}
	if slices.Contains(p.newOf, unpaired) && slices.Contains(p.oldOf, unpaired) {
		c.pairRenames(p, m)
	}
	return p
}

// mergedEntries returns the entries of an old and a new mapping. Each << merge key is replaced by the entries that it
// merges in. After an error, there are no entries.
func (c *comparer) mergedEntries(before, after meaning.Value) (oldEntries, newEntries []entry) {
	oldMerged, oldErr := c.before.Entries(before)
	newMerged, newErr := c.after.Entries(after)
	if oldErr != nil {
		oldErr = &OldError{Err: oldErr}
	}
	c.err = cmp.Or(c.err, oldErr, newErr)
	if !c.spendSteps(len(oldMerged)+len(newMerged), after) {
		return nil, nil
	}
	return c.before.prepareEntries(oldMerged), c.after.prepareEntries(newMerged)
}

// pairByKey pairs each old entry with the new entry that has the same key. If a key appears more than once, the first
// old entry with that key is paired with the first new entry, and so on.
func pairByKey(oldEntries, newEntries []entry) *pairing {
	keysOf := func(entries []entry) []id {
		keys := make([]id, len(entries))
		for i, e := range entries {
			keys[i] = e.key
		}
		return keys
	}
	p := newPairing(len(oldEntries), len(newEntries))
	p.pairEqual(keysOf(oldEntries), keysOf(newEntries))
	return p
}

// pairRenames pairs each added entry with a removed entry that has an equal value. In a section such as Resources,
// where the keys are logical ids, it also pairs entries whose values are only similar. Otherwise a diff would show a
// resource that was renamed and edited as removed and added, and the edit would be hard to find.
func (c *comparer) pairRenames(p *parts, m mode) {
	removed := map[id][]int{}
	for i, e := range p.oldParts {
		if p.newOf[i] == unpaired {
			value := c.before.id(e.Value, loose)
			removed[value] = append(removed[value], i)
		}
	}
	for j, e := range p.newParts {
		if p.oldOf[j] != unpaired {
			continue
		}
		value := c.after.id(e.Value, loose)
		candidates := removed[value]
		if len(candidates) > 0 && c.compareAt(e.step(j), p.oldParts[candidates[0]].Value, e.Value, m).kind != Changed {
			p.add(align.Pair{Before: candidates[0], After: j})
			removed[value] = candidates[1:]
		}
	}
	if c.path.isSection() {
		p.pairCloseMatches(c.newSimilarity(valuesOf(p.oldParts), valuesOf(p.newParts)))
	}
}
