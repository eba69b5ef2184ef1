// Package scope decides which parts of a file the rules may edit.
//
// A [Scope] is the whole file, less the text that "# cfnfmt:" directives exempt, and less the text outside the [Limit]
// if the caller formats only some lines. [Lines] narrows a Scope for the rules that change white space: it excludes the
// places where white space affects parsing in unusual ways, and it finds the comments that other tools read, which must
// stay next to their lines.
package scope

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Scope is the part of one file that the rules may edit.
type Scope struct {
	exempt spanSet // the text that directives exempt from formatting
	limit  Limit
}

// Of returns the scope of f: the text that is within limit and that no directive in f exempts.
func Of(f *syntax.File, limit Limit) Scope {
	return Scope{exempt: merge(exemptByDirectives(f)), limit: limit}
}

// IsExempt reports whether a directive exempts the byte at offset.
func (s Scope) IsExempt(offset int) bool {
	return s.HasExempt(text.Span{Start: offset, End: offset + 1})
}

// HasExempt reports whether a directive exempts any byte of span.
func (s Scope) HasExempt(span text.Span) bool { return s.exempt.overlaps(span) }

// TouchesLimit reports whether any byte of span is in the part of the file that the caller asked to format.
func (s Scope) TouchesLimit(span text.Span) bool {
	return !s.limit.isSet || s.limit.spans.overlaps(span)
}

// IsWithinLimit reports whether all of span is in the part of the file that the caller asked to format.
func (s Scope) IsWithinLimit(span text.Span) bool {
	return !s.limit.isSet || s.limit.spans.contains(span)
}

// A spanSet is a sorted list of spans in which no two spans overlap or touch, so that it can be binary searched.
type spanSet []text.Span

// merge returns the set of the given spans, joining spans that overlap or touch. It sorts its argument in place.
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

// overlaps reports whether any byte of span is in s.
func (s spanSet) overlaps(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End > span.Start })
	return i < len(s) && s[i].Start < span.End
}

// contains reports whether all of span is in s. An empty span at the start or end of a span in s counts as inside.
func (s spanSet) contains(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End >= span.End })
	return i < len(s) && s[i].Start <= span.Start
}
