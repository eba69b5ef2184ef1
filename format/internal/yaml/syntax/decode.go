package syntax

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A YAMLError is yaml.v3's error for some input, before its place and cause are known.
type YAMLError struct {
	Text    text.Text // of the file; not set by [TryParse]
	Input   string    // what the parser was given: Text.Body, or a masked copy of the same size
	Read    int       // how much of Input the parser had taken
	Message string
}

func (r *YAMLError) Error() string { return r.Message }

// TryParse returns yaml.v3's refusal of input, or nil if input parses.
func TryParse(input string) *YAMLError {
	_, refusal := decode(input)
	return refusal
}

func decode(input string) (documents []*yaml.Node, refusal *YAMLError) {
	unread := strings.NewReader(input)
	refuse := func(reason any) *YAMLError {
		return &YAMLError{Input: input, Read: len(input) - unread.Len(), Message: fmt.Sprint(reason)}
	}
	defer func() {
		// yaml.v3 is no longer maintained, and panics on states it did not foresee.
		if reason := recover(); reason != nil {
			documents, refusal = nil, refuse(reason)
		}
	}()
	// The leading break is for errors: yaml.v3 gives no line for the first one.
	decoder := yaml.NewDecoder(io.MultiReader(strings.NewReader("\n"), unread))
	for {
		document := new(yaml.Node)
		switch err := decoder.Decode(document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, refuse(err)
		}
		documents = append(documents, document)
	}
}
