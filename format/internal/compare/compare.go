// Package compare finds where the meanings of two templates differ. It works on any two files, and does not assume that
// one was formatted from the other. It ignores "# cfnfmt:" directives.
//
// Every value of both files gets a number, called its id, and values with the same id are equal (ids.go). The
// comparison walks both files from their roots, and skips each pair of values with the same id. It descends into the
// other pairs (lists.go and mappings.go) until it can name the difference (strings.go and wrapped.go).
//
// The message for a difference is allowed to be short. But a message must say when it leaves out part of the change,
// and must never describe a change that did not happen. [Diff] walks the files in the same way, and returns the whole
// change.
//
// Throughout the package, the name "before" means the old file or a value in that file. The name "after" means the new
// file or a value in that file.
package compare

import (
	"cmp"
	"slices"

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
	// Respelled marks a value that is written differently, in a place where CloudFormation treats both versions alike.
	// An example is "20" changed to 20.
	Respelled Kind = "respelled"
)

// A Difference is one place where two templates do not mean the same. Its span is a range of text in the new file. A
// removed value has no text there, so the span then marks the list or mapping that used to contain the value.
type Difference struct {
	text.Span
	Kind          Kind
	Path, Message string
}

// An OldError wraps an error whose position is in the old file. All other errors have positions in the new file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return e.Err.Error() }

// Deployed returns the differences that might matter when the two files are deployed. They are in the order of a walk
// through the new file.
//
// The result has the differences that [Loaded] finds, and two more kinds that the AWS CLI does not see. The first kind
// is adding or removing the quotes of a value that CloudFormation misreads when unquoted, such as 012345678901. The
// second kind is a GetAtt whose operand changed between the list [A, B] and the string A.B.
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

// newComparer returns a comparer for two files. If asDeployed is true, the comparer looks for everything that
// [Deployed] reports. Otherwise it looks only for what [Loaded] reports.
func newComparer(before, after *meaning.Reader, asDeployed bool) *comparer {
	ids, nodes := idTable{}, len(before.Nodes)+len(after.Nodes)
	hasTransform := hasTransform(before) || hasTransform(after)
	return &comparer{
		before:     newSide(before, ids, asDeployed, hasTransform),
		after:      newSide(after, ids, asDeployed, hasTransform),
		outcomes:   map[pair]outcome{},
		stepsLeft:  stepsPerNode*nodes + minSteps,
		effortLeft: effortPerNode*nodes + minSteps,
	}
}

func hasTransform(r *meaning.Reader) bool {
	return slices.ContainsFunc(r.Roots, func(root *syntax.Node) bool { return r.Role(root).HasTransform })
}

// compareFiles compares the two files, one YAML document at a time. It stores the differences in c.found, and any error
// in c.err.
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

// These constants limit the work of a comparison. One step is the work for one list item or mapping entry. A comparison
// is allowed minSteps steps, plus stepsPerNode steps for each node of the two files, and fails if it needs more.
//
// Files without aliases stay well within the limit. With aliases, one old value can be compared with many different new
// values, so the work can grow much faster than the files do.
const (
	stepsPerNode = 8
	minSteps     = 1 << 20
)

// effortPerNode keeps the time of a comparison close to linear, by limiting optional work. Optional work only improves
// the messages, for example by finding which old list item resembles a new item.
//
// A comparison has an allowance for such work. Each node of the two files adds effortPerNode to that allowance. Once
// the allowance is used up, the comparison continues with simpler messages.
const effortPerNode = 64

// A comparer is the state of one comparison of two files.
type comparer struct {
	before, after *side
	path          path // the path from the document's root to the values being compared

	// reportNode, if not nil, overrides the position of every difference that is reported. It is set while the walk is
	// inside a value that the new file reaches through an alias or a << merge key. The text of such a value is
	// elsewhere in the file, so differences are reported at the alias, or at the mapping with the << key.
	reportNode *syntax.Node
	// isIndirect is true while the walk is inside a value that either file reaches through an alias or a << merge key.
	isIndirect bool

	outcomes   map[pair]outcome // the result for each pair of values that has been compared
	stepsLeft  int              // the required work that is still allowed; the comparison fails if it runs out
	effortLeft int              // the optional work that is still allowed, which only improves the messages
	found      []Difference
	getAtts    convertedGetAtts
	err        error // the error that stopped the comparison, if any

	// isTrial is true if the comparison only tests whether two values mean the same. Such a trial stops at the first
	// difference that CloudFormation would not ignore.
	isTrial bool
}

// A pair is an old value and a new value, with the mode in which they are compared. It is the key under which a
// comparer caches the result of comparing them.
type pair struct {
	before, after meaning.Value
	mode          mode
}

// An outcome is what the comparison of one pair of values found.
type outcome struct {
	differs        bool
	isIndirect     bool // the comparison reached the values through an alias or a << key
	convertsGetAtt bool // a GetAtt in the values changed between the list [A, B] and the string A.B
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

// compareValues reports the differences between an old value and a new value. Either value can be an alias. If the
// value of an anchor changed, that change is reported only once, and is not repeated at each unchanged alias of the
// anchor.
func (c *comparer) compareValues(writtenBefore, writtenAfter meaning.Value, m mode) {
	before, after := c.before.Resolve(writtenBefore), c.after.Resolve(writtenAfter)
	if c.before.id(before, m) == c.after.id(after, m) || c.err != nil {
		return
	}
	wasAlias, isAlias := before != writtenBefore, after != writtenAfter
	// changesAlias is true if an alias was added here, was removed, or now names another anchor.
	changesAlias := wasAlias != isAlias || isAlias && writtenBefore.Value != writtenAfter.Value
	if isAlias {
		defer c.enterIndirectValue(writtenAfter.Node)()
	} else if wasAlias {
		defer c.enterIndirectValue(nil)()
	}
	key := pair{before: before, after: after, mode: m}
	switch known, isKnown := c.outcomes[key]; {
	case !isKnown:
		differences, getAtts := len(c.found), c.getAtts.anywhere
		c.compareUnequal(before, after, m)
		c.outcomes[key] = outcome{
			differs: len(c.found) > differences, isIndirect: c.isIndirect, convertsGetAtt: c.getAtts.anywhere > getAtts,
		}
	case known.differs && (changesAlias || known.isIndirect):
		// These two values were compared earlier, and their differences have been reported. Usually that report is at
		// the anchor, and the user can tell that each alias of the anchor changed too. But the user cannot tell in two
		// cases, so this place needs a report of its own:
		//
		//   - The alias here was added, was removed, or now names another anchor.
		//   - The earlier report is not at the anchor, but at another alias or a << key.
		c.reportValues(Changed, before, after)
	case known.convertsGetAtt:
		// The anchored value has a GetAtt that changed between [A, B] and A.B. Such a change is reported only if it is
		// counted in the Resources section. The anchor might be outside Resources while this alias is inside, so count
		// the change again here.
		c.noteConvertedGetAtt(writtenAfter.Node)
	}
}

// enterIndirectValue records that the walk has reached a value through an alias or a << key. Differences inside the
// value are reported at reportNode, a node of the new file. reportNode must be nil if only the old file has the alias
// or the << key. Call the returned function when the walk leaves the value.
func (c *comparer) enterIndirectValue(reportNode *syntax.Node) (leave func()) {
	outerNode, wasIndirect := c.reportNode, c.isIndirect
	c.reportNode, c.isIndirect = cmp.Or(outerNode, reportNode), true
	return func() { c.reportNode, c.isIndirect = outerNode, wasIndirect }
}

// compareUnequal reports the differences between two values that have different ids. It might find no difference,
// because equal values can have different ids. For example, a mapping with a << merge key has a different id from the
// same mapping written out in full.
func (c *comparer) compareUnequal(before, after meaning.Value, m mode) {
	switch shape, isOneKind := after.Shape(), c.areOfOneKind(before, after); {
	case c.isRespelled(before, after):
		c.reportValues(Respelled, before, after)
	case c.isTrial && (!isOneKind || shape == meaning.Scalar):
		c.err = errDiffers
	case !isOneKind:
		c.reportReplacement(before, after, m)
	case !c.isTrial && after.Call().Name == conditional && c.reportWrapping(before, after, m):
		// An If was wrapped in another If, or unwrapped, as when !If [A, x, y] becomes !If [B, !If [A, x, y], z].
		// reportWrapping has reported that as one change. Comparing the arguments would give three changes.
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

// spanOf returns the span at which to report a difference in the node n of the new file. The span is the first line of
// n. If c.reportNode is set, that node is used in place of n.
func (c *comparer) spanOf(n *syntax.Node) text.Span {
	if c.reportNode != nil {
		n = c.reportNode
	}
	return c.restOfLine(n.Head, n.End)
}

// restOfLine returns the span between the two given offsets of the new file, cut at the first line break. The span is
// also cut after maxSpanRunes characters, because a minified file is one very long line.
func (c *comparer) restOfLine(start, end int) text.Span {
	line := firstRunes(c.after.Body[start:max(start, end)], maxSpanRunes)
	return text.Span{Start: start, End: start + lex.LineEnd(line, 0)}
}

// maxSpanRunes is the maximum number of characters in the span of a difference.
const maxSpanRunes = 200
