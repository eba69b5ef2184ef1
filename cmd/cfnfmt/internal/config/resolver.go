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

// A loaded configuration keeps its error, so that a broken file too is read once.
type loaded struct {
	config
	err error
}

// NewResolver returns a resolver that has read nothing yet.
func NewResolver(options Options) *Resolver {
	return &Resolver{options: options, byDir: map[string]*loaded{}}
}

// Style returns the style for a file. Its error is an [*Error].
func (r *Resolver) Style(abs string) (style.Style, error) {
	l := r.nearest(filepath.Dir(abs))
	return l.style, l.err
}

// Excluded reports whether a file or folder is excluded, or lies in a folder
// that is. So a file that is named gets the answer that a walk would give.
func (r *Resolver) Excluded(abs string) bool {
	dir := filepath.Dir(abs)
	if dir == abs {
		return false
	}
	return r.nearest(dir).matches(abs) || r.Excluded(dir)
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
	return &loaded{config: c, err: err}
}

func load(path string) (config, error) {
	src, err := read(path)
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // an Error names the path itself
		}
		return config{}, &Error{Path: path, Message: err.Error()}
	}
	c, parseErr := parse(src)
	if parseErr != nil {
		parseErr.Path = path
		return config{}, parseErr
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
