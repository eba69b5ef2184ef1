package format

import (
	"errors"

	"github.com/cfnfmt/cfnfmt/format/internal/source"
)

// A SyntaxError reports input that is not YAML, or not in a supported encoding.
type SyntaxError struct {
	Position Position
	Message  string // the likely cause
	Text     string // of the line, without its end
}

func (e *SyntaxError) Error() string { return e.Position.String() + ": " + e.Message }

// A LimitError reports input past [MaxSize], [MaxDepth] or [MaxDirectives].
type LimitError struct {
	Position Position
	Message  string
}

func (e *LimitError) Error() string { return e.Position.String() + ": " + e.Message }

// A VerifyError reports edits that were refused because they change more than
// quoting. For findings that this package made, it is a bug in this package.
type VerifyError struct {
	Position Position
	Message  string
}

func (e *VerifyError) Error() string { return e.Position.String() + ": " + e.Message }

func publicError(err error) error {
	var e *source.Error
	if !errors.As(err, &e) {
		return err
	}
	switch at := Position(e.At); e.Kind {
	case source.Limit:
		return &LimitError{at, e.Message}
	case source.Changed:
		return &VerifyError{at, "the output differs from the input, and was discarded: " + e.Message}
	default:
		return &SyntaxError{at, e.Message, e.Line}
	}
}
