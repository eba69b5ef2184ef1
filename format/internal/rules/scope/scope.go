// Package scope says which text the rules may touch: what no directive covers,
// and of that, if the caller limits it, only some lines. It also finds
// the comments that other tools read, whose neighbouring lines must stay.
package scope

import (
	"cmp"
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A Scope is the text of one file that the rules may touch.
type Scope struct {
	exempt spans
	limit  Limit
}

// Of returns the scope that the directives in f leave of limit.
func Of(f *syntax.File, limit Limit) Scope {
	return Scope{exempt: merge(exemptByDirectives(f)), limit: limit}
}

// IsExempt reports whether a directive exempts the byte at offset.
func (s Scope) IsExempt(offset int) bool {
	return s.HasExempt(text.Span{Start: offset, End: offset + 1})
}

// HasExempt reports whether a directive exempts any byte of span.
func (s Scope) HasExempt(span text.Span) bool { return s.exempt.overlap(span) }

// TouchesLimit reports whether any byte of span is within the limit.
func (s Scope) TouchesLimit(span text.Span) bool {
	return !s.limit.isSet || s.limit.spans.overlap(span)
}

// IsWithinLimit reports whether all of span is within the limit.
func (s Scope) IsWithinLimit(span text.Span) bool { return !s.limit.isSet || s.limit.spans.hold(span) }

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

// hold reports whether all of span is in s. An empty span may stand at an end.
func (s spans) hold(span text.Span) bool {
	i := sort.Search(len(s), func(i int) bool { return s[i].End >= span.End })
	return i < len(s) && s[i].Start <= span.Start
}
