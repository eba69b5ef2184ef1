// Package walk finds the files to format.
package walk

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// An Entry is a file to format, or a path that was passed over.
type Entry struct {
	fsys.Place
	Path  string // as the user would write it
	Size  int64  // when the walk met it
	Named bool   // given as an argument, not found in a folder
	Skip  string // why it was passed over
	Err   error
}

// Pending reports whether e is still to be formatted.
func (e Entry) Pending() bool { return e.Skip == "" && e.Err == nil }

// The reasons to skip a path that -compare has too.
const (
	SkipExcluded   = "excluded by the configuration"
	SkipToolFolder = "a tool's own folder"
)

var skippedFolders = []string{".git", "node_modules", ".aws-sam", "cdk.out"}

// IsInToolFolder reports whether a walk from root would skip a folder on its way to path.
func IsInToolFolder(root, path string) bool {
	below, _ := strings.CutPrefix(path, root)
	return slices.ContainsFunc(strings.Split(below, string(filepath.Separator)), func(name string) bool {
		return slices.Contains(skippedFolders, name)
	})
}

// A Filter is the configuration's say in which files are taken.
type Filter interface {
	Excluded(fsys.Place) bool
	Included(fsys.Place) bool
}

// Root returns the path that an argument stands for: dir/... is dir.
func Root(arg string) string {
	if filepath.Base(arg) == "..." {
		dir, _ := filepath.Split(arg)
		return filepath.Clean(fsys.Cleanable(dir))
	}
	return arg
}

// Entries yields each named file, and each file in the named folders that has a
// template's extension or is included, once and in a fixed order.
func Entries(args []string, filter Filter) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := walker{yield: yield, filter: filter, seen: seenSet{}}
		// Named files are claimed first, because they need not look like templates.
		roots := make([]root, len(args))
		for i, arg := range args {
			roots[i] = w.resolve(Root(arg))
		}
		for _, r := range roots {
			if r.isDir && r.Skip == "" {
				w.folder(r.Entry, ignoreRulesAbove(r.Real))
			} else {
				w.emit(r.Entry)
			}
		}
		// Links come last, so that a file goes by its own name where it can.
		for _, link := range w.links {
			w.link(link)
		}
	}
}

type walker struct {
	yield   func(Entry) bool
	stopped bool
	filter  Filter
	seen    seenSet
	links   []Entry
}

// A root is an argument.
type root struct {
	Entry
	isDir bool
}

// emit drops e once the caller has stopped, since yield must not be called again.
func (w *walker) emit(e Entry) {
	if !w.stopped {
		w.stopped = !w.yield(e)
	}
}

func (w *walker) resolve(path string) root {
	r := root{Entry: Entry{Path: fsys.Cleanable(path), Named: true}}
	info, err := os.Stat(path)
	if err == nil {
		r.Place, err = fsys.PlaceOf(path)
	}
	if err != nil {
		r.Err = err
		return r
	}
	r.isDir = info.IsDir()
	if w.filter.Excluded(r.Place) {
		r.Skip = SkipExcluded
	} else if !r.isDir {
		r.Size = info.Size()
		r.Skip = w.claim(r.Real, info)
	}
	return r
}

// claim returns a reason to skip the file, or "" the first time that it is met.
func (w *walker) claim(resolved string, info fs.FileInfo) string {
	if !w.seen.add(resolved, info) {
		return "already handled"
	}
	return ""
}

// folder walks dir. Of a folder that cannot be read to its end, it reports the
// error and walks what was read.
func (w *walker) folder(dir Entry, rules ignoreRules) {
	children, err := os.ReadDir(dir.Path)
	if err != nil {
		dir.Err = err
		w.emit(dir)
	}
	rules = rules.enter(dir.Real)
	for _, child := range children {
		if w.stopped {
			return
		}
		name := child.Name()
		e := Entry{Path: filepath.Join(dir.Path, name), Place: dir.Child(name)}
		e.Skip = w.reasonToSkip(e, child, rules)
		switch {
		case e.Skip != "":
			w.emit(e)
		case child.IsDir():
			w.folder(e, rules)
		case child.Type()&fs.ModeSymlink != 0:
			w.links = append(w.links, e)
		default:
			info, err := child.Info()
			w.file(e, info, err)
		}
	}
}

func (w *walker) reasonToSkip(e Entry, child fs.DirEntry, rules ignoreRules) string {
	switch {
	case child.IsDir() && slices.Contains(skippedFolders, child.Name()):
		return SkipToolFolder
	case !child.IsDir() && !job.HasTemplateExtension(child.Name()) && !w.filter.Included(e.Place):
		if child.Type()&fs.ModeSymlink != 0 {
			return "a link without a template's extension"
		}
		return "not a template's extension"
	case rules.ignores(e.Real, child.IsDir()):
		return "ignored by .gitignore"
	case w.filter.Excluded(e.Place):
		return SkipExcluded
	}
	return ""
}

func (w *walker) link(e Entry) {
	info, err := os.Stat(e.Path)
	if err != nil {
		e.Skip = "a broken link"
		w.emit(e)
		return
	}
	e.Place, err = fsys.PlaceOf(e.Abs)
	if err == nil && w.filter.Excluded(e.Place) {
		e.Skip = SkipExcluded
		w.emit(e)
		return
	}
	w.file(e, info, err)
}

func (w *walker) file(e Entry, info fs.FileInfo, err error) {
	switch {
	case err != nil:
		e.Err = err
	case !info.Mode().IsRegular():
		e.Skip = "not a regular file"
	default:
		e.Size = info.Size()
		e.Skip = w.claim(e.Real, info)
	}
	w.emit(e)
}
