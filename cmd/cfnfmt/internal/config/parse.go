package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Error says what is wrong with a configuration file.
type Error struct {
	Path         string
	Line, Column int // 0 if the file could not be read
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Path + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

func errorAt(n *yaml.Node, err error) *Error {
	return &Error{Line: n.Line, Column: n.Column, Message: err.Error()}
}

func parse(src []byte) (config, *Error) {
	var c config
	if err := checkSyntax(src); err != nil {
		return c, err
	}
	seen := map[string]bool{}
	decoder := yaml.NewDecoder(bytes.NewReader(src))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return c, nil
		}
		if err != nil {
			return c, &Error{Line: 1, Column: 1, Message: err.Error()}
		}
		if err := c.readDocument(document.Content[0], seen); err != nil {
			return c, err
		}
	}
}

// checkSyntax borrows the formatter's limits, and its true lines and causes.
func checkSyntax(src []byte) *Error {
	findings, err := format.Check(src, style.Style{})
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		return &Error{Line: syntax.Position.Line, Column: syntax.Position.Column, Message: syntax.Message}
	}
	if limit, ok := errors.AsType[*format.LimitError](err); ok {
		return &Error{Line: limit.Position.Line, Column: limit.Position.Column, Message: limit.Message}
	}
	// The formatter would repair a plain glob such as **/old, but yaml.v3 refuses it.
	for _, f := range findings {
		if f.Rule == style.QuoteWildcard {
			return &Error{Line: f.Start.Line, Column: f.Start.Column, Message: f.Message}
		}
	}
	return nil
}

// readDocument adds its keys to seen, which spans all the documents of a file.
func (c *config) readDocument(root *yaml.Node, seen map[string]bool) *Error {
	if root.Kind != yaml.MappingNode && !isEmpty(root) {
		return errorAt(root, errors.New("expected lines of key: value"))
	}
	for pair := range slices.Chunk(root.Content, 2) {
		key, value := pair[0], pair[1]
		if err := checkKey(key.Value); err != nil {
			return errorAt(key, err)
		}
		if seen[key.Value] {
			return errorAt(key, fmt.Errorf("%s is set twice", key.Value))
		}
		seen[key.Value] = true
		if err := c.readValue(key.Value, value); err != nil {
			return err
		}
	}
	return nil
}

func (c *config) readValue(key string, value *yaml.Node) *Error {
	items := []*yaml.Node{value}
	if isList(key) {
		if value.Kind != yaml.SequenceNode && !isEmpty(value) {
			return errorAt(value, fmt.Errorf("%s takes a list, such as [%q]", key, value.Value))
		}
		items = value.Content
	}
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return errorAt(item, fmt.Errorf("expected one value of %s", key))
		}
		if err := c.add(key, item.Value); err != nil {
			return errorAt(item, err)
		}
	}
	return nil
}

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }
