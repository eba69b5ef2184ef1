// Package compare finds where the meanings of two templates differ. It compares any two files: it makes no assumption
// that one was formatted from the other, and it ignores "# cfnfmt:" directives.
//
// Every value of both files gets an id, and values with the same id are equal (ids.go). The comparison walks both files
// from their roots, skips each pair of values with the same id, and descends into the other pairs (lists.go and
// mappings.go) until it can name the difference (strings.go and wrapped.go). A message may be short, but it must never
// hide that there is more, nor describe a change that did not happen. [Diff] walks the same pairs, and prints the whole
// change.
//
// Throughout the package, "before" is the old file or a value in it, and "after" is the new file or a value in it.
package compare

import (
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Kind says how a value differs.
type Kind string

// The kinds of difference.
const (
	Changed Kind = "changed"
	Added   Kind = "added"
	Removed Kind = "removed"
	// Respelled is a difference that CloudFormation ignores in that position, such as "20" changed to 20.
	Respelled Kind = "respelled"
)

// A Difference is one place where two templates do not mean the same. Its span is in the new file. A removed value is
// reported at the collection that contained it.
type Difference struct {
	text.Span
	Kind          Kind
	Path, Message string
}

// An OldError wraps an error whose position is in the old file. All other errors have positions in the new file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return e.Err.Error() }

// Deployed returns the differences that may matter when the two files are deployed, in the order of a walk through the
// new file. Besides the differences that [Loaded] finds, it reports two kinds that the AWS CLI does not see: quotes
// added to or removed from text that CloudFormation misreads when it is unquoted, such as 012345678901, and a GetAtt
// operand that changed between the list [A, B] and the string A.B.
func Deployed(before, after *meaning.Reader) ([]Difference, error) {
	c := newComparer(before, after, true)
	c.compareFiles()
	c.reportConvertedGetAtts()
	return c.found, c.err
}

// Loaded returns the differences between the values that the AWS CLI loads from the two files.
func Loaded(before, after *meaning.Reader) ([]Difference, error) {
	c := newComparer(before, after, false)
	c.compareFiles()
	return c.found, c.err
}

// newComparer returns a comparer for two files. If asDeployed is true, it finds the differences of [Deployed], and
// otherwise only the differences of [Loaded].
func newComparer(before, after *meaning.Reader, asDeployed bool) *comparer {
	ids, nodes := idTable{}, len(before.Nodes)+len(after.Nodes)
	return &comparer{
		before:     newSide(before, ids, asDeployed),
		after:      newSide(after, ids, asDeployed),
		outcomes:   map[pair]outcome{},
		stepsLeft:  stepsPerNode*nodes + minSteps,
		effortLeft: effortPerNode*nodes + minSteps,
	}
}

// compareFiles compares the two files document by document, and leaves the results in c.
func (c *comparer) compareFiles() {
	before, after := c.before, c.after
	for i := range max(len(before.Roots), len(after.Roots)) {
		c.path = documentPath(i)
		switch {
		case i >= len(after.Roots):
			c.report(Removed, text.Span{}, "is gone: "+before.describe(meaning.Of(before.Roots[i])))
		case i >= len(before.Roots):
			c.report(Added, c.spanOf(after.Roots[i]), "is new: "+after.describe(meaning.Of(after.Roots[i])))
		default:
			c.compareValues(meaning.Of(before.Roots[i]), meaning.Of(after.Roots[i]), anyOrder)
		}
	}
}

// A comparison may take minSteps steps, plus stepsPerNode for each node of the two files, and fails if it needs more. A
// step is the work for one list item or mapping entry. Each pair of values is compared only once, so files without
// aliases stay well within the limit. Two files that use aliases in different ways can form far more pairs.
const (
	stepsPerNode = 8
	minSteps     = 1 << 20
)

// effortPerNode limits, in the same way, the work that only improves the messages, such as pairing similar items. Once
// that effort is spent, the comparison goes on with simpler messages, so its time stays close to linear.
const effortPerNode = 64

// A comparer is the state of one comparison of two files.
type comparer struct {
	before, after *side
	path          path // the path from the document's root to the values being compared

	// reportNode, if not nil, is the node at which all differences are reported. It is set while the walk is in a value
	// that the new file reaches through a changed alias or a << key, because the text of that value is elsewhere.
	reportNode *syntax.Node

	outcomes   map[pair]outcome // the result for each pair of values that has been compared
	stepsLeft  int              // the number of steps that the comparison may still take
	effortLeft int              // the work that the comparison may still spend on better messages
	found      []Difference
	getAtts    convertedGetAtts
	err        error // the error that stopped the comparison, if any

	// isTrial marks a comparison that only tests whether two values mean the same. It stops at the first difference.
	isTrial bool
}

// A pair is an old and a new value, and the mode in which they are compared.
type pair struct {
	before, after meaning.Value
	mode          mode
}

// An outcome is what the comparison of one pair of values found.
type outcome struct {
	differs        bool
	convertsGetAtt bool
}

// report records a difference at the current path.
func (c *comparer) report(kind Kind, place text.Span, message string) {
	if c.isTrial && kind != Respelled {
		c.err = errDiffers
	}
	c.found = append(c.found, Difference{Span: place, Kind: kind, Path: c.path.String(), Message: message})
}

// reportAt records a difference at the node n. Its path is the current path followed by the step s.
func (c *comparer) reportAt(s step, kind Kind, n *syntax.Node, message string) {
	c.path = append(c.path, s)
	c.report(kind, c.spanOf(n), message)
	c.path = c.path[:len(c.path)-1]
}

// spendSteps counts steps against the limit on the comparison's work, and reports whether the comparison may continue.
// If the limit is exceeded, it records an error at the given value of the new file.
func (c *comparer) spendSteps(steps int, at meaning.Value) bool {
	c.stepsLeft -= steps
	if c.stepsLeft < 0 && c.err == nil {
		c.err = c.after.ErrorAt(at.Head, text.Limit, "the two files use aliases too differently to be compared")
	}
	return c.err == nil
}

// spendEffort counts optional work against its limit, and reports whether that work may be done.
func (c *comparer) spendEffort(effort int) bool {
	c.effortLeft -= effort
	return c.effortLeft >= 0
}

// compareValues reports the differences between two values, either of which may be an alias. A change to an anchor's
// value is reported once, and not again at each alias that is the same in both files.
func (c *comparer) compareValues(writtenBefore, writtenAfter meaning.Value, m mode) {
	before, after := c.before.Resolve(writtenBefore), c.after.Resolve(writtenAfter)
	if c.before.id(before, m) == c.after.id(after, m) || c.err != nil {
		return
	}
	wasAlias, isAlias := before != writtenBefore, after != writtenAfter
	// changesAlias is true if an alias was added here, was removed, or now names another anchor.
	changesAlias := wasAlias != isAlias || isAlias && writtenBefore.Value != writtenAfter.Value
	if changesAlias && isAlias && c.reportNode == nil {
		c.reportNode = writtenAfter.Node
		defer func() { c.reportNode = nil }()
	}
	key := pair{before: before, after: after, mode: m}
	switch known, isKnown := c.outcomes[key]; {
	case !isKnown:
		differences, getAtts := len(c.found), c.getAtts.anywhere
		c.compareUnequal(before, after, m)
		c.outcomes[key] = outcome{differs: len(c.found) > differences, convertsGetAtt: c.getAtts.anywhere > getAtts}
	case known.differs && changesAlias:
		// The details were reported when this pair was first compared, but the changed alias is a separate change.
		c.reportValues(Changed, before, after)
	case known.convertsGetAtt:
		// Count the GetAtt again at this alias, because the alias may be in Resources while its anchor is not.
		c.noteConvertedGetAtt(writtenAfter.Node)
	}
}

// compareUnequal reports the differences between two values that have different ids. There may be none, since a mapping
// with a << key has a different id from the same mapping written out in full.
func (c *comparer) compareUnequal(before, after meaning.Value, m mode) {
	switch shape, isOneKind := after.Shape(), c.areOfOneKind(before, after); {
	case c.isRespelled(before, after):
		c.reportValues(Respelled, before, after)
	case c.isTrial && (!isOneKind || shape == meaning.Scalar):
		c.err = errDiffers
	case !isOneKind:
		c.reportReplacement(before, after, m)
	case !c.isTrial && after.Call().Name == conditional && c.reportWrapping(before, after, m):
		// One If was wrapped in another. Comparing the two argument by argument would describe changes to all three.
	case shape == meaning.Foreign:
		c.compareValues(before.Operand(), after.Operand(), m)
	case shape == meaning.List:
		c.compareLists(before, after, m)
	case shape == meaning.Map:
		c.compareMaps(before, after, m)
	default:
		c.reportScalars(before, after)
	}
}

// reportValues records a difference whose message shows the old value and the new value.
func (c *comparer) reportValues(kind Kind, before, after meaning.Value) {
	c.report(kind, c.spanOf(after.Node), c.contrastValues(before, after))
}

// spanOf returns the span at which to report a difference in the node n of the new file. It is the first line of n, or
// the first line of c.reportNode if that is set.
func (c *comparer) spanOf(n *syntax.Node) text.Span {
	if c.reportNode != nil {
		n = c.reportNode
	}
	return c.restOfLine(n.Head, n.End)
}

// restOfLine returns the span from start to end in the new file, cut at the first line break. The span is also cut
// after maxSpanRunes characters, because a minified file is one very long line.
func (c *comparer) restOfLine(start, end int) text.Span {
	line := firstRunes(c.after.Body[start:max(start, end)], maxSpanRunes)
	return text.Span{Start: start, End: start + lex.LineEnd(line, 0)}
}

// maxSpanRunes is the maximum number of characters in the span of a difference.
const maxSpanRunes = 200
