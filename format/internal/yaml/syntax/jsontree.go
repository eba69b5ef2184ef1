package syntax

import (
	"encoding/json"
	"errors"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
)

// A JSONError is encoding/json's error for a file, before its cause is known.
type JSONError struct {
	*json.SyntaxError
	Text text.Text
}

// ParseJSON returns the tree of a JSON file: a string is a scalar in double quotes, and
// any other value a plain one. The error is a [*text.Error] or a [*JSONError].
func ParseJSON(raw string) (*File, error) {
	t, err := read(raw)
	if err != nil {
		return nil, err
	}
	if !json.Valid([]byte(t.Body)) {
		return nil, refusalOfJSON(t)
	}
	return locateJSON(t)
}

// ParseJSONOrYAML is [ParseJSON] for JSON, and otherwise [ParseYAML]. That is the order in which the AWS CLI tries them.
func ParseJSONOrYAML(raw string) (*File, error) {
	t, err := read(raw)
	if err != nil {
		return nil, err
	}
	if isJSON(t.Body) {
		return locateJSON(t)
	}
	f, err := ParseYAML(t)
	inside, isInBraces := strings.CutPrefix(strings.TrimLeft(t.Body, lex.Whitespace), "{")
	if err != nil && isInBraces && strings.HasPrefix(strings.TrimLeft(inside, lex.Whitespace), `"`) {
		return nil, refusalOfJSON(t)
	}
	return f, err
}

// refusalOfJSON takes text that is not valid JSON.
func refusalOfJSON(t text.Text) error {
	refusal, _ := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(t.Body), new(json.RawMessage)))
	return &JSONError{SyntaxError: refusal, Text: t}
}

// locateJSON takes valid JSON, so it only steps over the tokens.
func locateJSON(t text.Text) (*File, error) {
	if err := checkSurrogates(t); err != nil {
		return nil, err
	}
	// Nodes never grows past its capacity, so pointers into it stay good.
	f := &File{Text: t, JSON: true, Nodes: make([]Node, 0, countJSONValues(t.Body))}
	root, err := f.addJSON(lex.SkipWhitespace(t.Body, 0), nil, 1)
	f.Roots = []*Node{root}
	return f, err
}

// countJSONValues returns at least the number of keys and values: each but the first follows a mark.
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

// addJSON adds the value that starts at start, and all that is inside it.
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
