package report

import (
	"errors"
	"io/fs"
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// SeverityError marks a file that could not be formatted.
const SeverityError format.Severity = "error"

// The ids that errors have in place of a rule's.
const (
	SyntaxError style.RuleID = "syntax-error"
	InputLimit  style.RuleID = "input-limit"
	ConfigError style.RuleID = "config-error"
	FileError   style.RuleID = "file-error"
	UnsafeEdit  style.RuleID = "unsafe-edit"
)

// Rules returns the formatter's rules, then an entry for each id of an error.
func Rules() []style.Rule {
	return append(style.Rules(),
		style.Rule{ID: SyntaxError, Summary: "The file is not YAML, or not in UTF-8 or UTF-16."},
		style.Rule{ID: InputLimit, Summary: "The file is past a limit on size, nesting or % directives."},
		style.Rule{ID: ConfigError, Summary: "A configuration file is unreadable or wrong."},
		style.Rule{ID: FileError, Summary: "A path could not be read or written, or holds no template."},
		style.Rule{ID: UnsafeEdit, Summary: "The output failed verification and was discarded. This is a bug in cfnfmt."},
	)
}

// A Failure is an error as a finding. Its Start.Line is 0 if it has no place in the file.
type Failure struct {
	format.Finding
	Path string
	Text string // of the line, for a syntax error
}

// Describe returns the failure for an error that path met.
func Describe(path string, err error) Failure {
	var (
		syntax  *format.SyntaxError
		limit   *format.LimitError
		verify  *format.VerifyError
		setting *config.Error
		file    *fs.PathError
		link    *os.LinkError
	)
	f := Failure{Path: path}
	f.Severity, f.Rule, f.Message = SeverityError, FileError, err.Error()
	switch {
	case errors.As(err, &syntax):
		f.Rule, f.Start, f.Message, f.Text = SyntaxError, syntax.Position, syntax.Message, syntax.Text
	case errors.As(err, &limit):
		f.Rule, f.Start, f.Message = InputLimit, limit.Position, limit.Message
	case errors.As(err, &verify):
		f.Rule, f.Start, f.Message = UnsafeEdit, verify.Position, verify.Message
	case errors.As(err, &setting):
		f.Rule, f.Message, f.Path = ConfigError, setting.Message, display.Relative(setting.Path)
		f.Start = format.Position{Line: setting.Line, Column: setting.Column}
	case errors.As(err, &file):
		f.Message = "cannot " + verb(file.Op) + ": " + file.Err.Error()
	case errors.As(err, &link):
		f.Message = "cannot write: " + link.Err.Error()
	}
	f.End = f.Start
	return f
}

// verb hides which system call failed, and on which temporary file.
func verb(operation string) string {
	switch operation {
	case "write", "sync", "truncate", "chmod", "close":
		return "write"
	case "read":
		return "read"
	}
	return "open"
}

// Placed returns f for a report, where everything needs a place.
func (f Failure) Placed() format.Finding {
	if f.Start.Line == 0 {
		f.Start = format.Position{Line: 1, Column: 1}
		f.End = f.Start
	}
	return f.Finding
}
