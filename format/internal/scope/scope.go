// Package scope says which text the rules may touch: all that no directive covers.
package scope

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A Scope is the text of one file that the rules may touch.
type Scope struct {
	covered spans
}

// Of returns the scope that the directives in f leave.
func Of(f *syntax.File) Scope { return Scope{covered: merge(coveredByDirectives(f))} }

// Covers reports whether a directive exempts the byte at offset.
func (s Scope) Covers(offset int) bool {
	return s.covered.overlap(text.Span{Start: offset, End: offset + 1})
}

// spans are in order, and no two of them overlap or touch.
type spans []text.Span

func merge(all []text.Span) spans {
	slices.SortFunc(all, func(a, b text.Span) int { return cmp.Compare(a.Start, b.Start) })
	var merged spans
	for _, span := range all {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// overlap reports whether any byte of span is in s.
func (s spans) overlap(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End > span.Start })
	return i < len(s) && s[i].Start < span.End
}
