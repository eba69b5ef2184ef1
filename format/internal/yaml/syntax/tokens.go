package syntax

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
)

// A TokenKind is the syntactic category of a token, such as a comma or a comment.
type TokenKind uint8

// The kinds of token.
const (
	Leaf        TokenKind = iota // a plain scalar, a quoted scalar or an alias
	BlockHeader                  // the header of a block scalar, such as | or >2-
	BlockText                    // the lines below a block scalar's header; an empty scalar has no such token
	Property                     // a tag or an anchor
	Dash
	Question
	Colon
	Comma
	Open  // [ or {
	Close // ] or }
	Comment
	Marker // a document marker (--- or ...), or a %YAML or %TAG line
)

// A Token is one lexical element of a file, such as a scalar, a tag, a bracket or a comment.
type Token struct {
	text.Span
	// Node is the node that the token belongs to. A dash, "?" or colon belongs to the node that it introduces. A comma
	// or a comment belongs to the innermost flow collection around it, and has a nil Node outside flow collections.
	Node *Node
	Kind TokenKind
}

// Tokens returns the file's tokens in order. Everything between two tokens is white space. The tokens are found by
// scanning the text, because yaml.v3 does not report the positions of comments. The file must not be JSON.
func (f *File) Tokens() []Token {
	f.tokenize.Do(func() {
		// The capacity is an estimate of the number of tokens. Most nodes are one token, and about half of the nodes
		// also have a dash or a colon. Tags and commas add a few more tokens, and each comment adds one. If the
		// estimate is too low, append has to copy the whole slice.
		t := tokenizer{file: f, tokens: make([]Token, 0, len(f.Nodes)*7/4+min(strings.Count(f.Body, "#"), strings.Count(f.Body, "\n")))}
		for _, root := range f.Roots {
			t.node(root)
		}
		t.addBetween(len(f.Body))
		f.tokens = t.tokens
	})
	return f.tokens
}

// Properties yields the span of n's tag and the span of n's anchor, if n has them, in source order.
func (f *File) Properties(n *Node) iter.Seq[text.Span] {
	return func(yield func(text.Span) bool) {
		for start := n.Head; start < n.Start; {
			end := lex.PropertyEnd(f.Body, start)
			if !yield(text.Span{Start: start, End: end}) {
				return
			}
			start = lex.NextToken(f.Body, end)
		}
	}
}

// A tokenizer collects the tokens of a file by walking its tree and scanning the gaps between the nodes.
type tokenizer struct {
	file     *File
	tokens   []Token
	end      int   // the end of the last token that was added
	brackets *Node // the innermost flow collection that is still open, or nil
}

func (t *tokenizer) node(n *Node) {
	body := t.file.Body
	if n.Indicator != NoIndicator {
		t.add(indicatorKind(body[n.Indicator]), n, n.Indicator, n.Indicator+1)
	}
	for property := range t.file.Properties(n) {
		t.add(Property, n, property.Start, property.End)
	}
	switch n.Form {
	case Empty:
	case BlockScalar:
		t.add(BlockHeader, n, n.Start, n.Start+len(t.file.Header(n)))
		if n.End > t.end {
			t.add(BlockText, n, lex.NextLine(body, n.Start), n.End)
		}
	case Block, FlowPair:
		t.children(n)
	case Flow:
		t.add(Open, n, n.Start, n.Start+1)
		outer := t.brackets
		t.brackets = n
		t.children(n)
		t.add(Close, n, n.End-1, n.End)
		t.brackets = outer
	default:
		t.add(Leaf, n, n.Start, n.End)
	}
}

func (t *tokenizer) children(n *Node) {
	for _, child := range n.Content {
		t.node(child)
	}
}

func indicatorKind(indicator byte) TokenKind {
	switch indicator {
	case '-':
		return Dash
	case '?':
		return Question
	}
	return Colon
}

func (t *tokenizer) add(kind TokenKind, n *Node, start, end int) {
	t.addBetween(start)
	t.tokens = append(t.tokens, Token{Span: text.Span{Start: start, End: end}, Node: n, Kind: kind})
	t.end = end
}

// addBetween adds the comments, commas and document markers that lie between the last added token and the given offset.
// The tree does not record these tokens, so they are found by scanning the text.
func (t *tokenizer) addBetween(limit int) {
	gap := t.file.Body[:limit]
	for start := lex.SkipWhitespace(gap, t.end); start < limit; start = lex.SkipWhitespace(gap, t.end) {
		kind := Marker
		switch gap[start] {
		case '#':
			kind = Comment
			t.end = lex.LineEnd(gap, start)
		case ',':
			kind = Comma
			t.end = start + 1
		case '%':
			t.end = percentLineEnd(gap, start)
		default:
			t.end = start + len("---")
		}
		t.tokens = append(t.tokens, Token{Span: text.Span{Start: start, End: t.end}, Node: t.brackets, Kind: kind})
	}
}

// percentLineEnd returns the end of the %YAML or %TAG line that starts at the given offset. Trailing blanks and a
// trailing comment are not counted as part of the line.
func percentLineEnd(body string, start int) int {
	end := start
	for next := start; !lex.EndsLine(body, next) && body[next] != '#'; next = lex.SkipBlanks(body, end) {
		end = next + 1
	}
	return end
}
