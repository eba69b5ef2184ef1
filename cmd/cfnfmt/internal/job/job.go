// Package job decides whether a file is a template and which style applies to it, and then checks or converts the file.
// The command and the language server both use this package, so they treat every file alike.
//
// [New] combines a [File] with its configuration into a [Job]. The job's methods take the file's content as a [Source],
// and return a [Result].
package job

import (
	"errors"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Source is the content of a file or of an editor's buffer. It is immutable, and is parsed at most once, when first
// needed.
type Source struct {
	Bytes []byte
	parse func() (*format.Template, error)
}

// NewSource returns a Source for src. It does not copy src, so the caller must not modify src afterwards.
func NewSource(src []byte) *Source {
	parse := func() (*format.Template, error) { return format.Parse(src) }
	return &Source{Bytes: src, parse: sync.OnceValues(parse)}
}

// A File describes where a file is and how cfnfmt came to process it. The content is kept separately, in a [Source].
type File struct {
	fsys.Place // the file's path; the file need not exist, because it can be an editor's unsaved buffer
	Selection  Selection
}

// A Selection says how cfnfmt came to process a file, for example by searching a folder. This decides whether a file
// that does not look like a valid template is skipped or reported as an error.
type Selection uint8

// These are the ways in which a file can be selected.
const (
	// Found means that nothing has declared the file to be a template, for example because it was found by searching a
	// folder. The file is skipped unless its content looks like a template.
	Found Selection = iota
	// Included means that the configuration or the editor has declared the file to be a template. The file is still
	// skipped if it is not valid YAML until a preprocessor, such as Jinja, has run.
	Included
	// Named means that the user named the file on the command line. If it cannot be parsed, that is always an error.
	Named
)

// A Job is a file to process, together with the style from its configuration. A Job is safe for concurrent use, unlike
// the [config.Resolver] that supplied the style.
type Job struct {
	file     File
	style    style.Style
	styleErr error // the error from loading the configuration; returned only if the file is a template
	origin   config.Origin

	earlier [][]byte          // the file's earlier versions, if only changed lines are checked; see Since
	lines   *format.LineRange // the only lines to check, or nil; see Within
}

// New returns the job for the given file, and uses configs to look up the file's configuration. New does not report an
// invalid configuration. The job's methods report that error later, and only if the file turns out to be a template.
func New(file File, configs *config.Resolver) Job {
	if file.Selection == Found && configs.Included(file.Place) {
		file.Selection = Included
	}
	j := Job{file: file, origin: configs.Origin(file.Place)}
	j.style, j.styleErr = configs.Style(file.Place)
	return j
}

// Style returns the style of the job's file.
func (j Job) Style() style.Style { return j.style }

// Origin returns the configuration files that the job's style came from.
func (j Job) Origin() config.Origin { return j.origin }

// Since returns a copy of j that checks only the lines that were added or edited since the earlier versions of the
// file. Usually there is one earlier version. During a git merge there are several, and a line is checked only if it
// differs from all of them. If earlierVersions is nil, the whole file is checked.
func (j Job) Since(earlierVersions [][]byte) Job {
	j.earlier = earlierVersions
	return j
}

// Within returns a copy of j that checks only the given lines.
func (j Job) Within(lines format.LineRange) Job {
	j.lines = &lines
	return j
}

// A Result is the outcome of parsing, checking or converting a source.
type Result struct {
	Skip         string           // the reason why the source was skipped, or ""
	Preprocessed bool             // the source is a template that was skipped because it needs a preprocessor
	Template     *format.Template // the parsed template; nil after a skip, an error or a conversion
	Findings     []format.Finding // the findings, in the order of their positions in the file

	format.Conversion // set only by [Job.ToYAML] and [Job.ToJSON]

	changed []format.LineRange // the new or edited lines of the file; set only if [Job.Since] was used
}

// These are reasons for skipping a file, for [Result.Skip]. SkipUnchanged is exported because the command gives the
// same reason for a file that git knows to be unchanged.
const (
	SkipUnchanged   = "not changed"
	skipNotTemplate = "not a CloudFormation template in YAML"
)

// Parse parses src, or returns the reason why src is skipped. Unlike [Job.Check], it does not check the template
// against the job's style. That lets the caller check the template against other styles.
func (j Job) Parse(src *Source) (Result, error) {
	if j.isOtherFile(src) {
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
	return j.unlessPreprocessed(Result{Template: template, changed: changed}, err)
}

// isOtherFile reports whether src must be skipped because nothing shows it to be a YAML template.
func (j Job) isOtherFile(src *Source) bool {
	return j.file.Selection == Found && (format.Detect(src.Bytes) != format.YAML || isMarkdown(j.file.Abs, src.Bytes))
}

// unlessPreprocessed returns its arguments, unless the error shows that the file needs a preprocessor and may be
// skipped.
func (j Job) unlessPreprocessed(result Result, err error) (Result, error) {
	syntax, isSyntax := errors.AsType[*format.SyntaxError](err)
	if isSyntax && syntax.Preprocessor != "" && j.file.Selection != Named {
		return Result{Skip: "looks preprocessed by " + syntax.Preprocessor, Preprocessed: true}, nil
	}
	return result, err
}

// Check parses src, checks it against the job's style, and returns the findings. If src is skipped, the result gives
// the reason instead. If there is an error, the result is empty.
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

// A Checker is a function with the signature of [Job.Check]. The command and the language server call Check through a
// Checker, so that their tests can substitute a fake. The fake returns an edit that would damage the template, to test
// that the edit is refused. The real Check cannot be used for that test, because only a bug makes it return a damaging
// edit.
type Checker func(Job, *Source) (Result, error)
