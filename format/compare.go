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
	// Start and End mark a place on one line of the new template. A removed value has no place there, so they mark the
	// mapping or list that contained it.
	Start, End Position
	Kind       DifferenceKind
	Path       string // such as Resources.Queue.Properties.Tags[1]; empty for the whole template
	Message    string // one line, in which long values are shortened
}

// A DifferenceKind says how a value differs. It is also the id in reports.
type DifferenceKind string

// The kinds of difference.
const (
	Changed = DifferenceKind(compare.Changed)
	Added   = DifferenceKind(compare.Added)
	Removed = DifferenceKind(compare.Removed)
	// Respelled marks two spellings that CloudFormation treats alike in that place: "20" and 20, a Join and its Sub, or
	// a DependsOn in another order. Other tools, such as scanners, can still tell the two apart.
	Respelled = DifferenceKind(compare.Respelled)
)

// An OldError wraps an error in the old template of a comparison, so that the caller can name the right file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return "in the old template: " + e.Err.Error() }

func (e *OldError) Unwrap() error { return e.Err }

// Compare returns the places where the meanings of two templates differ, in the order of the new template. Each
// template may be YAML or JSON. A template's meaning is the JSON value that the AWS CLI loads from it, once an unquoted
// * or dynamic reference is repaired. So comments, quotes, layout, the form of functions and key order do not count.
//
// Two things count although the AWS CLI does not see them. Quotes count where CloudFormation would deploy the
// unquoted text as other text, as with 012345678901. And if GetAtt changed between [A, B] and A.B in Resources, there
// is one [Respelled] difference for all those places, because a change set may show them.
//
// The error is a [*SyntaxError] or a [*LimitError], wrapped in an [*OldError] if oldSrc is at fault.
func Compare(oldSrc, newSrc []byte) ([]Difference, error) {
	before, after, err := readBoth(oldSrc, newSrc)
	if err != nil {
		return nil, err
	}
	return differencesOf(before, after)
}

// readBoth parses the two templates of a comparison.
func readBoth(oldSrc, newSrc []byte) (before, after *meaning.Reader, err error) {
	if before, err = readMeaning(string(oldSrc)); err != nil {
		return nil, nil, &OldError{Err: publicError(err)}
	}
	after, err = readMeaning(string(newSrc))
	return before, after, publicError(err)
}

// comparisonError converts an error of package compare to one of this package's error types.
func comparisonError(err error) error {
	if old, ok := errors.AsType[*compare.OldError](err); ok {
		return &OldError{Err: publicError(old.Err)}
	}
	return publicError(err)
}

func differencesOf(before, after *meaning.Reader) ([]Difference, error) {
	found, err := compare.Deployed(before, after)
	if err != nil || len(found) == 0 {
		return nil, comparisonError(err)
	}
	slices.SortStableFunc(found, func(a, b compare.Difference) int { return cmp.Compare(a.Start, b.Start) })
	differences := make([]Difference, len(found))
	cursor := after.Cursor()
	for i, d := range found {
		start, end := positionsOf(d.Span, &cursor)
		differences[i] = Difference{
			Start: start, End: end, Kind: DifferenceKind(d.Kind), Path: d.Path, Message: d.Message,
		}
	}
	return differences, nil
}

// readMeaning parses a template in YAML or JSON, and returns a reader of its values.
func readMeaning(raw string) (*meaning.Reader, error) {
	f, err := syntax.ParseJSONOrYAML(raw)
	if err != nil {
		return nil, err
	}
	return meaning.Read(cfn.Read(f))
}
