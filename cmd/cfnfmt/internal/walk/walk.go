// Package walk finds the files to format, given the paths on the command line.
//
// [Entries] searches the folders. It skips generated folders such as node_modules, the paths that the configuration
// excludes, and the paths that a .gitignore lists. Each file is formatted only once, even if several links lead to it.
// The package parses .gitignore files itself, so git need not be installed.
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
	Path  string // the path to show in messages; it starts with the path that the user gave
	Size  int64  // the size in bytes at the time when the file was found
	Named bool   // whether the user named the path on the command line; false if it was found in a folder
	Skip  string // the reason why the path is skipped, or ""
	Err   error
}

// Pending reports whether e still needs to be formatted: it was not skipped and has no error.
func (e Entry) Pending() bool { return e.Skip == "" && e.Err == nil }

// These are reasons for skipping a path, for [Entry.Skip]. They are exported because -compare, which lists its files
// through git, skips paths for the same reasons.
const (
	SkipExcluded   = "excluded by the configuration"
	SkipToolFolder = "a tool's own folder"
)

// toolFolders are the folders that git, npm, SAM and the CDK fill with generated or downloaded files.
var toolFolders = []string{".git", "node_modules", ".aws-sam", "cdk.out"}

// IsInToolFolder reports whether the given path is inside a folder that a tool generates, such as node_modules or
// cdk.out. It examines only the part of the path that follows root, as a search that starts at root would. For example,
// cdk.out/app/a.yaml is not in a tool's folder if root is cdk.out/app.
func IsInToolFolder(root, path string) bool {
	below, _ := strings.CutPrefix(path, root)
	return slices.ContainsFunc(strings.Split(below, string(filepath.Separator)), func(name string) bool {
		return slices.Contains(toolFolders, name)
	})
}

// A Filter tells the search which paths match the configuration keys "exclude" and "include". An excluded path is
// skipped. An included file is accepted even if it does not have a template's extension.
type Filter interface {
	Excluded(fsys.Place) bool
	Included(fsys.Place) bool
}

// Root returns the file or folder that a command-line argument refers to. As with the go command, the argument can end
// in "/...", so "templates/..." means the folder "templates".
func Root(arg string) string {
	if filepath.Base(arg) == "..." {
		dir, _ := filepath.Split(arg)
		return filepath.Clean(fsys.Cleanable(dir))
	}
	return arg
}

// Entries yields an entry for each file that is named in args, and for each file inside the folders that are named
// there. A file inside a folder is skipped unless it has a template's extension or the filter includes it. A file that
// is reached a second time is skipped too. Skipped paths are still yielded, with the reason in their field Skip. The
// order of the entries is the same in every run.
func Entries(args []string, filter Filter) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		w := walker{yield: yield, filter: filter, seen: seenSet{}}
		// Mark the files on the command line as seen before searching any folder. In "cfnfmt . a.yaml", a.yaml must be
		// formatted even if it does not look like a template, because the user named it. If the search of "." reached
		// a.yaml first, the file could be skipped as not being a template.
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
		// Visit symbolic links last. If the search finds both a file and a link to that file, the file is then reported
		// under its own name and not under the link's name.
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

// resolveArgument looks up a path from the command line. If the path is a file that the configuration does not exclude,
// the file is marked as seen, so that it is not processed a second time.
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

// visitFolder searches the folder dir and its subfolders. If only part of the folder can be listed, visitFolder reports
// the error and still visits the entries that were listed.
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

// visitFile yields the entry e. It marks the entry as skipped if the file is not a regular file, or has been seen
// before. The parameters info and err are the results of calling Stat on the file.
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
