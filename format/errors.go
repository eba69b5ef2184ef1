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
	Text     string // of the line, without its end
	// Preprocessor is not empty if the file looks like the input of another
	// tool, which it names: the file may be sound once that tool has run.
	Preprocessor string
}

func (e *SyntaxError) Error() string { return e.Position.String() + ": " + e.Message }

// A LimitError reports input past [MaxSize], [MaxDepth] or [MaxDirectives], or
// input that formatting would take past one.
type LimitError struct {
	Position Position
	Message  string
}

func (e *LimitError) Error() string { return e.Position.String() + ": " + e.Message }

// A VerifyError reports edits that were refused because they change more than
// their rules may. For findings that this package made, it is a bug in this package.
type VerifyError struct {
	Position Position
	Message  string
}

func (e *VerifyError) Error() string { return e.Position.String() + ": " + e.Message }

func publicError(err error) error {
	if refusal, ok := errors.AsType[*syntax.YAMLError](err); ok {
		err = diagnose.YAMLError(refusal)
	}
	if refusal, ok := errors.AsType[*syntax.JSONError](err); ok {
		err = diagnose.JSONError(refusal)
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
