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

	// readPipe is used if the file given with -config is a pipe. It reads the pipe and caches the content, because a
	// pipe can be read only once.
	readPipe func() ([]byte, error)

	byDir        map[string]*loadedConfig // the cached configuration of each folder
	excludedDirs map[string]bool          // a cache of whether each folder is excluded
	taskcatDirs  map[string]bool          // a cache of whether each folder is in a taskcat project
	files        []string                 // the configuration files looked up so far; see [Resolver.Files]
}

// A loadedConfig is the cached outcome of loading a configuration. The error is cached too, so that an invalid file is
// read only once.
type loadedConfig struct {
	config config
	style  style.Style
	origin Origin
	err    error
}

// An Origin lists the configuration files that a style came from. The paths are absolute.
type Origin struct {
	Nearest string   // the file that was found or given, before any symbolic link is resolved; "" if there is none
	Files   []string // the files that were read, nearest first; each file extends the next
	Unread  []string // the files that were found but ignored, because they are named .cfnfmt.yml and not .cfnfmt.yaml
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

// In returns a new resolver with the same options as r, which reads its configuration files from the given file system.
// That file system can be, for example, the files of an earlier git commit.
func (r *Resolver) In(fileSystem fsys.FileSystem) *Resolver {
	return &Resolver{
		options: r.options, fileSystem: fileSystem, readPipe: r.readPipe,
		byDir: map[string]*loadedConfig{}, excludedDirs: map[string]bool{}, taskcatDirs: map[string]bool{},
	}
}

// Style returns the style for the file at p. Any error is an [*Error].
//
// If p is a symbolic link, the configuration file nearest to the link's target applies. If the target has no
// configuration file in or above its folder, the configuration file nearest to the link applies.
//
// A file in a taskcat project gets [style.Style.KeepParameterQuotes], unless the configuration sets "literals" itself.
func (r *Resolver) Style(p fsys.Place) (style.Style, error) {
	l := r.configFor(p)
	s := l.style
	s.KeepParameterQuotes = l.config.values[LiteralsKey] == nil &&
		(r.isInTaskcatProject(filepath.Dir(p.Real)) || r.isInTaskcatProject(filepath.Dir(p.Abs)))
	return s, l.err
}

// Origin returns the configuration files that apply to the file at p. The caller must not modify the returned slices.
func (r *Resolver) Origin(p fsys.Place) Origin { return r.configFor(p).origin }

// Values returns the keys and values that apply to the file at p, except for "exclude" and "include". The caller must
// not modify them. Any error is an [*Error].
func (r *Resolver) Values(p fsys.Place) (map[string][]string, error) {
	l := r.configFor(p)
	return l.config.values, l.err
}

// configFor returns the configuration for the file at p, treating symbolic links as [Resolver.Style] describes.
func (r *Resolver) configFor(p fsys.Place) *loadedConfig {
	l := r.nearest(filepath.Dir(p.Real))
	if l.origin.Files == nil && p.Abs != p.Real {
		return r.nearest(filepath.Dir(p.Abs))
	}
	return l
}

// Excluded reports whether the configuration key "exclude" matches the file or folder at p, or any folder above it. For
// example, if "legacy" is excluded, then "cfnfmt legacy/a.yaml" skips the file, just as a search of "." does. The path
// is tried both as given and with symbolic links resolved.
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
	// An invalid configuration excludes nothing. The templates that use it are therefore processed, and that is when
	// the error in the configuration gets reported.
	return l.err == nil && l.config.matches(excludeKey, abs) || r.excludesDir(dir)
}

// excludesDir reports whether the folder dir is excluded. It caches the answer, because the same question is asked for
// every file in the folder.
func (r *Resolver) excludesDir(dir string) bool {
	excluded, ok := r.excludedDirs[dir]
	if !ok {
		excluded = r.excludes(dir)
		r.excludedDirs[dir] = excluded
	}
	return excluded
}

// Included reports whether the configuration key "include" matches the file at p. The path is tried both as given and
// with symbolic links resolved.
//
// The "include" patterns apply even if another key of the configuration is invalid. cfnfmt reports an invalid
// configuration only when it processes a template that uses it. If the patterns were ignored, every such template might
// be skipped, and the user would never see the error.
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

// withUnread records a misnamed configuration file, so that the user can be told that it is ignored. If the folder dir
// contains a .cfnfmt.yml, withUnread returns a copy of l with that file added to Origin.Unread. It returns l itself if
// there is no such file, or if l has read the file through an "extends" key.
func (r *Resolver) withUnread(l *loadedConfig, dir string) *loadedConfig {
	path := filepath.Join(dir, misspelledFileName)
	if dir == "" || r.fileSystem.Lstat(path) != nil || slices.Contains(l.origin.Files, path) {
		return l
	}
	noted := *l
	noted.origin.Unread = append(slices.Clip(l.origin.Unread), path)
	return &noted
}

// find loads the configuration for the folder dir. That is the file given with -config, if any, and otherwise the
// .cfnfmt.yaml in the folder. If the folder has no such file, the configuration of the parent folder applies. If the
// search reaches the root of the file system without finding a file, the defaults apply.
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

// readNamed reads the file given with -config. That file can be a pipe, as in "-config <(command)". A pipe is never
// stored in git, so it is read directly, even if this resolver reads its other files from a git commit.
func (r *Resolver) readNamed(path string) ([]byte, error) {
	if (fsys.Disk{}).IsSpecial(path) {
		return r.readPipe()
	}
	return r.fileSystem.ReadFile(path)
}

// load loads the configuration file at path, together with any files that it inherits from through "extends". The
// function readFile is used only for the file at path.
func (r *Resolver) load(path string, readFile func(string) ([]byte, error)) *loadedConfig {
	c := chain{fileSystem: r.fileSystem, merged: newConfig()}
	err := c.add(path, readFile)
	r.files = append(r.files, c.files...)
	r.files = append(r.files, c.absent...)
	l := r.withOverrides(c.merged)
	l.origin.Nearest, l.origin.Files = path, c.files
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
