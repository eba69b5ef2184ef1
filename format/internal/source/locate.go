package source

import (
	"strings"

	"gopkg.in/yaml.v3"
)

// A Form is the way that a scalar is written.
type Form uint8

// The forms.
const (
	Empty Form = iota // plain, with no text
	Plain
	SingleQuoted
	DoubleQuoted
	Block
)

// A Scalar is a scalar node and the bytes that spell it: quotes and a block
// header included, tag and anchor excluded.
type Scalar struct {
	Span
	Node   *yaml.Node
	Form   Form
	Tagged bool // by any tag, unless Empty; yaml.v3 does not record a lone !
	InFlow bool // inside [ ] or { }
	Repair bool // plain, but needs quotes to parse as a scalar

	isKey        bool
	inComplexKey bool
	disputed     bool // YAML 1.2 may take it for part of another scalar
	nodeStart    int  // of the tag or anchor, if there is one
}

type locator struct {
	file   *File
	cursor cursor
	end    int // of the last scalar
}

// locate fills f.Scalars. input is what the documents were parsed from.
func (f *File) locate(input string) error {
	count := 0
	for _, document := range f.Documents {
		count += countScalars(document)
	}
	f.Scalars = make([]Scalar, 0, count)
	l := locator{file: f, cursor: cursor{text: input}}
	for _, document := range f.Documents {
		if err := l.visit(document, Scalar{}, 0); err != nil {
			return err
		}
	}
	f.markDisputed()
	return nil
}

func countScalars(n *yaml.Node) int {
	if n.Kind == yaml.ScalarNode {
		return 1
	}
	count := 0
	for _, child := range n.Content {
		count += countScalars(child)
	}
	return count
}

// visit never follows an alias. context holds the flags that n's place gives a scalar.
func (l *locator) visit(n *yaml.Node, context Scalar, depth int) error {
	switch n.Kind {
	case yaml.ScalarNode:
		l.file.Scalars = append(l.file.Scalars, l.scalar(n, context))
		return nil
	case yaml.MappingNode, yaml.SequenceNode:
		if depth > MaxDepth {
			return l.file.tooDeep(l.cursor.seek(n))
		}
		context.InFlow = n.Style&yaml.FlowStyle != 0
		context.inComplexKey = context.inComplexKey || context.isKey
		l.file.hasComplexKey = l.file.hasComplexKey || context.isKey
	}
	for i, child := range n.Content {
		context.isKey = n.Kind == yaml.MappingNode && i%2 == 0
		if err := l.visit(child, context, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (l *locator) scalar(n *yaml.Node, s Scalar) Scalar {
	s.Node, s.Form = n, formOf(n)
	if s.Form == Empty {
		// yaml.v3's position for it is unreliable.
		s.Span = Span{l.end, l.end}
		return s
	}
	text := l.cursor.text
	s.nodeStart = l.cursor.seek(n)
	s.Start, s.Tagged = skipProperties(text, s.nodeStart)
	switch s.Form {
	case SingleQuoted, DoubleQuoted:
		s.End = closingQuote(text, s.Start) + 1
	case Block:
		s.End = skipValue(text, lineEnd(text, s.Start), n.Value)
	default:
		if s.End = s.Start + len(n.Value); !strings.HasPrefix(text[s.Start:], n.Value) {
			s.End = skipValue(text, s.Start, n.Value)
		}
	}
	l.end = s.End
	return s
}

func formOf(n *yaml.Node) Form {
	switch {
	case n.Style&yaml.SingleQuotedStyle != 0:
		return SingleQuoted
	case n.Style&yaml.DoubleQuotedStyle != 0:
		return DoubleQuoted
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return Block
	case n.Value == "":
		return Empty
	}
	return Plain
}

// skipProperties returns where the content of the node at i starts.
func skipProperties(text string, i int) (start int, tagged bool) {
	for {
		switch text[i] {
		case '!':
			for tagged = true; !endsToken(text, i); {
				i++
			}
		case '&':
			for i++; isNameByte(text[i]); {
				i++
			}
		default:
			return i, tagged
		}
		i = nextToken(text, i)
	}
}

func closingQuote(text string, open int) int {
	quote := text[open]
	for i := open + 1; ; i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i
		}
	}
}

// skipValue returns the end of the plain or block text that starts at i.
// Folding touches white space alone, so the other bytes of value and text pair up.
func skipValue(text string, i int, value string) int {
	for v := skipWhite(value, 0); v < len(value); v = skipWhite(value, v) {
		i = skipWhite(text, i)
		for i, v = i+1, v+1; v < len(value) && value[v] > ' ' && !mayBreak[value[v]]; {
			i, v = i+1, v+1
		}
	}
	return i
}
