package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"os"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// An input is a file, or standard input, that the command processes in several steps. If a step skips the input or
// fails, that step sets the field Skip or Err of the embedded Entry. Later steps then pass the input along unchanged.
type input struct {
	walk.Entry
	stdin io.Reader // standard input, or nil if the input is a file
	job   job.Job

	src          []byte // the content, which load fills in
	preprocessed bool   // the input is skipped because it needs a preprocessor, such as Jinja
	isJSON       bool   // the input was parsed and is JSON, which is never formatted
}

func (in input) size() int64 {
	if !in.Pending() {
		return 0
	}
	return in.Size
}

// choosePath gives the command line a path if it has none: "-" for standard input, or "." for the working directory.
// It returns the reader to use for standard input from now on.
//
// The flag -stdin-filename selects standard input, and so does running as a filter. The flags -w and -check select "."
// even if there is piped input, and so does -since, because git needs file names. That leaves -l and -d, which select
// standard input only if it has any bytes: CI runners attach an empty pipe, and a check of that would always pass.
func (o *options) choosePath(stdin io.Reader) io.Reader {
	switch {
	case len(o.paths) > 0:
	case o.stdinName != "" || o.printsTemplate():
		o.paths = []string{stdinPath}
	case o.ignoresPipe() || !isRedirected(stdin):
		o.paths = []string{"."}
	default:
		buffered := bufio.NewReader(stdin)
		o.paths = []string{stdinPath}
		if _, err := buffered.Peek(1); errors.Is(err, io.EOF) {
			o.paths = []string{"."}
		}
		return buffered
	}
	return stdin
}

// ignoresPipe reports whether the run searches the working directory even if there is piped input.
func (o *options) ignoresPipe() bool {
	return len(o.paths) == 0 && o.stdinName == "" && (o.write || o.check || o.since != "")
}

// inputs yields the inputs of a run, each with its configuration. If o.paths is "-", the only input is standard input.
// Otherwise inputs yields each file that o.paths names, and searches each folder that it names. The sequence stops
// early if ctx is canceled.
func inputs(ctx context.Context, o *options, stdin io.Reader) iter.Seq[input] {
	return func(yield func(input) bool) {
		configs := config.NewResolver(o.config)
		var history *git.History
		if o.since != "" {
			history = git.Since(o.since)
			defer history.Close()
		}
		send := func(in input) bool {
			if in.Pending() {
				in.job = job.New(job.File{Place: in.Place, Selection: o.selection(in.Entry)}, configs)
			}
			if in.Pending() && history != nil {
				in.limitToChanges(history)
			}
			return ctx.Err() == nil && yield(in)
		}
		if o.paths[0] == stdinPath {
			send(input{Entry: stdinEntry(o.stdinName, configs), stdin: stdin})
			return
		}
		var filter walk.Filter = configs
		if o.toYAML {
			filter = jsonFilter{Resolver: configs}
		}
		for entry := range walk.Entries(o.paths, filter) {
			if !send(input{Entry: entry}) {
				return
			}
		}
	}
}

// selection returns [job.Named] for a file that the user named on the command line, and [job.Found] for a file that was
// found in a folder. With -templates-only, every file counts as found, and so is skipped unless it looks like a
// template.
func (o *options) selection(e walk.Entry) job.Selection {
	if e.Named && !o.templatesOnly {
		return job.Named
	}
	return job.Found
}

// limitToChanges implements -since for one input, so that only the changed lines are checked. If git knows that the
// file is unchanged, the file is skipped without being opened.
func (in *input) limitToChanges(history *git.History) {
	if in.stdin == nil && history.Untouched(in.Real) {
		in.Skip = job.SkipUnchanged
		return
	}
	earlier, err := history.EarlierVersions(in.Real)
	in.Err = err
	in.job = in.job.Since(earlier)
}

// stdinEntry returns the [walk.Entry] that represents standard input. The parameter name is the value of
// -stdin-filename, or "". If the configuration excludes that file name, the entry is marked as skipped.
func stdinEntry(name string, configs *config.Resolver) walk.Entry {
	e := walk.Entry{Path: cmp.Or(name, stdinName), Named: true}
	e.Place, e.Err = fsys.PlaceOf(e.Path)
	if e.Err == nil && name != "" && configs.Excluded(e.Place) {
		e.Skip = walk.SkipExcluded
	}
	return e
}

// load reads the input, and passes its content to the function check. Any error is stored in the field Err, and any
// reason to skip the input in the field Skip. If one of those fields is already set, load does nothing and returns an
// empty result.
func (in *input) load(o *options, check job.Checker) (result job.Result) {
	if !in.Pending() {
		return job.Result{}
	}
	in.src, in.Err = in.read(o.write)
	if in.Err != nil {
		return job.Result{}
	}
	result, in.Err = check(in.job, job.NewSource(in.src))
	in.Skip = result.Skip
	in.preprocessed = result.Preprocessed
	in.isJSON = result.Template != nil && result.Template.Notation() == format.JSON
	return result
}

// read returns the content of the input. If mustBeRegular is true, read returns an error for a named pipe or a device.
// That is needed for -w, because only a regular file can be rewritten.
func (in *input) read(mustBeRegular bool) ([]byte, error) {
	if in.stdin != nil {
		return fsys.ReadLimited(in.stdin, 0)
	}
	if mustBeRegular {
		if info, err := os.Stat(in.Path); err == nil && !info.Mode().IsRegular() {
			return nil, errors.New("not a regular file")
		}
	}
	file, err := os.Open(in.Path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return fsys.ReadLimited(file, in.Size)
}
