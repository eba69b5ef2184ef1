package source

import (
	"fmt"
	"strings"
)

// An ErrorKind says why a file was refused.
type ErrorKind uint8

// The kinds of [Error].
const (
	Syntax  ErrorKind = iota // not YAML that yaml.v3 reads
	Limit                    // past a limit
	Changed                  // edits changed more than quoting
)

// An Error is a fault at a place in a file.
type Error struct {
	Kind    ErrorKind
	At      Position
	Message string
	Line    string // the text of the line
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.At.Line, e.At.Column, e.Message) }

func (t Text) errorAt(offset int, kind ErrorKind, format string, args ...any) error {
	line := strings.ToValidUTF8(t.Slice(t.LineAt(offset)), "\uFFFD")
	return &Error{kind, t.Ruler().At(offset), fmt.Sprintf(format, args...), line}
}
