package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// KeyOrder orders the keys of each parameter, resource and output. An entry moves
// with its comments, and the blank lines between entries stay where they are:
//
//	Properties: {}            # It holds orders.
//	                    →     Type: A::B
//	# It holds orders.
//	Type: A::B                Properties: {}
var KeyOrder = pass.Pass{IsWanted: ordersKeys, Run: func(f *pass.File) (edits []edit.Edit, _ error) {
	for _, root := range f.Roots {
		for _, section := range root.Pairs() {
			for _, mapping := range section.Pairs() {
				edits = appendOrdered(edits, f, mapping)
			}
		}
	}
	return edits, nil
}}

// SectionOrder is [KeyOrder] for the top level.
var SectionOrder = pass.Pass{IsWanted: ordersKeys, Run: func(f *pass.File) (edits []edit.Edit, _ error) {
	for _, root := range f.Roots {
		edits = appendOrdered(edits, f, root)
	}
	return edits, nil
}}

func ordersKeys(f *pass.File) bool { return f.Style.Order == style.OrderConventional }

func appendOrdered(edits []edit.Edit, f *pass.File, mapping *syntax.Node) []edit.Edit {
	order := f.Template().ConventionalOrder(mapping)
	if order == nil {
		return edits
	}
	ranks := ranksOf(mapping, order)
	if slices.IsSorted(ranks) {
		return edits
	}
	before := f.Entries(mapping)
	if before == nil || !mayMoveEntries(f, before) {
		return edits
	}
	rankOf := map[*syntax.Node]int{}
	for i, e := range before {
		rankOf[e.Key] = ranks[i]
	}
	after := slices.Clone(before)
	slices.SortStableFunc(after, func(a, b syntax.Entry) int { return cmp.Compare(rankOf[a.Key], rankOf[b.Key]) })
	if !keepsComments(f, after) || !keepsToolComments(f, before, after) {
		return edits
	}
	for before[0] == after[0] {
		before, after = before[1:], after[1:]
	}
	for last := len(before) - 1; before[last] == after[last]; last-- {
		before, after = before[:last], after[:last]
	}
	e := reorder(f, before, after)
	e.Message = "put " + text.Excerpt(after[0].Key.Value) + " before " + text.Excerpt(before[0].Key.Value)
	if !f.Lines().MayMove(e.Span) {
		return edits
	}
	return append(edits, e)
}

// ranksOf gives a key that is not listed the rank of the one before it, so that it stays directly after that.
func ranksOf(mapping *syntax.Node, order []string) []int {
	ranks := make([]int, 0, len(mapping.Content)/2)
	rank := -1
	for key := range mapping.Pairs() {
		if i := slices.Index(order, key.Value); i >= 0 {
			rank = i
		}
		ranks = append(ranks, rank)
	}
	return ranks
}

// mayMoveEntries reports whether no value, and no other tool, depends on the places of the entries.
func mayMoveEntries(f *pass.File, entries []syntax.Entry) bool {
	done := entries[0].Start
	for _, e := range entries {
		last := e.Value.Last()
		isBlock := last.Form == syntax.BlockScalar
		lacksBreak := !lex.EndsWithBreak(f.Body[:e.Lines.End])
		switch {
		case isBlock && (f.Header(last).KeepsTrailingLines() || !last.HasText() || lacksBreak && !f.Header(last).StripsFinalBreak()):
			return false // what follows the scalar is part of its value
		case f.Lines().IsExempt(e.Key.Head), f.Lines().IsExempt(e.End - 1):
			return false
		case e.Key.Form == syntax.Plain && scalar.IsPlaceholder(e.Key.Value, false), isForTools(f.Body[done:e.Key.Head]):
			return false
		}
		done = e.Lines.End
	}
	// The comments in the column of the keys may end what one inside the last entry began.
	end := entries[len(entries)-1].End
	for next := lex.SkipWhitespace(f.Body, end); strings.HasPrefix(f.Body[next:], "#"); next = lex.SkipWhitespace(f.Body, end) {
		indentation := f.Body[lex.LineStart(f.Body, next):next]
		if len(indentation) < entries[0].Key.Parent.Indent() && !strings.Contains(indentation, "\t") {
			break
		}
		end = lex.LineEnd(f.Body, next)
	}
	return !isForTools(f.Body[done:end])
}

// isForTools reports whether one of some comment lines is a directive, holds a
// placeholder, or is indented with a tab, which yaml.v3 allows after some values only.
func isForTools(comments string) bool {
	for _, line := range lex.Lines(comments) {
		indentation, comment, isComment := strings.Cut(line, "#")
		words := strings.TrimSpace(comment)
		if isComment && (strings.Contains(indentation, "\t") || scope.IsDirective(words) || scalar.IsPlaceholder(words, false)) {
			return true
		}
	}
	return false
}

// keepsComments reports whether each comment still belongs to its entry once they stand in this order.
func keepsComments(f *pass.File, entries []syntax.Entry) bool {
	for i, e := range entries[1:] {
		if f.EndOfComments(entries[i].Value, e.Start, false) != e.Start {
			return false
		}
	}
	last := entries[len(entries)-1]
	return f.EndOfComments(last.Value, last.Lines.End, true) >= last.End
}

// reorder returns the edit that puts each entry of after in the place of the same one of before.
func reorder(f *pass.File, before, after []syntax.Entry) edit.Edit {
	var out strings.Builder
	span := text.Span{Start: before[0].Start}
	if hasBanner := after[0].Start < after[0].Lines.Start; hasBanner && touchesHeader(f, before[0]) {
		out.WriteString(blankLineAt(f, span.Start)) // or the entry's comments would read as part of the header
	}
	for i, e := range after {
		lines := f.Slice(e.Span)
		isAboveText := e.End == e.Lines.End && e.Value.Last().Form == syntax.BlockScalar
		switch endsFile := !lex.EndsWithBreak(f.Slice(before[i].Span)); {
		case !lex.EndsWithBreak(lines):
			lines += f.Newline()
		case endsFile && !isAboveText:
			lines = strings.TrimSuffix(strings.TrimSuffix(lines, "\n"), "\r")
		}
		out.WriteString(lines)

		span.End = max(before[i].End, lex.LineStart(f.Body, lex.SkipWhitespace(f.Body, before[i].End)))
		if lex.SkipWhitespace(f.Body, span.End) == len(f.Body) {
			span.End = len(f.Body)
		}
		blankLines := f.Body[before[i].End:span.End]
		switch {
		case isAboveText && strings.Contains(blankLines, " "), strings.Contains(blankLines, "\t"):
			// Spaces could become part of the text, and yaml.v3 refuses a tab after most values.
			blankLines = withoutBlanks.Replace(blankLines)
		case i == len(after)-1:
			blankLines, span.End = "", before[i].End
		}
		out.WriteString(blankLines)
	}
	return edit.Edit{Span: span, Replacement: out.String(), Rule: style.KeyOrder}
}

// touchesHeader reports whether e is a document's first entry, and the line directly above it is a comment.
func touchesHeader(f *pass.File, e syntax.Entry) bool {
	if mapping := e.Key.Parent; mapping.Parent != nil || e.Key != mapping.Content[0] {
		return false
	}
	above := strings.TrimSuffix(strings.TrimSuffix(f.Body[:e.Start], "\n"), "\r")
	return strings.HasPrefix(strings.TrimLeft(above[lex.LineStart(above, len(above)):], lex.Blanks), "#")
}

var withoutBlanks = strings.NewReplacer(" ", "", "\t", "")
