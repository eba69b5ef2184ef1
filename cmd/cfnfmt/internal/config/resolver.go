package config

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Resolver finds the configuration for files. It loads that of each folder
// once, and is not safe for concurrent use.
type Resolver struct {
	options      Options
	fileSystem   fsys.FileSystem
	readPipe     func() ([]byte, error) // reads options.File from disk, once
	byDir        map[string]*loaded
	excludedDirs map[string]bool
	files        []string
}

// A loaded configuration keeps its error, so that a broken file too is read once.
type loaded struct {
	config config
	style  style.Style
	origin Origin
	err    error
}

// An Origin says where a style came from. Its paths are absolute.
type Origin struct {
	Files  []string // each extends the next
	Unread []string // these were met on the way, and have almost the right name
}

const mistakenName = ".cfnfmt.yml"

// IsOwnFile reports whether path has the name of a configuration file, or almost.
func IsOwnFile(path string) bool {
	name := filepath.Base(path)
	return name == FileName || name == mistakenName
}

// NewResolver returns a resolver for the files on disk, which has read nothing yet.
func NewResolver(options Options) *Resolver {
	var disk fsys.Disk
	readPipe := sync.OnceValues(func() ([]byte, error) { return disk.ReadAny(options.File) })
	return (&Resolver{options: options, readPipe: readPipe}).In(disk)
}

// In returns a new resolver with the options of r, which reads configuration files from fileSystem.
func (r *Resolver) In(fileSystem fsys.FileSystem) *Resolver {
	return &Resolver{
		options: r.options, fileSystem: fileSystem, readPipe: r.readPipe,
		byDir: map[string]*loaded{}, excludedDirs: map[string]bool{},
	}
}

// Style returns the style for a file. The configuration above a link counts only
// if there is none above its target. The error is an [*Error].
func (r *Resolver) Style(p fsys.Place) (style.Style, error) {
	l := r.governing(p)
	return l.style, l.err
}

// Origin returns that of the file's style. The caller must not change it.
func (r *Resolver) Origin(p fsys.Place) Origin { return r.governing(p).origin }

func (r *Resolver) governing(p fsys.Place) *loaded {
	l := r.nearest(filepath.Dir(p.Real))
	if l.origin.Files == nil && p.Abs != p.Real {
		return r.nearest(filepath.Dir(p.Abs))
	}
	return l
}

// Excluded reports whether a file or folder is excluded under either of its names,
// or lies in a folder that is. So a file that is named gets the answer that a walk would give.
func (r *Resolver) Excluded(p fsys.Place) bool {
	return r.excludes(p.Real) || p.Abs != p.Real && r.excludes(p.Abs)
}

func (r *Resolver) excludes(abs string) bool {
	dir := filepath.Dir(abs)
	if dir == abs {
		return false
	}
	l := r.nearest(dir)
	// A broken file excludes nothing, so that its templates report it.
	return l.err == nil && l.config.matches(excludeKey, abs) || r.excludesDir(dir)
}

func (r *Resolver) excludesDir(dir string) bool {
	excluded, ok := r.excludedDirs[dir]
	if !ok {
		excluded = r.excludes(dir)
		r.excludedDirs[dir] = excluded
	}
	return excluded
}

// Included reports whether a file counts as a template under either of its names.
// What can be read of a broken configuration counts, so that the file reports it.
func (r *Resolver) Included(p fsys.Place) bool {
	return r.includes(p.Real) || p.Abs != p.Real && r.includes(p.Abs)
}

func (r *Resolver) includes(abs string) bool {
	return r.nearest(filepath.Dir(abs)).config.matches(includeKey, abs)
}

// Files returns the files that the answers so far depend on, missing ones too.
// Their names are absolute, and without links.
func (r *Resolver) Files() []string { return r.files }

func (r *Resolver) nearest(dir string) *loaded {
	if r.options.File != "" {
		dir = "" // one entry serves every folder
	}
	l, ok := r.byDir[dir]
	if !ok {
		l = r.withUnread(r.find(dir), dir)
		r.byDir[dir] = l
	}
	return l
}

// withUnread returns a copy of l that names the file with the mistaken name in dir, if there is one.
func (r *Resolver) withUnread(l *loaded, dir string) *loaded {
	path := filepath.Join(dir, mistakenName)
	if dir == "" || r.fileSystem.Lstat(path) != nil || slices.Contains(l.origin.Files, path) {
		return l
	}
	noted := *l
	noted.origin.Unread = append(slices.Clip(l.origin.Unread), path)
	return &noted
}

func (r *Resolver) find(dir string) *loaded {
	if r.options.File != "" {
		return r.load(r.options.File, r.readNamed)
	}
	path := filepath.Join(dir, FileName)
	if r.fileSystem.Lstat(path) == nil {
		return r.load(path, r.fileSystem.ReadFile)
	}
	if filepath.Dir(dir) == dir {
		return r.complete(newConfig())
	}
	return r.nearest(filepath.Dir(dir))
}

// readNamed reads the file that the user named. That may be a pipe, whose content has no other version.
func (r *Resolver) readNamed(path string) ([]byte, error) {
	if (fsys.Disk{}).IsSpecial(path) {
		return r.readPipe()
	}
	return r.fileSystem.ReadFile(path)
}

func (r *Resolver) load(path string, read func(string) ([]byte, error)) *loaded {
	c := chain{fileSystem: r.fileSystem, merged: newConfig()}
	err := c.add(path, read)
	r.files = append(r.files, c.files...)
	r.files = append(r.files, c.absent...)
	l := r.complete(c.merged)
	l.origin.Files = c.files
	switch {
	case isPlaced(err):
		l.err = err
	case err != nil:
		l.err = &Error{Path: path, Message: err.Error()}
	}
	return l
}

// complete gives the command line the last word, and builds the style.
func (r *Resolver) complete(c config) *loaded {
	for _, o := range r.options.Overrides {
		c.set(o.key, o.values, o.dir)
	}
	s, err := c.style()
	return &loaded{config: c, style: s, err: err}
}
