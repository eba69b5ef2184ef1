package format

import (
	"errors"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/diagnose"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A SyntaxError reports input that is not YAML, or not in a supported encoding.
type SyntaxError struct {
	Position Position
	Message  string // the likely cause
	Text     string // the line that contains the error, without its line break
	// Preprocessor names a template engine, such as Jinja, if the file looks like input for that engine. The file may
	// then be valid once the engine has run. Otherwise Preprocessor is empty.
	Preprocessor string
}

func (e *SyntaxError) Error() string { return e.Position.String() + ": " + e.Message }

// A LimitError reports input that exceeds [MaxSize], [MaxDepth] or [MaxDirectives], or that would exceed one of those
// limits once it was formatted.
type LimitError struct {
	Position Position
	Message  string
}

func (e *LimitError) Error() string { return e.Position.String() + ": " + e.Message }

// A VerifyError reports edits that were rejected because they change more than their rules allow. If this package made
// the findings, the error is a bug in this package.
type VerifyError struct {
	Position Position
	Message  string
}

func (e *VerifyError) Error() string { return e.Position.String() + ": " + e.Message }

// publicError converts an internal error to one of this package's error types. For a parser's error it first works out
// the place and the cause. It returns any other error, and nil, unchanged.
func publicError(err error) error {
	if parseErr, ok := errors.AsType[*syntax.YAMLError](err); ok {
		err = diagnose.YAMLError(parseErr)
	}
	if parseErr, ok := errors.AsType[*syntax.JSONError](err); ok {
		err = diagnose.JSONError(parseErr)
	}
	e, ok := errors.AsType[*text.Error](err)
	if !ok {
		return err
	}
	at := Position(e.At)
	switch e.Kind {
	case text.Limit:
		return &LimitError{Position: at, Message: e.Message}
	case text.Unsafe:
		message := "the output differs from the input, and was discarded: " + e.Message
		return &VerifyError{Position: at, Message: message}
	}
	return &SyntaxError{Position: at, Message: e.Message, Text: e.Line, Preprocessor: e.Preprocessor}
}
