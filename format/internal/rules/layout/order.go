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

// KeyOrder is the pass that sorts the keys of each parameter, resource and output into the conventional order. In a
// parameter, any keys that the style lists in ParameterOrder come first. An entry moves together with its comments, and
// the blank lines between entries stay where they are:
//
//	before              | after
//	Properties: {}      | # About the type.
//	                    | Type: A::B
//	# About the type.   |
//	Type: A::B          | Properties: {}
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

// SectionOrder is the pass that sorts the template's top-level sections into the conventional order. It works in the
// same way as [KeyOrder]. The two passes are separate because an edit that moves a section would overlap the edits
// inside that section.
var SectionOrder = pass.Pass{IsWanted: ordersKeys, Run: func(f *pass.File) (edits []edit.Edit, _ error) {
	for _, root := range f.Roots {
		edits = appendOrdered(edits, f, root)
	}
	return edits, nil
}}

func ordersKeys(f *pass.File) bool { return f.Style.Order == style.OrderConventional }

// appendOrdered appends the edit that sorts the entries of the given mapping. It appends nothing if the mapping has no
// conventional order, is already sorted, or cannot be sorted safely.
func appendOrdered(edits []edit.Edit, f *pass.File, mapping *syntax.Node) []edit.Edit {
	order := f.Template().ConventionalOrder(mapping)
	if order == nil {
		return edits
	}
	if mapping.Parent != nil && f.KeyOf(mapping.Parent) == "Parameters" {
		// Put the keys from the style's ParameterOrder first. A key can then appear twice in the list, which is
		// harmless because only its first position counts.
		order = slices.Concat(f.Style.ParameterOrder, order)
	}
	ranks := ranksOf(mapping, order)
	if slices.IsSorted(ranks) {
		return edits
	}
	oldOrder := f.Entries(mapping)
	if oldOrder == nil || !mayMoveEntries(f, oldOrder) {
		return edits
	}
	rankOf := map[*syntax.Node]int{}
	for i, e := range oldOrder {
		rankOf[e.Key] = ranks[i]
	}
	newOrder := slices.Clone(oldOrder)
	slices.SortStableFunc(newOrder, func(a, b syntax.Entry) int { return cmp.Compare(rankOf[a.Key], rankOf[b.Key]) })
	if !keepsCommentOwners(f, newOrder) || !keepsToolComments(f, oldOrder, newOrder) {
		return edits
	}
	// Keep the edit small: leave out the entries at either end that are already in the right place.
	for oldOrder[0] == newOrder[0] {
		oldOrder, newOrder = oldOrder[1:], newOrder[1:]
	}
	for last := len(oldOrder) - 1; oldOrder[last] == newOrder[last]; last-- {
		oldOrder, newOrder = oldOrder[:last], newOrder[:last]
	}
	e := reorder(f, oldOrder, newOrder)
	e.Message = "put " + text.Excerpt(newOrder[0].Key.Value) + " before " + text.Excerpt(oldOrder[0].Key.Value)
	if !f.Lines().MayMove(e.Span) {
		return edits
	}
	return append(edits, e)
}

// ranksOf returns a sort rank for each key of the mapping. The rank is the key's index in the given list of key names.
// A key that is not in the list gets the same rank as the previous key, so a stable sort keeps those two keys together.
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

// mayMoveEntries reports whether it is safe to reorder the entries of a mapping. Reordering must not change a value,
// and must not disturb a "# cfnfmt:" directive or another tool's placeholder.
func mayMoveEntries(f *pass.File, entries []syntax.Entry) bool {
	done := entries[0].Start
	for _, e := range entries {
		last := e.Value.LastWritten()
		isBlock := last.Form == syntax.BlockScalar
		lacksBreak := !lex.EndsWithBreak(f.Body[:e.Lines.End])
		switch {
		case isBlock && (f.Header(last).KeepsTrailingLines() || !last.HasText()),
			isBlock && lacksBreak && !f.Header(last).StripsFinalBreak():
			// The value of this block scalar depends on the lines below it, so moving the entry could change the value.
			return false
		case f.Lines().IsExempt(e.Key.Head), f.Lines().IsExempt(e.End - 1):
			return false
		case e.Key.Form == syntax.Plain && scalar.IsPlaceholder(e.Key.Value, false),
			hasUnmovableComment(f.Body[done:e.Key.Head]):
			return false
		}
		done = e.Lines.End
	}
	// Also check the comments below the last entry. The entry might contain a "# cfnfmt: off" whose matching "# cfnfmt:
	// on" is below it, and moving the entry would separate the two. Stop at the first comment that is indented less
	// than the keys.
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

// hasUnmovableComment reports whether the given lines include a comment whose position matters. There are three kinds:
//   - A "# cfnfmt:" directive, or another tool's comment about the next line.
//   - A comment that contains another tool's placeholder.
//   - A comment that is indented with a tab. The yaml.v3 parser accepts the tab only after some kinds of value.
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
// the given order. Here sorting would make the comment above Properties look like a commented-out item of DependsOn:
//
//	before          | after
//	# - old         | DependsOn:
//	Properties: {}  | - Queue
//	DependsOn:      | # - old
//	- Queue         | Properties: {}
func keepsCommentOwners(f *pass.File, entries []syntax.Entry) bool {
	for i, e := range entries[1:] {
		if f.EndOfComments(entries[i].Value, e.Start, false) != e.Start {
			return false
		}
	}
	last := entries[len(entries)-1]
	return f.EndOfComments(last.Value, last.Lines.End, true) >= last.End
}

// reorder returns the edit that rearranges a mapping's entries from oldOrder into newOrder. The blank lines between the
// entries stay where they are.
func reorder(f *pass.File, oldOrder, newOrder []syntax.Entry) edit.Edit {
	var out strings.Builder
	span := text.Span{Start: oldOrder[0].Start}
	hasComments := newOrder[0].Start < newOrder[0].Lines.Start
	if hasComments && isDirectlyBelowHeader(f, oldOrder[0]) {
		// The entry that moves to the top has comments above it. Add a blank line, so that they do not look like part
		// of the header comment at the top of the file.
		out.WriteString(blankLineAt(f, span.Start))
	}
	for i, e := range newOrder {
		lines := f.Slice(e.Span)
		endsInBlockScalar := e.End == e.Lines.End && e.Value.LastWritten().Form == syntax.BlockScalar
		switch endsFile := !lex.EndsWithBreak(f.Slice(oldOrder[i].Span)); {
		case !lex.EndsWithBreak(lines):
			lines += f.Newline()
		case endsFile && !endsInBlockScalar:
			lines = strings.TrimSuffix(strings.TrimSuffix(lines, "\n"), "\r")
		}
		out.WriteString(lines)

		span.End = max(oldOrder[i].End, lex.LineStart(f.Body, lex.SkipWhitespace(f.Body, oldOrder[i].End)))
		if lex.SkipWhitespace(f.Body, span.End) == len(f.Body) {
			span.End = len(f.Body)
		}
		blankLines := f.Body[oldOrder[i].End:span.End]
		switch {
		case endsInBlockScalar && strings.Contains(blankLines, " "), strings.Contains(blankLines, "\t"):
			// Remove the spaces and tabs from the blank lines. Spaces could become part of a block scalar that is now
			// above them, and the yaml.v3 parser rejects a tab after most kinds of value.
			blankLines = withoutBlanks.Replace(blankLines)
		case i == len(newOrder)-1:
			blankLines, span.End = "", oldOrder[i].End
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
