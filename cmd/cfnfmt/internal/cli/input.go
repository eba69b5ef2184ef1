package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// An input is a file or standard input, with the style that governs it.
type input struct {
	walk.Entry
	stdin    io.Reader
	style    style.Style
	styleErr error // matters only if the input turns out to be a template
}

// defaultPath returns what no path stands for. -w and -check never wait on an
// input that may be empty, and so pass.
func (o *options) defaultPath(stdin io.Reader) string {
	if o.stdinName != "" || o.prints() || !o.write && !o.check && isRedirected(stdin) {
		return stdinPath
	}
	return "."
}

func inputs(ctx context.Context, o *options, stdin io.Reader) iter.Seq[input] {
	return func(yield func(input) bool) {
		configs := config.NewResolver(o.config)
		entries := walk.Entries(o.paths, configs.Excluded)
		if o.paths[0] == stdinPath {
			entries = slices.Values([]walk.Entry{stdinEntry(o.stdinName, configs)})
		} else {
			stdin = nil
		}
		for entry := range entries {
			in := input{Entry: entry, stdin: stdin}
			if entry.Skip == "" && entry.Err == nil {
				in.style, in.styleErr = configs.Style(entry.Abs)
			}
			if ctx.Err() != nil || !yield(in) {
				return
			}
		}
	}
}

func stdinEntry(name string, configs *config.Resolver) walk.Entry {
	e := walk.Entry{Path: cmp.Or(name, "<standard input>"), Named: true}
	if e.Abs, e.Err = filepath.Abs(e.Path); e.Err == nil && name != "" && configs.Excluded(e.Abs) {
		e.Skip = walk.SkipExcluded
	}
	return e
}

// parse reads and parses the input. If it cannot or should not be formatted,
// parse sets Err or Skip, and returns no template.
func (in *input) parse(o *options) (src []byte, template *format.Template) {
	if in.Skip != "" || in.Err != nil {
		return nil, nil
	}
	src, in.Err = in.read(o.write)
	switch {
	case in.Err != nil:
	case (o.templatesOnly || !in.Named) && !walk.IsTemplate(src):
		in.Skip = walk.SkipNotTemplate
	case in.styleErr != nil:
		in.Err = in.styleErr
	default:
		template, in.Err = format.Parse(src)
	}
	return src, template
}

// read stops one byte past the size limit, which is enough to be refused.
func (in *input) read(toWrite bool) ([]byte, error) {
	reader, size := in.stdin, int64(0)
	if reader == nil {
		info, err := os.Stat(in.Path)
		if err != nil {
			return nil, err
		}
		if toWrite && !info.Mode().IsRegular() {
			return nil, errors.New("not a regular file")
		}
		file, err := os.Open(in.Path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		reader, size = file, min(info.Size(), format.MaxSize)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(io.LimitReader(reader, format.MaxSize+1))
	return buffer.Bytes(), err
}
