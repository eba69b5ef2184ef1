package source

import (
	"iter"
	"strings"

	"gopkg.in/yaml.v3"
)

// A Comment runs from its # to the end of the line.
type Comment struct {
	Span
	LineStart int
	OwnLine   bool
}

// Comments yields the file's comments in order. They come from the bytes between
// scalars: the tree does not say where a comment is.
func (f *File) Comments() iter.Seq[Comment] {
	return func(yield func(Comment) bool) {
		gap := 0
		scan := func(end int) bool {
			for {
				n := strings.IndexByte(f.Body[gap:end], '#')
				if n < 0 {
					return true
				}
				start := gap + n
				gap = lineEnd(f.Body, start)
				line := len(strings.TrimRightFunc(f.Body[:start], func(r rune) bool { return !strings.ContainsRune(breaks, r) }))
				if !yield(Comment{Span{start, gap}, line, strings.Trim(f.Body[line:start], blanks) == ""}) {
					return false
				}
			}
		}
		for _, s := range f.Scalars {
			if s.Form == Empty {
				continue
			}
			end := s.Start
			if s.Form == Block {
				end = lineEnd(f.Body, s.Start) // the header may have a comment
			}
			if !scan(end) {
				return
			}
			gap = s.End
		}
		scan(len(f.Body))
	}
}

// EntriesAfter returns spans that hold the scalars of the mapping entry or list
// item after each of the comments, which must be in order.
func (f *File) EntriesAfter(comments []Comment) []Span {
	e := entryFinder{file: f, cursor: cursor{text: f.Body}}
	token := 0
	for _, c := range comments {
		if c.End > token {
			token = nextToken(f.Body, c.End)
			e.tokens = append(e.tokens, token)
		}
	}
	for _, document := range f.Documents {
		e.visit(document)
	}
	return e.entries
}

type entryFinder struct {
	file    *File
	cursor  cursor
	tokens  []int // the first token after each comment that awaits its entry
	scalars int   // how many have been passed
	entries []Span
}

func (e *entryFinder) visit(n *yaml.Node) {
	if n.Kind == yaml.ScalarNode {
		e.scalars++
	}
	for i := 0; i < len(n.Content); i++ {
		if !e.startsEntry(n, i) {
			e.visit(n.Content[i])
			continue
		}
		start := e.tokens[0]
		e.scalars += countScalars(n.Content[i])
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			i++
			e.scalars += countScalars(n.Content[i])
		}
		end := e.cursor.offset
		if e.scalars > 0 {
			end = max(end, e.file.Scalars[e.scalars-1].End)
		}
		e.entries = append(e.entries, Span{start, end})
		for len(e.tokens) > 0 && e.tokens[0] <= max(end-1, e.cursor.offset) {
			e.tokens = e.tokens[1:]
		}
	}
}

// startsEntry reports whether child i of parent is what the waiting comment stands before.
func (e *entryFinder) startsEntry(parent *yaml.Node, i int) bool {
	n := parent.Content[i]
	isItem := parent.Kind == yaml.SequenceNode
	if len(e.tokens) == 0 || n.Kind == yaml.ScalarNode && formOf(n) == Empty && !isItem {
		return false
	}
	start := e.cursor.seek(n)
	if len(n.Content) > 0 && n.Style&yaml.FlowStyle == 0 {
		// A block collection is meant whole only if its dash follows the comment.
		return isItem && start > e.tokens[0]
	}
	return start >= e.tokens[0]
}
