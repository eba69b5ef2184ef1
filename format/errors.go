package format

import (
	"errors"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/diagnose"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// A SyntaxError reports input that is not YAML, or not in a supported encoding.
type SyntaxError struct {
	Position Position
	Message  string // the likely cause
	Text     string // the line that contains the error, without its line break
	// Preprocessor is the name of a template engine, such as Jinja, if the file looks like input for that engine. Such
	// a file might be valid once the engine has run. For any other file, Preprocessor is empty.
	Preprocessor string
}

func (e *SyntaxError) Error() string { return e.Position.String() + ": " + e.Message }

// A LimitError reports input that exceeds a limit, such as [MaxSize] or 200 levels of nesting, or that would exceed a
// limit once it was formatted.
type LimitError struct {
	Position Position
	Message  string
}

func (e *LimitError) Error() string { return e.Position.String() + ": " + e.Message }

// A VerifyError reports that edits were rejected, because they would change the template in a way that their rules do
// not allow. If the edits came unchanged from this package's findings, the error means that this package has a bug.
type VerifyError struct {
	Position Position
	Message  string
}

func (e *VerifyError) Error() string { return e.Position.String() + ": " + e.Message }

// publicError converts an internal error to one of this package's exported error types. For an error from the YAML or
// JSON parser, it first works out the exact position and the cause. If err is nil or has no exported counterpart,
// publicError returns it unchanged.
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
