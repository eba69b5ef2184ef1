package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// An Error reports that a configuration file is invalid or cannot be read.
type Error struct {
	Path         string
	Line, Column int // the position of the mistake, counted from 1; both 0 if the file could not be read
	Message      string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Path + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

// errorAt returns err as an [Error] at the position of the node n. The caller fills in the Path.
func errorAt(n *yaml.Node, err error) *Error {
	return &Error{Line: n.Line, Column: n.Column, Message: err.Error()}
}

// A file is one parsed configuration file, not yet merged with the file that it extends.
type file struct {
	config
	extends *yaml.Node // the value of the key "extends", or nil; the node gives errors their line and column

	dir  fsys.Place      // the folder that contains the file; the file's globs are relative to this folder
	seen map[string]bool // the keys read so far from all of the file's YAML documents; used to detect duplicates
}

// parse parses src, the content of a configuration file that is in the folder dir. If the content has errors, parse
// returns the first one. Even then it also returns a file, which has the valid keys that could be read.
func parse(src []byte, dir fsys.Place) (*file, *Error) {
	f := &file{config: newConfig(), dir: dir, seen: map[string]bool{}}
	if err := checkSyntax(src); err != nil {
		return f, err
	}
	decoder := yaml.NewDecoder(bytes.NewReader(src))
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return f, nil
		}
		if err != nil {
			return f, &Error{Line: 1, Column: 1, Message: err.Error()}
		}
		if err := f.readDocument(document.Content[0]); err != nil {
			return f, err
		}
	}
}

// checkSyntax checks src with the formatter's own parser, before the library yaml.v3 decodes it. The formatter's parser
// rejects input that is too large or too deeply nested. It also reports the real line and cause of a syntax error,
// which yaml.v3 often fails to do.
func checkSyntax(src []byte) *Error {
	findings, err := format.Check(src, style.Style{})
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		return &Error{Line: syntax.Position.Line, Column: syntax.Position.Column, Message: syntax.Message}
	}
	if limit, ok := errors.AsType[*format.LimitError](err); ok {
		return &Error{Line: limit.Position.Line, Column: limit.Position.Column, Message: limit.Message}
	}
	// An unquoted glob such as **/old is invalid YAML, because * starts an alias. cfnfmt's parser accepts it, and
	// reports a finding that says to add quotes. Return that finding as the error, because the error from yaml.v3 would
	// not show the fix.
	for _, f := range findings {
		if f.Rule == style.QuoteWildcard {
			return &Error{Line: f.Start.Line, Column: f.Start.Column, Message: f.Message}
		}
	}
	return nil
}

// readDocument reads the keys of one YAML document into f. It continues after an invalid key, and returns the first
// error.
func (f *file) readDocument(root *yaml.Node) *Error {
	if root.Kind != yaml.MappingNode && !isEmpty(root) {
		return errorAt(root, errors.New("expected lines of key: value"))
	}
	var first *Error
	for pair := range slices.Chunk(root.Content, 2) {
		first = cmp.Or(first, f.readKey(pair[0], pair[1]))
	}
	return first
}

func (f *file) readKey(key, value *yaml.Node) *Error {
	setting, unknown := lookUpKey(key.Value)
	if unknown != nil {
		return errorAt(key, unknown)
	}
	if f.seen[key.Value] {
		return errorAt(key, fmt.Errorf("%s is set twice", key.Value))
	}
	f.seen[key.Value] = true
	values, err := readValues(setting, value)
	if err != nil {
		return err
	}
	if key.Value == ExtendsKey {
		f.extends = value
	} else {
		f.set(key.Value, values, f.dir)
	}
	return nil
}

// readValues validates the value of a key and returns it as strings: the items of a list, or else the single scalar.
func readValues(setting style.Setting, value *yaml.Node) ([]string, *Error) {
	key := setting.Key
	items := []*yaml.Node{value}
	if isList(key) {
		if value.Kind != yaml.SequenceNode && !isEmpty(value) {
			return nil, errorAt(value, fmt.Errorf("%s takes a list, such as [%q]", key, value.Value))
		}
		items = value.Content
	}
	var values []string
	for _, item := range items {
		if item.Kind != yaml.ScalarNode {
			return nil, errorAt(item, fmt.Errorf("expected one value of %s", key))
		}
		if err := checkValue(setting, item.Value, values); err != nil {
			return nil, errorAt(item, err)
		}
		values = append(values, item.Value)
	}
	return values, nil
}

func isEmpty(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }
