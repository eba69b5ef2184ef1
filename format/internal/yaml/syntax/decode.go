package syntax

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
)

// A YAMLError is a syntax error as yaml.v3 reports it. Package diagnose uses its fields to find the position and the
// cause of the error.
type YAMLError struct {
	Text    text.Text // the file that failed to parse; [TryParse] leaves this field empty
	Input   string    // the text given to yaml.v3: Text.Body, or a same-size copy with some characters replaced
	Read    int       // the number of bytes of Input that yaml.v3 had read when it failed
	Message string
}

func (e *YAMLError) Error() string { return e.Message }

// TryParse parses input with yaml.v3 and returns the syntax error, or nil if input is valid YAML.
func TryParse(input string) *YAMLError {
	_, parseErr := decode(input)
	return parseErr
}

// decode returns yaml.v3's tree for each document in input. A panic in yaml.v3 is returned as an error.
func decode(input string) (documents []*yaml.Node, parseErr *YAMLError) {
	unread := strings.NewReader(input)
	newError := func(reason any) *YAMLError {
		return &YAMLError{Input: input, Read: len(input) - unread.Len(), Message: fmt.Sprint(reason)}
	}
	defer func() {
		// yaml.v3 panics on some malformed input. It is no longer maintained, so that will not be fixed.
		if reason := recover(); reason != nil {
			documents, parseErr = nil, newError(reason)
		}
	}()
	// yaml.v3 omits the line number from an error on the first line, so an empty line is put before the input. Every
	// line number that yaml.v3 reports is therefore too high by one.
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
