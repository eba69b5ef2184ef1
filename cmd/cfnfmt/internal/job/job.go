// Package job decides whether a file is a template and which style governs it, and
// checks it. The command and the language server both ask here, so they agree.
package job

import (
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Source is the content of a file or a buffer. It never changes, and is parsed
// at most once, when first needed.
type Source struct {
	Bytes []byte
	parse func() (*format.Template, error)
}

// NewSource keeps src, which the caller must not change.
func NewSource(src []byte) *Source {
	parse := func() (*format.Template, error) { return format.Parse(src) }
	return &Source{Bytes: src, parse: sync.OnceValues(parse)}
}

// A File is what is known of a source apart from its content.
type File struct {
	Abs string // where it is, or would be

	// Vouched is set if the user has said that it is a template, by naming it or
	// by choosing its language. Then it need not look like one.
	Vouched bool
}

// A Job is a file with what its configuration says. Unlike the resolver that it
// came from, it is safe for concurrent use.
type Job struct {
	file     File
	style    style.Style
	styleErr error // matters only if the file turns out to be a template
}

// New looks up the configuration of file.
func New(file File, configs *config.Resolver) Job {
	j := Job{file: file}
	j.style, j.styleErr = configs.Style(file.Abs)
	return j
}

// A Result is what a job made of a source.
type Result struct {
	Skip     string           // why the source is left alone, or ""
	Template *format.Template // nil if it is
	Findings []format.Finding // in file order
}

const skipNotTemplate = "not a CloudFormation template in YAML"

// Parse is [Job.Check] without the findings, for trying other styles than the file's.
func (j Job) Parse(src *Source) (Result, error) {
	if !j.file.Vouched && !isTemplate(src.Bytes) {
		return Result{Skip: skipNotTemplate}, nil
	}
	if j.styleErr != nil {
		return Result{}, j.styleErr
	}
	template, err := src.parse()
	return Result{Template: template}, err
}

// Check returns the findings for src in the file's style. With an error, the
// result is empty.
func (j Job) Check(src *Source) (Result, error) {
	result, err := j.Parse(src)
	if result.Template == nil {
		return result, err
	}
	result.Findings, err = result.Template.Check(j.style)
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

// A Checker is [Job.Check]. The command and the server take it as a value, so that
// their tests can hand them what no correct rule finds: an unsafe edit.
type Checker func(Job, *Source) (Result, error)
