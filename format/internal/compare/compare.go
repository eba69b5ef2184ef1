// Package compare finds where the meanings of two templates differ. It works on any two files, and does not assume that
// one was formatted from the other. It ignores "# cfnfmt:" directives.
//
// Every value of both files gets a number, called its id, and values with the same id are equal (ids.go). [Files] walks
// both files from their roots, and skips each pair of values with the same id. It descends into the other pairs, and
// records what it finds in a [Tree] of changes (walk.go). Nothing else decides what differs. [Tree.Differences]
// (report.go), [Tree.Hunks] (diff.go) and [Tree.Sections] (sections.go) only render that tree.
//
// The message for a difference is allowed to be short. But a message must say when it leaves out part of the change,
// and must never describe a change that did not happen.
//
// Throughout the package, the name "before" means the old file or a value in that file. The name "after" means the new
// file or a value in that file.
package compare

import (
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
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
	// Suppression marks a change to a comment that turns off a check of a security scanner.
	Suppression Kind = "suppression"
)

// An OldError wraps an error whose position is in the old file. All other errors have positions in the new file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return e.Err.Error() }

// A Tree is everything that differs between two files.
type Tree struct {
	before, after *side
	documents     []*change // the change of each YAML document that both files have
}

// Files compares two files, and finds everything that might matter when they are deployed.
//
// That includes every difference between the values that the AWS CLI loads, and two kinds of change that the CLI does
// not see. The first kind is adding or removing the quotes of a value that CloudFormation misreads when unquoted, such
// as 012345678901. The second kind is a GetAtt whose operand changed between the list [A, B] and the string A.B.
func Files(before, after *meaning.Reader) (*Tree, error) {
	return newComparer(before, after).compareFiles()
}

// ConvertsGetAtt reports whether any GetAtt has the list [A, B] in one file and the string A.B in the other.
func (t *Tree) ConvertsGetAtt() bool {
	return slices.ContainsFunc(t.documents, func(ch *change) bool { return ch.convertsGetAtt })
}

// A change is a node of a [Tree]. It says how one value of the old file differs from its counterpart in the new file.
// Aliases can lead to the same two values from several places. All those places then share one change.
type change struct {
	before, after meaning.Value // the two values, which are never aliases

	// kind is the most serious difference in or inside the values: Changed, Respelled, or "" if there is none.
	kind Kind
	// convertsGetAtt is true if a GetAtt inside the values changed between the list [A, B] and the string A.B. That
	// alone leaves kind empty.
	convertsGetAtt bool

	// parts is set if two lists or two mappings were compared part by part. Otherwise the new value replaces the old
	// value as a whole, and one of the two fields below might say more about it.
	parts *parts
	// wrapping is set if one value is a list or a function that contains the other value.
	wrapping *wrapping
	// operands is set if the values have different functions or tags, but their operands are alike enough to compare.
	// An example is !And [a, b] changed to !Or [a, c].
	operands *change
}

// noChange is the change between any two values that have the same id.
var noChange = new(change)

// The parts of a list are its items, and the parts of a mapping are its entries.
type parts struct {
	oldParts, newParts []entry

	// The embedded pairing says which old part corresponds to each new part. It includes renamed entries, which
	// [parts.isRenamed] tells apart.
	*pairing
	// changes has the change of each new part, or nil for a part that has no partner in the old collection.
	changes []*change
	// order is the kind of difference that a new order of the parts counts as, or "" if their order is ignored.
	order Kind
}

// isRenamed reports whether the new entry j has a partner with another key.
func (p *parts) isRenamed(j int) bool {
	return p.oldOf[j] != unpaired && p.oldParts[p.oldOf[j]].key != p.newParts[j].key
}

func (ch *change) isChanged() bool { return ch.kind == Changed }

// note raises the kind of the change to the given kind, if that is more serious.
func (ch *change) note(kind Kind) {
	if ch.kind != Changed && kind != "" {
		ch.kind = kind
	}
}

func hasTransform(r *meaning.Reader) bool {
	return slices.ContainsFunc(r.Roots, func(root *syntax.Node) bool { return r.Role(root).HasTransform })
}
