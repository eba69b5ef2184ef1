package syntax

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// Parse reads raw, accepting the mistakes that can be repaired. JSON gives a
// file with no nodes. The error is a [*text.Error] or a [*YAMLError].
func Parse(raw string) (*File, error) {
	t, err := read(raw)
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

func read(raw string) (text.Text, error) {
	if len(raw) > MaxSize {
		return text.Text{}, new(text.Text).ErrorAt(0, text.Limit, "the file is %v", ErrTooLarge.Message)
	}
	return text.Decode(raw)
}

// ParseYAML is [Parse] for text that is YAML whatever it looks like, such as
// the result of an edit.
func ParseYAML(t text.Text) (*File, error) {
	if i := strings.Index(t.Body, text.BOM); i >= 0 {
		// yaml.v3 would drop characters that follow it.
		return nil, t.ErrorAt(i, text.Syntax, "a byte order mark (U+FEFF) inside the file; delete it")
	}
	if err := checkCost(t); err != nil {
		return nil, err
	}
	f, err := load(t, t.Body)
	// A plain dynamic reference may parse, as a mapping with a mapping for a key.
	if err == nil && !f.hasCollectionKey() {
		return f, nil
	}
	repaired, repairErr := loadRepaired(t)
	switch {
	case repaired != nil:
		return repaired, nil
	case err != nil && repairErr != nil:
		return nil, repairErr // the mistake that no repair mends
	}
	return f, err
}

// load parses input, which is t.Body or a masked copy of it.
func load(t text.Text, input string) (*File, error) {
	documents, refusal := decode(input)
	if refusal != nil && strings.Contains(input, escapedSlash) {
		return loadWithSlashes(t, input)
	}
	return build(t, input, documents, refusal)
}

// build returns the file for what decode returned.
func build(t text.Text, input string, documents []*yaml.Node, refusal *YAMLError) (*File, error) {
	if refusal != nil {
		refusal.Text = t
		return nil, refusal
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
