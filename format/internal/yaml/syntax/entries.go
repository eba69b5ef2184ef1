package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// An Entry is a key and its value in a block mapping, with the comments that belong to them.
//
// The comments between two entries are divided as follows. The first comments belong to the entry above, for as long as
// they are indented deeper than the keys or look like commented-out code. The rest belong to the entry below.
//
//	  # why             ┐
//	  Orders:           │ ┐
//	    Type: A::B      │ ┘ Lines
//	    # Condition: C  │
//	#    DependsOn: D   ┘ Span
type Entry struct {
	text.Span            // the whole lines of the entry, with the comments above and below it
	Lines      text.Span // the whole lines of the key and the value only
	Key, Value *Node
}

// Entries returns the entries of a block mapping. It returns nil for any other node, and for a mapping with a key that
// is not first on its line, as in "- Key: a". The comments before a document's first entry are the header of the
// document, and belong to no entry.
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

// EntriesStart returns the offset where the entries of the block collection n may begin, including the comments above
// its first entry. That is the start of the line below the key, dash, tag or anchor that precedes n. For the root of a
// document, it is the start of the first entry's own line.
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

// EndOfComments scans the comment lines that begin at the offset start, and returns the end of the last line that would
// belong to the entry of value (see [Entry]). It returns start if no line would.
//
// isLast says whether value is the last value of its mapping. A comment below the last value is also below the
// enclosing entries that end there, so the comment must belong to each of those entries too.
func (f *File) EndOfComments(value *Node, start int, isLast bool) int {
	inItem := false
	for {
		first := lex.SkipWhitespace(f.Body, start)
		if !strings.HasPrefix(f.Body[first:], "#") {
			return start
		}
		comment, column := f.Body[first:lex.LineEnd(f.Body, first)], lex.Column(f.Body, first)
		inItem = lex.IsCommentedItem(comment, inItem)
		belongs := value.owns(comment, column, inItem)
		for n, endsParent := value.Parent, isLast; belongs && endsParent && n.Parent != nil; n = n.Parent {
			belongs = n.owns(comment, column, inItem)
			endsParent = n == n.Parent.Content[len(n.Parent.Content)-1]
		}
		if !belongs {
			return start
		}
		start = lex.NextLine(f.Body, first)
	}
}

// owns reports whether a comment below n belongs to n, which is a value in a block collection. The comment starts at
// column, and isItem says whether it is a commented-out list item. These three comments belong to the value of Tags:
//
//	  Tags:
//	  - a
//	    # indented deeper than the key
//	  # - a commented-out item of a list whose dashes line up with the key
//	#    code that was commented out with a # further left, so two or more spaces follow the #
func (n *Node) owns(comment string, column int, isItem bool) bool {
	switch owner := n.Parent.Indent(); {
	case column == owner:
		return isItem && n.Kind == Sequence && n.Form == Block && n.Indent() == owner
	case column < owner:
		return strings.HasPrefix(comment, "#  ")
	}
	return true
}
