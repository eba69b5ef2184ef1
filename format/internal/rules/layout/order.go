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

// KeyOrder sorts the keys of each parameter, resource and output into the conventional order, except that the keys in
// the style's ParameterOrder come first in a parameter. An entry moves together with its comments, and the blank lines
// between entries stay where they are:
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

// SectionOrder sorts the template's top-level sections into the conventional order, in the same way as [KeyOrder]. It
// is a separate pass because its edits would overlap the edits that KeyOrder makes inside the sections.
var SectionOrder = pass.Pass{IsWanted: ordersKeys, Run: func(f *pass.File) (edits []edit.Edit, _ error) {
	for _, root := range f.Roots {
		edits = appendOrdered(edits, f, root)
	}
	return edits, nil
}}

func ordersKeys(f *pass.File) bool { return f.Style.Order == style.OrderConventional }

// appendOrdered appends the edit that sorts the entries of mapping. It appends nothing if the mapping has no
// conventional order, is already sorted, or cannot be sorted safely.
func appendOrdered(edits []edit.Edit, f *pass.File, mapping *syntax.Node) []edit.Edit {
	order := f.Template().ConventionalOrder(mapping)
	if order == nil {
		return edits
	}
	if mapping.Parent != nil && f.KeyOf(mapping.Parent) == "Parameters" {
		// These keys are then listed twice, and their first position is the one that counts.
		order = slices.Concat(f.Style.ParameterOrder, order)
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
	if !keepsCommentOwners(f, after) || !keepsToolComments(f, before, after) {
		return edits
	}
	// Keep the edit small: leave out the entries at either end that are already in the right place.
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

// ranksOf returns, for each key of mapping, the key's index in order. A key that is not listed in order gets the rank
// of the key before it, so a stable sort moves the two together.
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

// mayMoveEntries reports whether the entries of a mapping can be reordered without changing a value, and without
// disturbing a directive or a placeholder.
func mayMoveEntries(f *pass.File, entries []syntax.Entry) bool {
	done := entries[0].Start
	for _, e := range entries {
		last := e.Value.Last()
		isBlock := last.Form == syntax.BlockScalar
		lacksBreak := !lex.EndsWithBreak(f.Body[:e.Lines.End])
		switch {
		case isBlock && (f.Header(last).KeepsTrailingLines() || !last.HasText()),
			isBlock && lacksBreak && !f.Header(last).StripsFinalBreak():
			// The value of this block scalar depends on the lines after it, which a move would change.
			return false
		case f.Lines().IsExempt(e.Key.Head), f.Lines().IsExempt(e.End - 1):
			return false
		case e.Key.Form == syntax.Plain && scalar.IsPlaceholder(e.Key.Value, false),
			hasUnmovableComment(f.Body[done:e.Key.Head]):
			return false
		}
		done = e.Lines.End
	}
	// Also check the comments below the last entry, as long as they are indented at least as far as the keys. A "#
	// cfnfmt: on" there may close a region that was opened inside the last entry.
	end := entries[len(entries)-1].End
	next := lex.SkipWhitespace(f.Body, end)
	for strings.HasPrefix(f.Body[next:], "#") {
		indentation := f.Body[lex.LineStart(f.Body, next):next]
		if len(indentation) < entries[0].Key.Parent.Indent() && !strings.Contains(indentation, "\t") {
			break
		}
		end = lex.LineEnd(f.Body, next)
		next = lex.SkipWhitespace(f.Body, end)
	}
	return !hasUnmovableComment(f.Body[done:end])
}

// hasUnmovableComment reports whether any of the given lines is a comment whose position matters. That is a directive,
// a comment that contains a placeholder, or a comment that is indented with a tab, which yaml.v3 accepts only after
// some kinds of value.
func hasUnmovableComment(comments string) bool {
	for _, line := range lex.Lines(comments) {
		indentation, comment, isComment := strings.Cut(line, "#")
		words := strings.TrimSpace(comment)
		hasTab := strings.Contains(indentation, "\t")
		if isComment && (hasTab || scope.IsDirective(words) || scalar.IsPlaceholder(words, false)) {
			return true
		}
	}
	return false
}

// keepsCommentOwners reports whether every comment would still belong to the same entry if the entries were written in
// the given order. For example, "# - item" above a key would become part of a list that is moved above it.
func keepsCommentOwners(f *pass.File, entries []syntax.Entry) bool {
	for i, e := range entries[1:] {
		if f.EndOfComments(entries[i].Value, e.Start, false) != e.Start {
			return false
		}
	}
	last := entries[len(entries)-1]
	return f.EndOfComments(last.Value, last.Lines.End, true) >= last.End
}

// reorder returns the edit that replaces each entry of before with the entry at the same index of after. The blank
// lines between the entries stay where they are.
func reorder(f *pass.File, before, after []syntax.Entry) edit.Edit {
	var out strings.Builder
	span := text.Span{Start: before[0].Start}
	if hasComments := after[0].Start < after[0].Lines.Start; hasComments && isDirectlyBelowHeader(f, before[0]) {
		// Without a blank line, the comments above the new first entry would look like part of the file's header.
		out.WriteString(blankLineAt(f, span.Start))
	}
	for i, e := range after {
		lines := f.Slice(e.Span)
		endsInBlockScalar := e.End == e.Lines.End && e.Value.Last().Form == syntax.BlockScalar
		switch endsFile := !lex.EndsWithBreak(f.Slice(before[i].Span)); {
		case !lex.EndsWithBreak(lines):
			lines += f.Newline()
		case endsFile && !endsInBlockScalar:
			lines = strings.TrimSuffix(strings.TrimSuffix(lines, "\n"), "\r")
		}
		out.WriteString(lines)

		span.End = max(before[i].End, lex.LineStart(f.Body, lex.SkipWhitespace(f.Body, before[i].End)))
		if lex.SkipWhitespace(f.Body, span.End) == len(f.Body) {
			span.End = len(f.Body)
		}
		blankLines := f.Body[before[i].End:span.End]
		switch {
		case endsInBlockScalar && strings.Contains(blankLines, " "), strings.Contains(blankLines, "\t"):
			// Empty the blank lines. Their spaces could become part of the block scalar that is now above them, and
			// yaml.v3 rejects a tab after most kinds of value.
			blankLines = withoutBlanks.Replace(blankLines)
		case i == len(after)-1:
			blankLines, span.End = "", before[i].End
		}
		out.WriteString(blankLines)
	}
	return edit.Edit{Span: span, Replacement: out.String(), Rule: style.KeyOrder}
}

// isDirectlyBelowHeader reports whether e is a document's first entry, and the line directly above it is a comment. The
// comments above the first entry are the file's header, and never move.
func isDirectlyBelowHeader(f *pass.File, e syntax.Entry) bool {
	if mapping := e.Key.Parent; mapping.Parent != nil || e.Key != mapping.Content[0] {
		return false
	}
	above := strings.TrimSuffix(strings.TrimSuffix(f.Body[:e.Start], "\n"), "\r")
	return strings.HasPrefix(strings.TrimLeft(above[lex.LineStart(above, len(above)):], lex.Blanks), "#")
}

var withoutBlanks = strings.NewReplacer(" ", "", "\t", "")
