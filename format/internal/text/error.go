package text

import (
	"fmt"
	"strings"
)

// An ErrorKind says why a file was refused.
type ErrorKind uint8

// The kinds of [Error].
const (
	Syntax ErrorKind = iota // not YAML that cfnfmt reads
	Limit                   // past a limit
	Unsafe                  // edits changed what they must keep
)

// An Error is a refusal at a place in a file.
type Error struct {
	Kind    ErrorKind
	At      Position
	Message string
	Line    string // the text of the line
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.At.Line, e.At.Column, e.Message) }

// ErrorAt returns an [*Error] at an offset in t.Body.
func (t Text) ErrorAt(offset int, kind ErrorKind, format string, args ...any) error {
	return &Error{
		Kind:    kind,
		At:      t.Index().Position(offset),
		Message: fmt.Sprintf(format, args...),
		Line:    strings.ToValidUTF8(t.Slice(t.LineAt(offset)), "\uFFFD"),
	}
}
