package config

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// Options are the command line's say in the configuration.
type Options struct {
	File      string // used in place of the nearest file
	Overrides []Override
}

// A Resolver finds the configuration for absolute paths. It reads each file
// once, and is not safe for concurrent use.
type Resolver struct {
	options Options
	byDir   map[string]*loaded
}

type loaded struct {
	config
	err error
}

// NewResolver returns a resolver that has read nothing yet.
func NewResolver(options Options) *Resolver {
	return &Resolver{options, map[string]*loaded{}}
}

// Style returns the style for a file. Its error is an [*Error].
func (r *Resolver) Style(abs string) (style.Style, error) {
	l := r.nearest(filepath.Dir(abs))
	return l.style, l.err
}

// Excluded reports whether a file or folder is excluded, or lies in a folder
// that is. So a file that is named gets the answer that a walk would give.
func (r *Resolver) Excluded(abs string) bool {
	for dir := filepath.Dir(abs); dir != abs; abs, dir = dir, filepath.Dir(dir) {
		if r.nearest(dir).matches(abs) {
			return true
		}
	}
	return false
}

func (r *Resolver) nearest(dir string) *loaded {
	if r.options.File != "" {
		dir = "" // one entry serves every folder
	}
	l, ok := r.byDir[dir]
	if !ok {
		l = r.find(dir)
		r.byDir[dir] = l
	}
	return l
}

func (r *Resolver) find(dir string) *loaded {
	if r.options.File != "" {
		return r.override(load(r.options.File))
	}
	path := filepath.Join(dir, FileName)
	switch _, err := os.Lstat(path); {
	case err == nil && isSpecial(path):
		return &loaded{err: &Error{Path: path, Message: "not a regular file"}}
	case err == nil:
		return r.override(load(path))
	case filepath.Dir(dir) == dir:
		return r.override(config{}, nil)
	}
	return r.nearest(filepath.Dir(dir))
}

func (r *Resolver) override(c config, err error) *loaded {
	for _, o := range r.options.Overrides {
		if err == nil {
			err = o.apply(&c)
		}
	}
	return &loaded{c, err}
}

func load(path string) (config, error) {
	src, err := read(path)
	if err != nil {
		if pathErr := (*fs.PathError)(nil); errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		return config{}, &Error{Path: path, Message: err.Error()}
	}
	c, fault := parse(src)
	if fault != nil {
		fault.Path = path
		return config{}, fault
	}
	c.dir, err = filepath.Abs(filepath.Dir(path))
	return c, err
}

// isSpecial reports whether path is something like a FIFO, which blocks when opened.
func isSpecial(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, format.MaxSize+1))
}
