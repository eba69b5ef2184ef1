package syntax

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A YAMLError is a syntax error as yaml.v3 reports it. The diagnose package uses the error's fields to work out the
// position and the cause of the mistake.
type YAMLError struct {
	Text    text.Text // the file that failed to parse; [TryParse] leaves this field empty
	Input   string    // the text that yaml.v3 parsed: Text.Body, or a copy with some bytes replaced
	Read    int       // the number of bytes of Input that yaml.v3 had read when it failed
	Message string
}

func (e *YAMLError) Error() string { return e.Message }

// TryParse parses the input with yaml.v3, and returns the syntax error. It returns nil if the input is valid YAML.
func TryParse(input string) *YAMLError {
	_, parseErr := decode(input)
	return parseErr
}

// decode parses the input with yaml.v3, and returns one tree for each YAML document. If yaml.v3 panics, decode returns
// the panic as an error.
func decode(input string) (documents []*yaml.Node, parseErr *YAMLError) {
	unread := strings.NewReader(input)
	newError := func(reason any) *YAMLError {
		return &YAMLError{Input: input, Read: len(input) - unread.Len(), Message: fmt.Sprint(reason)}
	}
	defer func() {
		// yaml.v3 panics on some malformed input. The library is no longer maintained, so this will not be fixed.
		if reason := recover(); reason != nil {
			documents, parseErr = nil, newError(reason)
		}
	}()
	// yaml.v3 reports no line number for an error on the first line. To avoid that case, put an empty line before the
	// input. As a result, every line number that yaml.v3 reports is too high by one.
	decoder := yaml.NewDecoder(io.MultiReader(strings.NewReader("\n"), unread))
	for {
		document := new(yaml.Node)
		switch err := decoder.Decode(document); {
		case errors.Is(err, io.EOF):
			return documents, nil
		case err != nil:
			return nil, newError(err)
		}
		documents = append(documents, document)
	}
}
