// Package walk finds the files to format.
package walk

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// An Entry is a file to format, or a path that was passed over.
type Entry struct {
	Path  string // as the user would write it
	Abs   string
	Size  int64  // when the walk met it
	Named bool   // given as an argument, not found in a folder
	Skip  string // why it was passed over
	Err   error
}

// Pending reports whether e is still to be formatted.
func (e Entry) Pending() bool { return e.Skip == "" && e.Err == nil }

// SkipExcluded is the reason to skip a path that the configuration excludes.
const SkipExcluded = "excluded by the configuration"

var (
	extensions     = []string{".yaml", ".yml", ".template", ".cfn"}
	skippedFolders = []string{".git", "node_modules", ".aws-sam", "cdk.out"}
)

// Root returns the path that an argument stands for: dir/... is dir.
func Root(arg string) string {
	if filepath.Base(arg) == "..." {
		return filepath.Dir(arg)
	}
	return arg
}

// Entries yields each named file, and each file with a template's extension in
// the named folders, once and in a fixed order.
func Entries(args []string, excluded func(abs string) bool) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := walker{yield: yield, excluded: excluded, seen: seenSet{}}
		// Named files are claimed first, because they need not look like templates.
		roots := make([]root, len(args))
		for i, arg := range args {
			roots[i] = w.resolve(Root(arg))
		}
		for _, r := range roots {
			if r.isDir && r.Skip == "" {
				w.folder(r.Entry, r.resolved, ignoreRulesAbove(r.Abs))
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
	yield    func(Entry) bool
	stopped  bool
	excluded func(string) bool
	seen     seenSet
	links    []Entry
}

// A root is an argument.
type root struct {
	Entry
	resolved string // Abs without links
	isDir    bool
}

// emit drops e once the caller has stopped, since yield must not be called again.
func (w *walker) emit(e Entry) {
	if !w.stopped {
		w.stopped = !w.yield(e)
	}
}

func (w *walker) resolve(path string) root {
	r := root{Entry: Entry{Path: path, Named: true}}
	info, err := os.Stat(path)
	if err == nil {
		r.Abs, err = filepath.Abs(path)
	}
	if err != nil {
		r.Err = err
		return r
	}
	r.resolved = realPath(r.Abs)
	r.isDir = info.IsDir()
	if w.excluded(r.Abs) {
		r.Skip = SkipExcluded
	} else if !r.isDir {
		r.Size = info.Size()
		r.Skip = w.claim(r.resolved, info)
	}
	return r
}

func realPath(abs string) string {
	if resolved, err := filepath.EvalSymlinks(abs); err == nil {
		return resolved
	}
	return abs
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
func (w *walker) folder(dir Entry, resolved string, rules ignoreRules) {
	children, err := os.ReadDir(dir.Path)
	if err != nil {
		dir.Err = err
		w.emit(dir)
	}
	rules = rules.enter(dir.Abs)
	for _, child := range children {
		if w.stopped {
			return
		}
		name := child.Name()
		e := Entry{Path: filepath.Join(dir.Path, name), Abs: filepath.Join(dir.Abs, name)}
		e.Skip = w.reasonToSkip(e, child, rules)
		switch {
		case e.Skip != "":
			w.emit(e)
		case child.IsDir():
			w.folder(e, filepath.Join(resolved, name), rules)
		case child.Type()&fs.ModeSymlink != 0:
			w.links = append(w.links, e)
		default:
			info, err := child.Info()
			w.file(e, filepath.Join(resolved, name), info, err)
		}
	}
}

func (w *walker) reasonToSkip(e Entry, child fs.DirEntry, rules ignoreRules) string {
	switch {
	case child.IsDir() && slices.Contains(skippedFolders, child.Name()):
		return "a tool's own folder"
	case !child.IsDir() && !slices.Contains(extensions, strings.ToLower(filepath.Ext(child.Name()))):
		if child.Type()&fs.ModeSymlink != 0 {
			return "a link without a template's extension"
		}
		return "not a template's extension"
	case rules.ignores(e.Abs, child.IsDir()):
		return "ignored by .gitignore"
	case w.excluded(e.Abs):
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
	w.file(e, realPath(e.Abs), info, nil)
}

func (w *walker) file(e Entry, resolved string, info fs.FileInfo, err error) {
	switch {
	case err != nil:
		e.Err = err
	case !info.Mode().IsRegular():
		e.Skip = "not a regular file"
	default:
		e.Size = info.Size()
		e.Skip = w.claim(resolved, info)
	}
	w.emit(e)
}
