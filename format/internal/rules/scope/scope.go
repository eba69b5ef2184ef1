// Package scope decides which parts of a file the rules are allowed to edit.
//
// A [Scope] is the whole file except for the text that "# cfnfmt:" comments exempt. If the caller formats only some
// lines, a [Limit] restricts the Scope to those lines.
//
// [Lines] is a narrower scope for the rules that change white space. It excludes the places where white space affects
// parsing in unusual ways. It also finds the comments that other tools read, because each such comment must stay next
// to the line that it applies to.
package scope

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Scope is the part of one file that the rules are allowed to edit.
type Scope struct {
	exempt spanSet // the text that directives exempt from formatting
	limit  Limit
}

// Of returns the Scope of the file f. The Scope is the text inside the given limit, except for the text that
// "# cfnfmt:" directives exempt.
func Of(f *syntax.File, limit Limit) Scope {
	return Scope{exempt: merge(exemptByDirectives(f)), limit: limit}
}

// IsExempt reports whether a "# cfnfmt:" directive exempts the byte at the given offset from formatting.
func (s Scope) IsExempt(offset int) bool {
	return s.HasExempt(text.Span{Start: offset, End: offset + 1})
}

// HasExempt reports whether a "# cfnfmt:" directive exempts any byte of the given span from formatting.
func (s Scope) HasExempt(span text.Span) bool { return s.exempt.overlaps(span) }

// IsLimited reports whether the caller asked to format only a part of the file.
func (s Scope) IsLimited() bool { return s.limit.isSet }

// TouchesLimit reports whether the given span overlaps the part of the file that the caller asked to format.
func (s Scope) TouchesLimit(span text.Span) bool {
	return !s.limit.isSet || s.limit.spans.overlaps(span)
}

// IsWithinLimit reports whether the given span is entirely in the part of the file that the caller asked to format.
func (s Scope) IsWithinLimit(span text.Span) bool {
	return !s.limit.isSet || s.limit.spans.contains(span)
}

// A spanSet is a sorted list of spans. No two spans overlap or touch, which allows a binary search.
type spanSet []text.Span

// merge builds a spanSet from the given spans, and joins the spans that overlap or touch. It sorts the caller's slice
// in place.
func merge(all []text.Span) spanSet {
	slices.SortFunc(all, func(a, b text.Span) int { return cmp.Compare(a.Start, b.Start) })
	var merged spanSet
	for _, span := range all {
		if last := len(merged) - 1; last >= 0 && span.Start <= merged[last].End {
			merged[last].End = max(merged[last].End, span.End)
		} else {
			merged = append(merged, span)
		}
	}
	return merged
}

// overlaps reports whether any byte of the given span is in the set.
func (s spanSet) overlaps(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End > span.Start })
	return i < len(s) && s[i].Start < span.End
}

// contains reports whether the given span is entirely inside one of the set's spans. An empty span counts as inside
// even at the very start or end.
func (s spanSet) contains(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End >= span.End })
	return i < len(s) && s[i].Start <= span.Start
}
