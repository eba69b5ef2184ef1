// Package walk finds the files to format, and tells templates from the YAML beside them.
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
	Named bool   // given as an argument, not found in a folder
	Skip  string // why it was passed over
	Err   error
}

// Reasons to skip a file that callers also give.
const (
	SkipExcluded    = "excluded by the configuration"
	SkipNotTemplate = "not a CloudFormation template in YAML"
)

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

type root struct {
	Entry
	resolved string // Abs without links
	isDir    bool
}

func (w *walker) emit(e Entry) { w.stopped = w.stopped || !w.yield(e) }

func (w *walker) resolve(path string) root {
	r := root{Entry: Entry{Path: path, Named: true}}
	var info fs.FileInfo
	if info, r.Err = os.Stat(path); r.Err != nil {
		return r
	}
	if r.Abs, r.Err = filepath.Abs(path); r.Err != nil {
		return r
	}
	r.resolved, r.isDir = realPath(r.Abs), info.IsDir()
	if w.excluded(r.Abs) {
		r.Skip = SkipExcluded
	} else if !r.isDir {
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
		switch e.Skip = w.reasonToSkip(e, child, rules); {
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
		e.Skip = w.claim(resolved, info)
	}
	w.emit(e)
}
