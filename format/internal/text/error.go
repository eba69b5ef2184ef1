package text

import (
	"fmt"
	"strings"
)

// An ErrorKind says why a file could not be processed.
type ErrorKind uint8

// The kinds of [Error].
const (
	Syntax ErrorKind = iota // The input is invalid, or uses something that cfnfmt does not support.
	Limit                   // The input or the output exceeds a limit, such as the limit on size or depth.
	Unsafe                  // The formatted output failed verification, for example because a value changed.
)

// An Error is an error at a position in a file.
type Error struct {
	Kind    ErrorKind
	At      Position
	Message string
	Line    string // the text of the line that contains the error
	// Preprocessor is the name of the templating tool, such as Jinja, whose syntax caused the error. It is empty if the
	// error has another cause.
	Preprocessor string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.At.Line, e.At.Column, e.Message) }

// ErrorAt returns an [*Error] at an offset in t.Body.
func (t *Text) ErrorAt(offset int, kind ErrorKind, format string, args ...any) error {
	return t.NewError(offset, kind, fmt.Sprintf(format, args...))
}

// NewError returns an error at an offset in t.Body. Unlike [Text.ErrorAt], it returns the concrete type, so that the
// caller can set more fields.
func (t *Text) NewError(offset int, kind ErrorKind, message string) *Error {
	return &Error{
		Kind:    kind,
		At:      t.Position(offset),
		Message: message,
		Line:    strings.ToValidUTF8(t.Slice(t.LineAt(offset)), "\uFFFD"),
	}
}
