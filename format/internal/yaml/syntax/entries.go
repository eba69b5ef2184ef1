package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// An Entry is a key and its value in a block mapping, together with their comments. These five lines are one Entry:
//
//	YAML                │ covered by
//	────────────────────┼───────────────
//	  # why             │ Span
//	  Orders:           │ Span and Lines
//	    Type: A::B      │ Span and Lines
//	    # Condition: C  │ Span
//	#    DependsOn: D   │ Span
//
// The comments below a value belong to its entry for as long as they are indented deeper than the key, or look like
// commented-out code (see [Node.owns]). The remaining comments belong to the next entry.
type Entry struct {
	text.Span            // all the lines of the entry, including the comments above and below it
	Lines      text.Span // only the lines from the key to the end of the value
	Key, Value *Node
}

// Entries returns the entries of a block mapping, or nil for any other node. It also returns nil if a key is not the
// first thing on its line, as in "- Key: a".
//
// The comments above a document's first entry are the header of the document, and belong to no entry.
func (f *File) Entries(mapping *Node) []Entry {
	if mapping.Kind != Mapping || mapping.Form != Block {
		return nil
	}
	entries := make([]Entry, 0, len(mapping.Content)/2)
	done := f.EntriesStart(mapping)
	for key, value := range mapping.Pairs() {
		keyLine := lex.LineStart(f.Body, key.Head)
		if lex.SkipBlanks(f.Body, keyLine) != key.Head {
			return nil
		}
		e := Entry{Key: key, Value: value, Lines: text.Span{Start: keyLine, End: value.End}}
		if !lex.EndsWithBreak(f.Body[:value.End]) {
			e.Lines.End = lex.NextLine(f.Body, value.End)
		}
		e.Start = lex.LineStart(f.Body, lex.SkipWhitespace(f.Body, done))
		e.End = f.EndOfComments(value, e.Lines.End, value == mapping.Content[len(mapping.Content)-1])
		entries = append(entries, e)
		done = e.End
	}
	return entries
}

// EntriesStart returns the offset where the entries of the block collection n begin, including any comments and blank
// lines above the first entry. That is the start of the line below the collection's key, dash, tag or anchor.
//
// For the root of a document, it is the start of the first entry's own line, because the comments above that line are
// the document's header.
func (f *File) EntriesStart(n *Node) int {
	if n.Parent == nil {
		return lex.LineStart(f.Body, n.Start)
	}
	last := n.Indicator
	for property := range f.Properties(n) {
		last = property.End
	}
	return lex.NextLine(f.Body, last)
}

// EndOfComments finds the end of the comments that belong to a value (see [Entry]). It reads comment lines from
// startOffset, and returns the offset after the last one that belongs. If none belongs, it returns startOffset.
//
// startOffset is usually the line below the value. The rule that sorts keys also passes the start of another entry.
// That tells the rule whether the value would take over that entry's comments if it were moved directly above them.
//
// isLast says whether the value is the last in its mapping. A comment below such a value is also below the whole
// mapping, and might be about the entry that follows the mapping. So the comment counts only if it belongs to the
// value, to the mapping, and to every outer collection that ends with the value.
func (f *File) EndOfComments(value *Node, startOffset int, isLast bool) int {
	inItem := false
	for {
		first := lex.SkipWhitespace(f.Body, startOffset)
		if !strings.HasPrefix(f.Body[first:], "#") {
			return startOffset
		}
		comment, column := f.Body[first:lex.LineEnd(f.Body, first)], lex.Column(f.Body, first)
		inItem = lex.IsCommentedItem(comment, inItem)
		belongs := value.owns(comment, column, inItem)
		for n, endsParent := value.Parent, isLast; belongs && endsParent && n.Parent != nil; n = n.Parent {
			belongs = n.owns(comment, column, inItem)
			endsParent = n == n.Parent.Content[len(n.Parent.Content)-1]
		}
		if !belongs {
			return startOffset
		}
		startOffset = lex.NextLine(f.Body, first)
	}
}

// owns reports whether a comment below the value n belongs to n, and not to the next entry. The parent of n must be a
// block collection. The comment starts at the given column, and isItem says whether the comment is a commented-out list
// item. A comment belongs to n in three cases, shown here for the value of Tags:
//
//	  Tags:
//	  - a
//	    # Case 1: the # is to the right of the key.
//	  # - Case 2: a commented-out item. The # lines up with the key, and so do the list's dashes.
//	#    Case 3: commented-out code. The # is to the left of the key, and two or more spaces follow it.
func (n *Node) owns(comment string, column int, isItem bool) bool {
	switch owner := n.Parent.Indent(); {
	case column == owner:
		return isItem && n.Kind == Sequence && n.Form == Block && n.Indent() == owner
	case column < owner:
		return strings.HasPrefix(comment, "#  ")
	}
	return true
}
