package syntax

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// An Entry is a key and its value in a block, with the comments that belong to them. Of
// the comments between two entries, the first ones belong to the entry above for as long as
// they are deeper than the keys, or are commented-out code. The rest belong to the one below.
//
//	  # why             ┐
//	  Orders:           │ ┐
//	    Type: A::B      │ ┘ Lines
//	    # Condition: C  │
//	#    DependsOn: D   ┘ Span
type Entry struct {
	text.Span  // whole lines, as Lines is
	Lines      text.Span
	Key, Value *Node
}

// Entries returns those of a block mapping, or nil unless each of its keys starts a line.
// The comments before a document's first entry are its header, and belong to no entry.
func (f *File) Entries(mapping *Node) []Entry {
	if mapping.Kind != Mapping || mapping.Form != Block {
		return nil
	}
	entries := make([]Entry, 0, len(mapping.Content)/2)
	done := f.AboveEntries(mapping)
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

// AboveEntries returns the start of the line below the key or the tag of a block, or that of a root's first line.
func (f *File) AboveEntries(n *Node) int {
	if n.Parent == nil {
		return lex.LineStart(f.Body, n.Start)
	}
	last := n.Indicator
	for property := range f.Properties(n) {
		last = property.End
	}
	return lex.NextLine(f.Body, last)
}

// EndOfComments returns the end of the comment lines from start on that would belong to the entry of
// value. If that is the last of its mapping, a comment must belong to the entries around it too.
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

// owns reports whether a comment below n, which stands in a block, belongs to it.
// That is also so for a commented-out item in the column of a flush list.
func (n *Node) owns(comment string, column int, isItem bool) bool {
	switch owner := n.Parent.Indent(); {
	case column == owner:
		return isItem && n.Kind == Sequence && n.Form == Block && n.Indent() == owner
	case column < owner:
		return strings.HasPrefix(comment, "#  ")
	}
	return true
}
