package report

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// SeverityError is the severity of two kinds of finding: an error that stopped cfnfmt from processing a file, and a
// difference between two templates that -compare found. A finding with this severity has no edit.
const SeverityError format.Severity = "error"

// These ids identify the kinds of error. When a report prints an error, it shows the error's id in place of a rule id.
const (
	SyntaxError style.RuleID = "syntax-error"
	InputLimit  style.RuleID = "input-limit"
	ConfigError style.RuleID = "config-error"
	FileError   style.RuleID = "file-error"
	GitError    style.RuleID = "git-error"
	UnsafeEdit  style.RuleID = "unsafe-edit"
)

// An Error is a Go error that has been converted to a finding, so that every report format can print it. Its Rule field
// is one of the error ids, such as [SyntaxError].
type Error struct {
	// The finding's Start.Line is 0 if the error has no position in the file.
	format.Finding
	// Path is the file that contains the error. It can be a configuration file instead of the template.
	Path string
	// Text is the source line that contains a syntax error. It is empty for other errors.
	Text string
}

// Describe converts err to an Error that a report can print. The given path is the file that was being processed, and
// normally becomes the Error's Path. Configuration errors and git errors contain a path of their own, which is used
// instead.
func Describe(path string, err error) Error {
	if old, ok := errors.AsType[*format.OldError](err); ok {
		e := Describe(path, old.Err)
		e.Message = "in the earlier version: " + e.Message
		return e
	}
	if syntax, ok := errors.AsType[*format.SyntaxError](err); ok {
		e := newError(path, SyntaxError, syntax.Position, syntax.Message)
		e.Text = syntax.Text
		return e
	}
	if limit, ok := errors.AsType[*format.LimitError](err); ok {
		return newError(path, InputLimit, limit.Position, limit.Message)
	}
	if unsafe, ok := errors.AsType[*format.VerifyError](err); ok {
		return newError(path, UnsafeEdit, unsafe.Position, unsafe.Message)
	}
	if broken, ok := errors.AsType[*config.Error](err); ok {
		at := format.Position{Line: broken.Line, Column: broken.Column}
		return newError(display.Relative(broken.Path), ConfigError, at, broken.Message)
	}
	if failed, ok := errors.AsType[*git.Error](err); ok {
		return newError(display.Relative(failed.Path), GitError, format.Position{}, failed.Err.Error())
	}
	return newError(path, FileError, format.Position{}, fileErrorMessage(err))
}

func newError(path string, id style.RuleID, at format.Position, message string) Error {
	finding := format.Finding{
		Edit:     format.Edit{Start: at, End: at},
		At:       at,
		Rule:     id,
		Severity: SeverityError,
		Message:  message,
	}
	return Error{Finding: finding, Path: path}
}

// fileErrorMessage returns the message for a failed file operation, such as "cannot open: permission denied". The
// message leaves out the error's path, because that path might be a temporary file that the user has never seen.
func fileErrorMessage(err error) string {
	if file, ok := errors.AsType[*fs.PathError](err); ok {
		return "cannot " + verbFor(file.Op) + ": " + file.Err.Error()
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return "cannot write: " + link.Err.Error()
	}
	return err.Error()
}

// verbFor simplifies the name of a failed system call to "open", "read" or "write". For example, "chmod" becomes
// "write". The user needs to know that a file could not be written, but not which step of the writing failed.
func verbFor(operation string) string {
	switch operation {
	case "write", "sync", "truncate", "chmod", "close":
		return "write"
	case "read":
		return "read"
	}
	return "open"
}

// Placed returns the error as a finding that is sure to have a position, because every report format requires one. An
// error without a position is placed at line 1, column 1.
func (e Error) Placed() format.Finding {
	if e.Start.Line == 0 {
		e.Start = format.Position{Line: 1, Column: 1}
		e.End, e.At = e.Start, e.Start
	}
	return e.Finding
}

// String formats e as "path:line:column: message". For a syntax error, the source line follows on a second line.
func (e Error) String() string {
	place := display.Path(e.Path)
	if e.Start.Line > 0 {
		place += ":" + e.Start.String()
	}
	message := place + ": " + display.Text(e.Message)
	if strings.Trim(e.Text, " ") == "" {
		return message
	}
	excerpt := display.Text(excerptAround(e.Text, e.Start.Column))
	return fmt.Sprintf("%s\n%5d | %s", message, e.Start.Line, excerpt)
}

// excerptAround shortens a long line to the characters around the given column. An ellipsis marks each end at which
// text was removed.
func excerptAround(line string, column int) string {
	const contextCharacters = 100
	runes := []rune(line)
	if end := column + contextCharacters; end < len(runes) {
		runes = append(runes[:end], '…')
	}
	if start := min(column, len(runes)) - contextCharacters; start > 0 {
		return "…" + string(runes[start:])
	}
	return string(runes)
}
