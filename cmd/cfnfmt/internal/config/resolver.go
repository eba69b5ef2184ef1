package config

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Resolver finds the configuration that applies to each file. It caches the configuration of each folder, and is not
// safe for concurrent use.
type Resolver struct {
	options    Options
	fileSystem fsys.FileSystem

	// readPipe reads options.File from the disk and caches its content, because a pipe can be read only once.
	readPipe func() ([]byte, error)

	byDir        map[string]*loadedConfig // the cached configuration of each folder
	excludedDirs map[string]bool          // the cached results of excludesDir
	files        []string                 // the paths that Files returns
}

// A loadedConfig is the outcome of loading a configuration. It includes the error, so that an invalid file is also
// cached and read only once.
type loadedConfig struct {
	config config
	style  style.Style
	origin Origin
	err    error
}

// An Origin lists the configuration files behind a style. Its paths are absolute.
type Origin struct {
	Files  []string // the files that were read, nearest first; each file extends the next
	Unread []string // files named .cfnfmt.yml that the search passed; only .cfnfmt.yaml is read
}

// misspelledFileName is a likely mistake for [FileName]. A file with this name is not read, but the user is told about
// it.
const misspelledFileName = ".cfnfmt.yml"

// HasConfigName reports whether the file at path is named .cfnfmt.yaml, or the common misspelling .cfnfmt.yml.
func HasConfigName(path string) bool {
	name := filepath.Base(path)
	return name == FileName || name == misspelledFileName
}

// NewResolver returns a resolver that reads configuration files from the disk, when they are first needed.
func NewResolver(options Options) *Resolver {
	var disk fsys.Disk
	readPipe := sync.OnceValues(func() ([]byte, error) { return disk.ReadAny(options.File) })
	return (&Resolver{options: options, readPipe: readPipe}).In(disk)
}

// In returns a new resolver that has the same options as r, but reads configuration files from fileSystem, such as the
// files of an earlier commit.
func (r *Resolver) In(fileSystem fsys.FileSystem) *Resolver {
	return &Resolver{
		options: r.options, fileSystem: fileSystem, readPipe: r.readPipe,
		byDir: map[string]*loadedConfig{}, excludedDirs: map[string]bool{},
	}
}

// Style returns the style for the file at p. If p is a symbolic link, the configuration above its target applies, and
// the configuration above the link is used only if the target has none. Any error is an [*Error].
func (r *Resolver) Style(p fsys.Place) (style.Style, error) {
	l := r.configFor(p)
	return l.style, l.err
}

// Origin returns the configuration files behind the style of the file at p. The caller must not modify the slices.
func (r *Resolver) Origin(p fsys.Place) Origin { return r.configFor(p).origin }

// configFor returns the configuration for the file at p, treating symbolic links as [Resolver.Style] describes.
func (r *Resolver) configFor(p fsys.Place) *loadedConfig {
	l := r.nearest(filepath.Dir(p.Real))
	if l.origin.Files == nil && p.Abs != p.Real {
		return r.nearest(filepath.Dir(p.Abs))
	}
	return l
}

// Excluded reports whether the key "exclude" matches the file or folder at p, under its own path or with symbolic links
// resolved. Everything inside an excluded folder is excluded too, so a file that is named on the command line gets the
// same answer as when its folder is searched.
func (r *Resolver) Excluded(p fsys.Place) bool {
	return r.excludes(p.Real) || p.Abs != p.Real && r.excludes(p.Abs)
}

// excludes reports whether the absolute path abs, or any folder above it, is excluded.
func (r *Resolver) excludes(abs string) bool {
	dir := filepath.Dir(abs)
	if dir == abs {
		return false
	}
	l := r.nearest(dir)
	// An invalid configuration excludes nothing, so that its error is reported when the templates below it are
	// processed.
	return l.err == nil && l.config.matches(excludeKey, abs) || r.excludesDir(dir)
}

// excludesDir reports whether the folder dir is excluded. It caches the answer, which every file in the folder needs.
func (r *Resolver) excludesDir(dir string) bool {
	excluded, ok := r.excludedDirs[dir]
	if !ok {
		excluded = r.excludes(dir)
		r.excludedDirs[dir] = excluded
	}
	return excluded
}

// Included reports whether the key "include" matches the file at p, under its own path or with symbolic links resolved.
// The key applies even if another key of the configuration is invalid, so that processing the included file reports
// that error.
func (r *Resolver) Included(p fsys.Place) bool {
	return r.includes(p.Real) || p.Abs != p.Real && r.includes(p.Abs)
}

func (r *Resolver) includes(abs string) bool {
	return r.nearest(filepath.Dir(abs)).config.matches(includeKey, abs)
}

// Files returns the configuration files that r has loaded so far, and the missing files that an "extends" key refers
// to. The language server watches them for changes. The paths are absolute, with symbolic links resolved.
func (r *Resolver) Files() []string { return r.files }

// nearest returns the configuration for the files in the folder dir, from the cache if possible.
func (r *Resolver) nearest(dir string) *loadedConfig {
	if r.options.File != "" {
		dir = "" // the file given with -config applies to every folder, so one cache entry is enough
	}
	l, ok := r.byDir[dir]
	if !ok {
		l = r.withUnread(r.find(dir), dir)
		r.byDir[dir] = l
	}
	return l
}

// withUnread checks whether dir contains a .cfnfmt.yml that no configuration extends. If so, it returns a copy of l
// with that file added to Origin.Unread. Otherwise it returns l.
func (r *Resolver) withUnread(l *loadedConfig, dir string) *loadedConfig {
	path := filepath.Join(dir, misspelledFileName)
	if dir == "" || r.fileSystem.Lstat(path) != nil || slices.Contains(l.origin.Files, path) {
		return l
	}
	noted := *l
	noted.origin.Unread = append(slices.Clip(l.origin.Unread), path)
	return &noted
}

// find loads the file given with -config, or else the configuration file in dir. If dir has none, it returns the
// configuration of the parent folder, or the defaults at the root of the file system.
func (r *Resolver) find(dir string) *loadedConfig {
	if r.options.File != "" {
		return r.load(r.options.File, r.readNamed)
	}
	path := filepath.Join(dir, FileName)
	if r.fileSystem.Lstat(path) == nil {
		return r.load(path, r.fileSystem.ReadFile)
	}
	if filepath.Dir(dir) == dir {
		return r.withOverrides(newConfig())
	}
	return r.nearest(filepath.Dir(dir))
}

// readNamed reads the file given with -config. If that is a pipe, as in -config <(command), no commit has a version of
// it, so it is read from the disk even if r reads other files from git.
func (r *Resolver) readNamed(path string) ([]byte, error) {
	if (fsys.Disk{}).IsSpecial(path) {
		return r.readPipe()
	}
	return r.fileSystem.ReadFile(path)
}

// load loads the configuration file at path, which it reads with read, together with the files that it extends.
func (r *Resolver) load(path string, read func(string) ([]byte, error)) *loadedConfig {
	c := chain{fileSystem: r.fileSystem, merged: newConfig()}
	err := c.add(path, read)
	r.files = append(r.files, c.files...)
	r.files = append(r.files, c.absent...)
	l := r.withOverrides(c.merged)
	l.origin.Files = c.files
	switch {
	case isConfigError(err):
		l.err = err
	case err != nil:
		l.err = &Error{Path: path, Message: err.Error()}
	}
	return l
}

// withOverrides applies the -set flags to c, replacing values from the files, and builds the resulting style.
func (r *Resolver) withOverrides(c config) *loadedConfig {
	for _, o := range r.options.Overrides {
		c.set(o.key, o.values, o.dir)
	}
	s, err := c.style()
	return &loadedConfig{config: c, style: s, err: err}
}
