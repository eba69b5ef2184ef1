// Package source reads a template with yaml.v3 and ties each scalar of the
// tree to its bytes, so that a file can be edited without being encoded again.
package source

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v3"
)

// A File is a parsed template. Nothing changes it after [Parse].
type File struct {
	Text
	Documents []*yaml.Node // none for a JSON file
	Scalars   []Scalar     // every scalar node, in document order

	hasComplexKey bool
}

// Parse reads raw, accepting the faults that can be repaired. Its error is an [*Error].
func Parse(raw string) (*File, error) {
	if len(raw) > MaxSize {
		return nil, Text{}.errorAt(0, Limit, "the file is larger than the limit of %d MiB", MaxSize>>20)
	}
	text, err := decode(raw)
	if err != nil {
		return nil, err
	}
	if isJSON(text.Body) {
		return &File{Text: text}, nil
	}
	f, err := parseYAML(text)
	if err == nil && f.isLooseJSON() {
		return &File{Text: text}, nil
	}
	return f, err
}

func parseYAML(text Text) (*File, error) {
	if i := strings.Index(text.Body, bom); i >= 0 {
		// yaml.v3 would drop characters that follow it.
		return nil, text.errorAt(i, Syntax, "a byte order mark (U+FEFF) inside the file; delete it")
	}
	if err := checkCost(text); err != nil {
		return nil, err
	}
	f, err := load(text, text.Body)
	if err == nil && !f.hasComplexKey {
		return f, nil
	}
	// A bare dynamic reference may parse, as a mapping with a mapping for a key.
	if repaired, repairErr := loadRepaired(text); repaired != nil {
		return repaired, nil
	} else if err != nil && repairErr != nil {
		err = repairErr
	}
	if failed := (*failure)(nil); errors.As(err, &failed) {
		return nil, diagnose(text, failed)
	}
	return f, err
}

// A failure is yaml.v3's refusal of some input, before its place and cause are known.
type failure struct {
	input   string
	read    int // how much of input the parser had taken
	message string
}

func (f *failure) Error() string { return f.message }

// load parses input, which is text.Body or a masked copy of it.
func load(text Text, input string) (*File, error) {
	documents, failed := decodeAll(input)
	if failed != nil {
		return nil, failed
	}
	f := &File{Text: text, Documents: documents}
	if err := f.locate(input); err != nil {
		return nil, err
	}
	return f, nil
}

func decodeAll(input string) (documents []*yaml.Node, failed *failure) {
	// The leading break is for errors: yaml.v3 gives no line for the first one.
	rest := strings.NewReader(input)
	decoder := yaml.NewDecoder(io.MultiReader(strings.NewReader("\n"), rest))
	fail := func(cause any) *failure { return &failure{input, len(input) - rest.Len(), fmt.Sprint(cause)} }
	defer func() {
		// yaml.v3 is no longer maintained, and panics on states it did not foresee.
		if cause := recover(); cause != nil {
			documents, failed = nil, fail(cause)
		}
	}()
	for {
		document := new(yaml.Node)
		switch err := decoder.Decode(document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, fail(err)
		}
		documents = append(documents, document)
	}
}
