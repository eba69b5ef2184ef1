package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Parse decodes and parses the contents of a file. It accepts values that lack required quotes, such as an unquoted *,
// if the formatter can add the quotes. Those values are listed in [File.Repairs].
//
// For a JSON file, Parse returns a File that has no nodes and whose JSON field is true. Any error is a [*text.Error] or
// a [*YAMLError].
func Parse(raw string) (*File, error) {
	t, err := decodeText(raw)
	if err != nil {
		return nil, err
	}
	if isJSON(t.Body) {
		return &File{Text: t, JSON: true}, nil
	}
	f, err := ParseYAML(t)
	if err == nil && f.isLooseJSON() {
		return &File{Text: t, JSON: true}, nil
	}
	return f, err
}

// decodeText checks the size of a file, and converts its contents to UTF-8.
func decodeText(raw string) (text.Text, error) {
	if len(raw) > MaxSize {
		return text.Text{}, new(text.Text).ErrorAt(0, text.Limit, "the file is %v", ErrTooLarge.Message)
	}
	return text.Decode(raw)
}

// ParseYAML parses already decoded text as YAML, even if the text looks like JSON. Use it for text that is known to be
// YAML, such as the result of an edit. It accepts the same missing quotes as [Parse], and returns the same errors.
func ParseYAML(t text.Text) (*File, error) {
	if err := checkText(t); err != nil {
		return nil, err
	}
	f, err := load(t, t.Body)
	// Even a file that parses might be missing quotes. YAML accepts an unquoted {{resolve:...}}, but reads it as a
	// mapping whose key is another mapping.
	if err == nil && !f.hasCollectionKey() {
		return f, nil
	}
	repaired, repairErr := loadRepaired(t)
	switch {
	case repaired != nil:
		return repaired, nil
	case err != nil && repairErr != nil:
		// The text fails to parse even with the repairs. Report repairErr, because err might only be about an unquoted
		// value, such as *, that the formatter can repair.
		return nil, repairErr
	}
	return f, err
}

// checkText returns an error for text that must not be given to yaml.v3.
func checkText(t text.Text) error {
	if i := strings.Index(t.Body, text.BOM); i >= 0 {
		// yaml.v3 would silently drop characters that follow a byte order mark inside the text.
		return t.ErrorAt(i, text.Syntax, "a byte order mark (U+FEFF) inside the file; delete it")
	}
	return checkCost(t)
}

// load parses the input and builds the File for t. The input is usually t.Body. [loadRepaired] instead passes a copy of
// the same length, in which the letter z replaces characters such as *.
func load(t text.Text, input string) (*File, error) {
	documents, parseErr := decode(input)
	if parseErr != nil && strings.Contains(input, escapedSlash) {
		return loadWithSlashes(t, input)
	}
	return build(t, input, documents, parseErr)
}

// build turns the results of [decode] into a File. If decoding failed, build attaches the text t to the error, and
// returns the error.
func build(t text.Text, input string, documents []*yaml.Node, parseErr *YAMLError) (*File, error) {
	if parseErr != nil {
		parseErr.Text = t
		return nil, parseErr
	}
	return locate(t, input, documents)
}

func (f *File) hasCollectionKey() bool {
	for i := range f.Nodes {
		if n := &f.Nodes[i]; n.IsKey && n.IsCollection() {
			return true
		}
	}
	return false
}
