package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Error is a fault in a configuration file.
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
	for decoder := yaml.NewDecoder(bytes.NewReader(src)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return c, nil
		} else if err != nil {
			return c, &Error{Line: 1, Column: 1, Message: err.Error()}
		}
		root := document.Content[0]
		if root.Kind != yaml.MappingNode && !isEmpty(root) {
			return c, errorAt(root, errors.New("expected lines of key: value"))
		}
		for i := 0; i < len(root.Content); i += 2 {
			key, value := root.Content[i], root.Content[i+1]
			if err := checkKey(key.Value); err != nil {
				return c, errorAt(key, err)
			}
			if seen[key.Value] {
				return c, errorAt(key, fmt.Errorf("%s is set twice", key.Value))
			}
			seen[key.Value] = true
			if err := c.read(key.Value, value); err != nil {
				return c, err
			}
		}
	}
}

// checkSyntax borrows the formatter's limits, and its true lines and causes.
func checkSyntax(src []byte) *Error {
	findings, err := format.Check(src, style.Style{})
	var syntax *format.SyntaxError
	var limit *format.LimitError
	switch {
	case errors.As(err, &syntax):
		return &Error{Line: syntax.Position.Line, Column: syntax.Position.Column, Message: syntax.Message}
	case errors.As(err, &limit):
		return &Error{Line: limit.Position.Line, Column: limit.Position.Column, Message: limit.Message}
	}
	for _, f := range findings {
		if f.Rule == style.QuoteWildcard {
			return &Error{Line: f.Start.Line, Column: f.Start.Column, Message: f.Message}
		}
	}
	return nil
}

func (c *config) read(key string, value *yaml.Node) *Error {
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
