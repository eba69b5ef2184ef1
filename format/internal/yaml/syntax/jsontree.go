package syntax

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// A JSONError is a syntax error as encoding/json reports it. The diagnose package turns it into a helpful message.
type JSONError struct {
	*json.SyntaxError
	Text text.Text
}

// ParseJSON returns the tree of a JSON file. Strings become [DoubleQuoted] scalars, and numbers, booleans and null
// become [Plain] scalars. The error is a [*text.Error] or a [*JSONError].
func ParseJSON(raw string) (*File, error) {
	t, err := decodeText(raw)
	if err != nil {
		return nil, err
	}
	if !json.Valid([]byte(t.Body)) {
		return nil, newJSONError(t)
	}
	return locateJSON(t)
}

// ParseJSONOrYAML parses the contents of a file as JSON if they are valid JSON, and otherwise as YAML. The AWS CLI
// tries the two formats in the same order.
//
// If the file is invalid in both formats, the error is for the format that the author probably meant. That is JSON if
// the text starts with a brace and then a double quote, and YAML otherwise.
func ParseJSONOrYAML(raw string) (*File, error) {
	t, err := decodeText(raw)
	if err != nil {
		return nil, err
	}
	if isJSON(t.Body) {
		return locateJSON(t)
	}
	f, err := ParseYAML(t)
	inside, isInBraces := strings.CutPrefix(strings.TrimLeft(t.Body, lex.Whitespace), "{")
	if err != nil && isInBraces && strings.HasPrefix(strings.TrimLeft(inside, lex.Whitespace), `"`) {
		return nil, newJSONError(t)
	}
	return f, err
}

// newJSONError returns a [*JSONError] that describes the syntax error in t. The text must be invalid JSON.
func newJSONError(t text.Text) error {
	parseErr, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(t.Body), new(json.RawMessage)))
	return &JSONError{SyntaxError: parseErr, Text: t}
}

// locateJSON builds the syntax tree of the JSON text t. It does not check the syntax, so the text must be valid JSON.
func locateJSON(t text.Text) (*File, error) {
	if err := checkSurrogates(t); err != nil {
		return nil, err
	}
	// Allocate f.Nodes at its full size now. The nodes point to each other, so the slice must never be reallocated.
	f := &File{Text: t, JSON: true, Nodes: make([]Node, 0, countJSONValues(t.Body))}
	root, err := f.addJSON(lex.SkipWhitespace(t.Body, 0), nil, 1)
	f.Roots = []*Node{root}
	return f, err
}

// countJSONValues returns an upper bound on the number of keys and values in a JSON text. Every key or value except the
// root follows an opening bracket, a comma or a colon, so the function counts those characters.
func countJSONValues(body string) int {
	count := 1
	for i := 0; i < len(body); i++ {
		switch body[i] {
		case '"':
			i = closingQuote(body, i)
		case '[', '{', ',', ':':
			count++
		}
	}
	return count
}

// addJSON adds a node for the JSON value that starts at the given offset, and nodes for everything inside that value.
func (f *File) addJSON(start int, parent *Node, depth int) (*Node, error) {
	index := len(f.Nodes)
	f.Nodes = f.Nodes[:index+1]
	n := &f.Nodes[index]
	n.Start, n.Head, n.Indicator, n.Index = start, start, NoIndicator, int32(index)
	if parent != nil {
		n.Parent, n.InFlow = parent, true
		n.IsKey = parent.Kind == Mapping && len(parent.Content)%2 == 0
		parent.Content = append(parent.Content, n)
	}
	switch f.Body[start] {
	case '{':
		n.Kind = Mapping
		return n, f.fillJSON(n, depth)
	case '[':
		n.Kind = Sequence
		return n, f.fillJSON(n, depth)
	case '"':
		n.Form, n.IsString = DoubleQuoted, true
		n.End = closingQuote(f.Body, start) + 1
		n.Value = f.Body[start+1 : n.End-1]
		if strings.Contains(n.Value, `\`) {
			return n, json.Unmarshal([]byte(f.Slice(n.Span)), &n.Value)
		}
	default:
		n.Form = Plain
		n.End = len(f.Body) - len(strings.TrimLeft(f.Body[start:], "0123456789+-.Eeaflnrstu"))
		n.Value = scalar.NumberFromJSON(f.Slice(n.Span))
	}
	return n, nil
}

// fillJSON adds the children of the object or array n, and sets the end of n.
func (f *File) fillJSON(n *Node, depth int) error {
	if depth > MaxDepth {
		return TooDeepError(f.Text, n.Start)
	}
	n.Form = Flow
	for next := lex.SkipWhitespace(f.Body, n.Start+1); ; {
		switch f.Body[next] {
		case '}', ']':
			n.End = next + 1
			return nil
		case ',', ':':
			next = lex.SkipWhitespace(f.Body, next+1)
		}
		child, err := f.addJSON(next, n, depth+1)
		if err != nil {
			return err
		}
		next = lex.SkipWhitespace(f.Body, child.End)
	}
}
