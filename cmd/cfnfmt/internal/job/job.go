// Package job decides whether a file is a template and which style governs it, and
// checks it. The command and the language server both ask here, so they agree.
package job

import (
	"errors"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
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
	fsys.Place // where it is, or would be
	Selection  Selection
}

// A Selection is how a file came to be taken.
type Selection uint8

// The selections.
const (
	Found    Selection = iota // by a walk, so it must look like a template
	Included                  // the configuration or the editor calls it a template, though perhaps one to be preprocessed
	Named                     // by the user, so anything in the way is an error
)

// A Job is a file with what its configuration says. Unlike the resolver that it
// came from, it is safe for concurrent use.
type Job struct {
	file     File
	style    style.Style
	styleErr error // matters only if the file turns out to be a template
	origin   config.Origin

	earlier [][]byte          // the versions that it is limited by, if any
	lines   *format.LineRange // if it is limited to those
}

// New looks up the configuration of file.
func New(file File, configs *config.Resolver) Job {
	if file.Selection == Found && configs.Included(file.Place) {
		file.Selection = Included
	}
	j := Job{file: file, origin: configs.Origin(file.Place)}
	j.style, j.styleErr = configs.Style(file.Place)
	return j
}

// Origin says where the style came from.
func (j Job) Origin() config.Origin { return j.origin }

// Since returns j limited to the lines that every earlier version of the file lacks.
func (j Job) Since(earlier [][]byte) Job {
	j.earlier = earlier
	return j
}

// Within returns j limited to some lines.
func (j Job) Within(lines format.LineRange) Job {
	j.lines = &lines
	return j
}

// A Result is what a job made of a source.
type Result struct {
	Skip         string           // why the source is left alone, or ""
	Preprocessed bool             // it is skipped although it is a template, so the user must be told
	Template     *format.Template // nil if it is skipped
	Findings     []format.Finding // in file order

	// Only a conversion has these.
	Converted []byte
	Comments  int // the number of comments that were left behind
	GetAtts   int // the number of GetAtt operands that changed between [A, B] and A.B

	changed []format.LineRange // if the job has earlier versions
}

// The reasons to skip a source that are always worded alike.
const (
	SkipUnchanged   = "not changed"
	skipNotTemplate = "not a CloudFormation template in YAML"
)

// Parse is [Job.Check] without the findings, for trying other styles than the file's.
func (j Job) Parse(src *Source) (Result, error) {
	if j.file.Selection == Found && (format.Detect(src.Bytes) != format.YAML || isMarkdown(j.file.Abs, src.Bytes)) {
		return Result{Skip: skipNotTemplate}, nil
	}
	var changed []format.LineRange
	isSame := false
	if j.earlier != nil {
		changed, isSame = format.ChangedLines(src.Bytes, j.earlier...)
	}
	switch {
	case isSame:
		return Result{Skip: SkipUnchanged}, nil
	case j.styleErr != nil:
		return Result{}, j.styleErr
	}
	template, err := src.parse()
	syntax, isSyntax := errors.AsType[*format.SyntaxError](err)
	if isSyntax && syntax.Preprocessor != "" && j.file.Selection != Named {
		return Result{Skip: "looks preprocessed by " + syntax.Preprocessor, Preprocessed: true}, nil
	}
	return Result{Template: template, changed: changed}, err
}

// Check returns the findings for src in the file's style. With an error, the
// result is empty.
func (j Job) Check(src *Source) (Result, error) {
	result, err := j.Parse(src)
	if result.Template == nil {
		return result, err
	}
	switch {
	case j.lines != nil:
		result.Findings, err = result.Template.CheckLines(j.style, []format.LineRange{*j.lines})
	case j.earlier != nil:
		result.Findings, err = result.Template.CheckLines(j.style, result.changed)
	default:
		result.Findings, err = result.Template.Check(j.style)
	}
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

// A Checker is [Job.Check]. The command and the server take it as a value, so that
// their tests can hand them what no correct rule finds: an unsafe edit.
type Checker func(Job, *Source) (Result, error)
