// Package walk finds the files to format, given the paths on the command line.
//
// [Entries] walks the folders. It skips the folders that tools generate, the paths that the configuration excludes, and
// the paths that a .gitignore ignores, and it yields each file only once even if several links lead to it. The package
// parses .gitignore files itself, so git need not be installed.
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

// An Entry is a file to format, or a path that was skipped or could not be read.
type Entry struct {
	fsys.Place
	Path  string // the path to show, which starts with the argument that led to the file
	Size  int64  // the size in bytes at the time when the file was found
	Named bool   // whether the path was an argument, as opposed to being found in a folder
	Skip  string // the reason why the path is skipped, or ""
	Err   error
}

// Pending reports whether e still needs to be formatted: it was not skipped and has no error.
func (e Entry) Pending() bool { return e.Skip == "" && e.Err == nil }

// These values of [Entry.Skip] are exported because -compare skips paths for the same reasons.
const (
	SkipExcluded   = "excluded by the configuration"
	SkipToolFolder = "a tool's own folder"
)

// toolFolders are the folders that git, npm, SAM and the CDK fill with generated or downloaded files.
var toolFolders = []string{".git", "node_modules", ".aws-sam", "cdk.out"}

// IsInToolFolder reports whether path is inside a folder such as node_modules or cdk.out, which a walk from root would
// skip. Only the part of path below root counts.
func IsInToolFolder(root, path string) bool {
	below, _ := strings.CutPrefix(path, root)
	return slices.ContainsFunc(strings.Split(below, string(filepath.Separator)), func(name string) bool {
		return slices.Contains(toolFolders, name)
	})
}

// A Filter applies the configuration's exclude and include patterns. An excluded path is skipped, and an included file
// is yielded whatever its extension is.
type Filter interface {
	Excluded(fsys.Place) bool
	Included(fsys.Place) bool
}

// Root returns the path that a command-line argument refers to. It accepts the Go style dir/... as another way to write
// dir.
func Root(arg string) string {
	if filepath.Base(arg) == "..." {
		dir, _ := filepath.Split(arg)
		return filepath.Clean(fsys.Cleanable(dir))
	}
	return arg
}

// Entries yields the files that args name, and the files in the folders that args name. A file in a folder is pending
// only if it has a template's extension or the filter includes it. Skipped paths are yielded too, with the reason. The
// order is always the same, and no file is pending twice.
func Entries(args []string, filter Filter) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := walker{yield: yield, filter: filter, seen: seenSet{}}
		// Mark the named files as seen before walking any folder. A named file is formatted even if it does not look
		// like a template, so it must not be treated as a file that was only found in a folder.
		arguments := make([]argument, len(args))
		for i, arg := range args {
			arguments[i] = w.resolveArgument(Root(arg))
		}
		for _, arg := range arguments {
			if arg.isDir && arg.Skip == "" {
				w.visitFolder(arg.Entry, ignoreRulesAbove(arg.Real))
			} else {
				w.emit(arg.Entry)
			}
		}
		// Symbolic links come last, so that a file that is also reached directly is reported under its own name.
		for _, link := range w.links {
			w.visitLink(link)
		}
	}
}

type walker struct {
	yield   func(Entry) bool
	stopped bool // whether the caller has left its loop over the entries
	filter  Filter
	seen    seenSet
	links   []Entry // the symbolic links found so far, which are visited after all folders
}

// An argument is a file or folder that was named on the command line.
type argument struct {
	Entry
	isDir bool
}

// emit yields e to the caller. It does nothing once the caller has stopped, because yield must not be called again.
func (w *walker) emit(e Entry) {
	if !w.stopped {
		w.stopped = !w.yield(e)
	}
}

// resolveArgument looks up a path from the command line. If the path is a file that is not excluded, it is marked as
// seen.
func (w *walker) resolveArgument(path string) argument {
	arg := argument{Entry: Entry{Path: fsys.Cleanable(path), Named: true}}
	info, err := os.Stat(path)
	if err == nil {
		arg.Place, err = fsys.PlaceOf(path)
	}
	if err != nil {
		arg.Err = err
		return arg
	}
	arg.isDir = info.IsDir()
	if w.filter.Excluded(arg.Place) {
		arg.Skip = SkipExcluded
	} else if !arg.isDir {
		arg.Size = info.Size()
		arg.Skip = w.markSeen(arg.Real, info)
	}
	return arg
}

// markSeen records that a file has been found. It returns "" the first time, and a reason to skip the file after that.
func (w *walker) markSeen(resolved string, info fs.FileInfo) string {
	if !w.seen.add(resolved, info) {
		return "already handled"
	}
	return ""
}

// visitFolder walks dir recursively. If dir can be read only in part, it reports the error and still visits the entries
// that were read.
func (w *walker) visitFolder(dir Entry, rules ignoreRules) {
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
			w.visitFolder(e, rules)
		case child.Type()&fs.ModeSymlink != 0:
			w.links = append(w.links, e)
		default:
			info, err := child.Info()
			w.visitFile(e, info, err)
		}
	}
}

// reasonToSkip returns the reason to skip an entry of a folder, or "" if the entry must be visited.
func (w *walker) reasonToSkip(e Entry, child fs.DirEntry, rules ignoreRules) string {
	switch {
	case child.IsDir() && slices.Contains(toolFolders, child.Name()):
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

// visitLink yields the file that a symbolic link points to. A link to a folder is not followed.
func (w *walker) visitLink(e Entry) {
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
	w.visitFile(e, info, err)
}

// visitFile yields e, which is pending if it is a regular file that has not been seen before. The arguments info and
// err are the result of looking up the file.
func (w *walker) visitFile(e Entry, info fs.FileInfo, err error) {
	switch {
	case err != nil:
		e.Err = err
	case !info.Mode().IsRegular():
		e.Skip = "not a regular file"
	default:
		e.Size = info.Size()
		e.Skip = w.markSeen(e.Real, info)
	}
	w.emit(e)
}
