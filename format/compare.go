package format

import (
	"cmp"
	"errors"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/compare"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Difference is one place where two templates do not mean the same.
type Difference struct {
	// Start and End mark the difference in the new template, and are on the same line. A removed value does not appear
	// in the new template, so Start and End then mark where it used to be.
	Start, End Position
	Kind       DifferenceKind
	// Path is the value's path, such as Resources.Queue.Properties.Tags[1]. It has the old indexes if the value was
	// removed, and is empty for the whole template.
	Path    string
	Message string // a one-line description of the difference, in which long values are shortened
	// AffectsChangeSet is true for a [Respelled] value that a change set might nevertheless count as a modification.
	AffectsChangeSet bool
}

// A DifferenceKind says how a value differs between two templates, such as "added". A report prints the kind where it
// would otherwise print a rule id.
type DifferenceKind string

// The kinds of difference.
const (
	Changed = DifferenceKind(compare.Changed)
	Added   = DifferenceKind(compare.Added)
	Removed = DifferenceKind(compare.Removed)
	// Respelled marks a value that is written differently, in a place where CloudFormation treats both versions alike.
	// Examples are "20" and 20, a Join and the equivalent Sub, and a DependsOn list in another order. Other tools, such
	// as security scanners, can still tell the two versions apart.
	Respelled = DifferenceKind(compare.Respelled)
	// Suppression marks a comment such as "# checkov:skip" that was added, removed or edited. Only
	// [Comparison.Suppressions] returns this kind.
	Suppression = DifferenceKind(compare.Suppression)
)

// An OldError wraps an error in the old template of a comparison, so that the caller can name the right file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return "in the old template: " + e.Err.Error() }

func (e *OldError) Unwrap() error { return e.Err }

// Compare returns the places where two templates differ in meaning, sorted by position in the new template. Each
// template can be YAML or JSON.
//
// A template's meaning is the JSON value that the AWS CLI loads from the file. So Compare ignores comments, quotes,
// layout, key order, and whether a function is in short form or long form. If a * or a dynamic reference lacks the
// quotes that it needs, as in "Action: *", Compare reads it as if it were quoted.
//
// Compare also reports two kinds of change even if the JSON value stays the same:
//
//   - Quotes were added or removed, and CloudFormation would deploy the unquoted value as different text. For example,
//     it deploys 012345678901 as 1.2345678901E10.
//   - A GetAtt in Resources changed between the list [A, B] and the string A.B. A change set might then show the
//     resource as modified. These GetAtts are reported together, as one [Respelled] difference.
//
// The error is a [*SyntaxError] or a [*LimitError]. An error in oldSrc is wrapped in an [*OldError].
func Compare(oldSrc, newSrc []byte) ([]Difference, error) {
	c, err := NewComparison(oldSrc, newSrc)
	if err != nil {
		return nil, err
	}
	return c.Differences(), nil
}

// A Comparison is everything that differs between two templates. Its methods show that in different ways, without
// comparing again. It is not safe for concurrent use.
type Comparison struct {
	tree          *compare.Tree
	before, after *meaning.Reader
}

// NewComparison compares two templates as [Compare] does, and returns the same errors. An empty source stands for a
// template that does not exist.
func NewComparison(oldSrc, newSrc []byte) (*Comparison, error) {
	before, err := readForComparison(oldSrc)
	if err != nil {
		return nil, &OldError{Err: err}
	}
	after, err := readForComparison(newSrc)
	if err != nil {
		return nil, err
	}
	tree, err := compare.Files(before, after)
	if err != nil {
		return nil, comparisonError(err)
	}
	return &Comparison{tree: tree, before: before, after: after}, nil
}

// Differences returns the result of [Compare].
func (c *Comparison) Differences() []Difference { return c.positioned(c.tree.Differences()) }

// Suppressions returns the changes to comments that turn off a security scanner's checks, sorted by position. A comment
// that now applies to another resource or entry counts as removed and added.
func (c *Comparison) Suppressions() []Difference { return c.positioned(c.tree.Suppressions()) }

// CommentsDiffer reports whether a comment was added, removed or edited. Moving or respacing a comment does not count.
func (c *Comparison) CommentsDiffer() bool { return c.tree.CommentsDiffer() }

func readForComparison(src []byte) (*meaning.Reader, error) {
	r, err := readMeaning(string(src))
	if isOtherGetTemplateOutput(src, r) {
		return nil, errOtherGetTemplateOutput
	}
	return r, publicError(err)
}

// comparisonError converts an error of package compare to one of this package's error types.
func comparisonError(err error) error {
	if old, ok := errors.AsType[*compare.OldError](err); ok {
		return &OldError{Err: publicError(old.Err)}
	}
	return publicError(err)
}

// positioned sorts differences, and converts their offsets to lines and columns.
func (c *Comparison) positioned(found []compare.Difference) []Difference {
	if len(found) == 0 {
		return nil
	}
	slices.SortStableFunc(found, func(a, b compare.Difference) int { return cmp.Compare(a.Start, b.Start) })
	differences := make([]Difference, len(found))
	cursor := c.after.Cursor()
	for i, d := range found {
		start, end := positionsOf(d.Span, &cursor)
		differences[i] = Difference{
			Start: start, End: end, Kind: DifferenceKind(d.Kind), Path: d.Path, Message: d.Message,
			AffectsChangeSet: d.AffectsChangeSet,
		}
	}
	return differences
}

// readMeaning parses a template in YAML or JSON, and returns a reader of its values.
func readMeaning(raw string) (*meaning.Reader, error) {
	f, err := syntax.ParseJSONOrYAML(raw)
	if err != nil {
		return nil, err
	}
	return meaning.Read(cfn.Read(f))
}
