package cli

import (
	"bytes"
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

// An input is a file or standard input. Whichever step skips it or meets an error
// says so in the entry, and the later steps pass it on untouched.
type input struct {
	walk.Entry
	stdin io.Reader // nil for a file
	job   job.Job

	src          []byte // once it is loaded
	preprocessed bool   // why it is skipped
}

func (in input) size() int64 {
	if !in.Pending() {
		return 0
	}
	return in.Size
}

// defaultPath returns what no path stands for. -w and -check never wait on an
// input that may be empty, and so pass. Nor does -since, which needs a name.
func (o *options) defaultPath(stdin io.Reader) string {
	mayRead := !o.write && !o.check && o.since == ""
	if o.stdinName != "" || o.prints() || mayRead && isRedirected(stdin) {
		return stdinPath
	}
	return "."
}

// inputs yields what o.paths stand for, until ctx ends.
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
				in.limit(history)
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

func (o *options) selection(e walk.Entry) job.Selection {
	if e.Named && !o.templatesOnly {
		return job.Named
	}
	return job.Found
}

// limit narrows the input's job to what has changed. A file that has not is never opened.
func (in *input) limit(history *git.History) {
	if in.stdin == nil && history.Untouched(in.Real) {
		in.Skip = job.SkipUnchanged
		return
	}
	earlier, err := history.Earlier(in.Real)
	in.Err = err
	in.job = in.job.Since(earlier)
}

func stdinEntry(name string, configs *config.Resolver) walk.Entry {
	e := walk.Entry{Path: cmp.Or(name, stdinName), Named: true}
	e.Place, e.Err = fsys.PlaceOf(e.Path)
	if e.Err == nil && name != "" && configs.Excluded(e.Place) {
		e.Skip = walk.SkipExcluded
	}
	return e
}

// load reads a pending input, and runs check on it. If the input is still pending
// afterwards, the result has a template.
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
	return result
}

// read refuses a pipe or a device, if the file must be a regular one.
func (in *input) read(mustBeRegular bool) ([]byte, error) {
	if in.stdin != nil {
		return readLimited(in.stdin, 0)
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
	return readLimited(file, in.Size)
}

// readLimited stops one byte past the size limit, which is enough to be refused.
func readLimited(r io.Reader, expectedSize int64) ([]byte, error) {
	buffer := bytes.NewBuffer(make([]byte, 0, min(expectedSize, format.MaxSize)+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(r, format.MaxSize+1))
	return buffer.Bytes(), err
}
