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
	// Start and End are in the new template, and on one line. For a removal they mark what held the value.
	Start, End Position
	Kind       DifferenceKind
	Path       string // such as Resources.Queue.Properties.Tags[1]; empty for the whole template
	Message    string // one line, with both values cut short
}

// A DifferenceKind says how a value differs. It is also the id in reports.
type DifferenceKind string

// The kinds of difference.
const (
	Changed = DifferenceKind(compare.Changed)
	Added   = DifferenceKind(compare.Added)
	Removed = DifferenceKind(compare.Removed)
	// Respelled marks a difference that CloudFormation reads alike in that place, and
	// that some style may make there, such as "20" for 20 or a Sub for a Join. Other tools do see it.
	Respelled = DifferenceKind(compare.Respelled)
)

// An OldError wraps a fault of the old template in a comparison.
type OldError struct{ Err error }

func (e *OldError) Error() string { return "in the old template: " + e.Err.Error() }

func (e *OldError) Unwrap() error { return e.Err }

// Compare returns where the meanings of two templates differ, in the order of the new one.
// Each is YAML or JSON. A template's meaning is the JSON value that the AWS CLI loads from it,
// after repairs: comments, quotes, layout, the form of functions and the order of keys do not count.
//
// Two things count although the AWS CLI does not see them. Quotes count where CloudFormation would deploy the
// unquoted text as other text, as with 012345678901. And if GetAtt changed between [A, B] and A.B in Resources, there
// is one [Respelled] difference for all those places, because a change set may show them.
//
// The error is a [*SyntaxError] or a [*LimitError], inside an [*OldError] if it is in oldSrc.
func Compare(oldSrc, newSrc []byte) ([]Difference, error) {
	was, err := readMeaning(string(oldSrc))
	if err != nil {
		return nil, &OldError{Err: publicError(err)}
	}
	is, err := readMeaning(string(newSrc))
	if err != nil {
		return nil, publicError(err)
	}
	found, err := compare.Deployed(was, is)
	if old, ok := errors.AsType[*compare.OldError](err); ok {
		return nil, &OldError{Err: publicError(old.Err)}
	}
	if err != nil || len(found) == 0 {
		return nil, publicError(err)
	}
	slices.SortStableFunc(found, func(a, b compare.Difference) int { return cmp.Compare(a.Start, b.Start) })
	differences := make([]Difference, len(found))
	cursor := is.Cursor()
	for i, d := range found {
		start, end := positionsOf(d.Span, &cursor)
		differences[i] = Difference{Start: start, End: end, Kind: DifferenceKind(d.Kind), Path: d.Path, Message: d.Message}
	}
	return differences, nil
}

func readMeaning(raw string) (*meaning.Reader, error) {
	f, err := syntax.ParseJSONOrYAML(raw)
	if err != nil {
		return nil, err
	}
	return meaning.Read(cfn.Read(f))
}
