// Package compare finds where the meanings of two templates differ. It knows
// nothing of how either was made, and reads no directive.
package compare

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Kind says how a value differs.
type Kind string

// The kinds.
const (
	Changed   Kind = "changed"
	Added     Kind = "added"
	Removed   Kind = "removed"
	Respelled Kind = "respelled" // the service reads both alike
)

// A Difference has its place in the new file.
type Difference struct {
	text.Span
	Kind          Kind
	Path, Message string
}

// An OldError is a fault of the old file.
type OldError struct{ Err error }

func (e *OldError) Error() string { return e.Err.Error() }

// Deployed returns the differences that may matter when the two files are deployed, in the order of a walk through
// the new file. Besides those that [Loaded] finds, it reports two that the AWS CLI does not see:
// quotes around text that CloudFormation misreads when it is unquoted, and the form of GetAtt's operand.
func Deployed(was, is *meaning.Reader) ([]Difference, error) {
	c := run(was, is, true)
	c.reportConvertedGetAtts()
	return c.found, c.err
}

// Loaded returns the differences between the values that the AWS CLI loads from the two files.
func Loaded(was, is *meaning.Reader) ([]Difference, error) {
	c := run(was, is, false)
	return c.found, c.err
}

// run compares the two files, and returns the comparer with its results.
func run(was, is *meaning.Reader, asDeployed bool) *comparer {
	numbers := numbering{}
	c := &comparer{
		was:       newSide(was, numbers, asDeployed),
		is:        newSide(is, numbers, asDeployed),
		outcomes:  map[visit]outcome{},
		stepsLeft: stepsPerNode*(len(was.Nodes)+len(is.Nodes)) + leastSteps,
	}
	for i := range max(len(was.Roots), len(is.Roots)) {
		c.path = nil
		if i > 0 {
			c.path = path{{name: fmt.Sprintf("(document %d)", i+1), index: isDocument}}
		}
		switch {
		case i >= len(is.Roots):
			c.report(Removed, text.Span{}, "is gone")
		case i >= len(was.Roots):
			c.report(Added, c.placeOf(is.Roots[i]), "is new")
		default:
			c.value(meaning.Of(was.Roots[i]), meaning.Of(is.Roots[i]), anyOrder)
		}
	}
	return c
}

// A pair of values is compared once, so without aliases the steps are fewer than the nodes. Two
// files that use aliases in different ways can make far more pairs, which is then an error.
const (
	stepsPerNode = 8
	leastSteps   = 1 << 20
)

type comparer struct {
	was, is *side
	path    path
	via     *syntax.Node // the place for differences, while they are in text that it only names

	outcomes  map[visit]outcome // for each pair of values that has been compared
	stepsLeft int
	found     []Difference
	getAtts   convertedGetAtts
	err       error
}

type visit struct {
	was, is meaning.Value
	mode    mode
}

// An outcome is what the comparison of one pair of values found.
type outcome struct {
	differs        bool
	convertsGetAtt bool
}

func (c *comparer) report(kind Kind, place text.Span, message string) {
	c.found = append(c.found, Difference{Span: place, Kind: kind, Path: c.path.String(), Message: message})
}

// spend reports whether the comparison may go on.
func (c *comparer) spend(steps int, at meaning.Value) bool {
	c.stepsLeft -= steps
	if c.stepsLeft < 0 && c.err == nil {
		c.err = c.is.ErrorAt(at.Head, text.Limit, "the two files use aliases too differently to be compared")
	}
	return c.err == nil
}

// value compares two values, either of which may be an alias. A difference in an
// anchor's value is reported once, and not again for each alias that both files have.
func (c *comparer) value(writtenWas, writtenIs meaning.Value, m mode) {
	was, is := c.was.Resolve(writtenWas), c.is.Resolve(writtenIs)
	if c.was.id(was, m) == c.is.id(is, m) || c.err != nil {
		return
	}
	wasAlias, isAlias := was != writtenWas, is != writtenIs
	changesAlias := wasAlias != isAlias || isAlias && writtenWas.Value != writtenIs.Value
	if changesAlias && isAlias && c.via == nil {
		c.via = writtenIs.Node
		defer func() { c.via = nil }()
	}
	v := visit{was: was, is: is, mode: m}
	switch known, isKnown := c.outcomes[v]; {
	case !isKnown:
		differences, getAtts := len(c.found), c.getAtts.anywhere
		c.unequal(was, is, m)
		c.outcomes[v] = outcome{differs: len(c.found) > differences, convertsGetAtt: c.getAtts.anywhere > getAtts}
	case known.differs && changesAlias:
		c.replace(Changed, was, is)
	case known.convertsGetAtt:
		// The anchor may be outside Resources, and this alias inside.
		c.noteConvertedGetAtt(writtenIs.Node)
	}
}

// unequal compares two values that are not written alike. They may still mean the same.
func (c *comparer) unequal(was, is meaning.Value, m mode) {
	before, after := was.Call(), is.Call()
	switch shape := is.Shape(); {
	case c.isRespelled(was, is):
		c.replace(Respelled, was, is)
	case shape != was.Shape(), shape == meaning.Foreign && was.Tag != is.Tag:
		c.replace(Changed, was, is)
	case before.Name != "" && after.Name != "" && before.Name != after.Name:
		c.replace(Changed, was, is)
	case shape == meaning.Foreign:
		c.value(was.Operand(), is.Operand(), m)
	case shape == meaning.List:
		c.lists(was, is, m)
	case shape == meaning.Map:
		c.maps(was, is, m)
	default:
		c.scalars(was, is)
	}
}

// isRespelled reports whether some style may turn one value into the other, in the places that both have.
func (c *comparer) isRespelled(was, is meaning.Value) bool {
	if c.was.isRewrittenAs(was, c.is, is) || c.is.isRewrittenAs(is, c.was, was) {
		return true
	}
	if !isUntaggedScalar(was) || !isUntaggedScalar(is) {
		return false
	}
	a, b := was.Scalar(), is.Scalar()
	return meaning.IsRetyped(a, b, c.was.Role(was.Node)) && meaning.IsRetyped(a, b, c.is.Role(is.Node))
}

// isRewrittenAs reports whether join is one that joins: sub may rewrite, and v in the other file gives the same string.
func (s *side) isRewrittenAs(join meaning.Value, other *side, v meaning.Value) bool {
	if _, ok := s.joins.Check(join); !ok || v.Call().Name == cfn.Join {
		return false
	}
	role := other.Role(v.Node)
	return role.AllowsSub && meaning.GivesSameString(join, v, role)
}

func isUntaggedScalar(v meaning.Value) bool {
	return v.Kind == syntax.Scalar && !v.Tagged && v.IsWhole()
}

func (c *comparer) replace(kind Kind, was, is meaning.Value) {
	c.report(kind, c.placeOf(is.Node), "was "+c.was.describe(was)+", is "+c.is.describe(is))
}

// placeOf returns the start of n, as far as the end of that line.
func (c *comparer) placeOf(n *syntax.Node) text.Span {
	if c.via != nil {
		n = c.via
	}
	return c.restOfLine(n.Head, n.End)
}

// restOfLine ends a span at a line break. It is kept short, since one line may hold the whole file.
func (c *comparer) restOfLine(start, end int) text.Span {
	line := cutShort(c.is.Body[start:max(start, end)], longestPlace)
	return text.Span{Start: start, End: start + lex.LineEnd(line, 0)}
}

const longestPlace = 200
