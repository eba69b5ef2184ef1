package git

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// maxLinks is the largest number of symbolic links that are followed to resolve one path. Without a limit, a cycle of
// links would be followed forever. [filepath.EvalSymlinks] has the same limit.
const maxLinks = 255

// A Tree is a [fsys.FileSystem] that shows one version of the files: either the version in the base commit, or the
// current version. A file is read from the disk if the disk has that version, and otherwise from git.
type Tree struct {
	history *History
	isBase  bool // whether the tree shows the base commit instead of the working tree
	disk    fsys.Disk
}

// Before returns a Tree that shows the files as they are in the base commit.
func (h *History) Before() Tree { return Tree{history: h, isBase: true} }

// After returns a Tree that shows the current files of the working tree. It includes the files that a sparse checkout
// omits from the disk.
func (h *History) After() Tree { return Tree{history: h} }

// lookUp decides where the file at path must be read from. If the file must be read from git, lookUp returns its
// repository and its blob. If the file must be read from the disk, the returned repository is nil. The folders in the
// path must not be symbolic links.
func (t Tree) lookUp(path string) (*repository, blob) {
	r := t.history.repositoryInScope(path)
	switch {
	case r == nil:
	case t.isBase && r.mayDiffer(path):
		return r, r.comparisons[0].blobs[path]
	// Read from git's index in two cases: a sparse checkout omits the file from the disk, or the file is a symbolic
	// link that git has checked out as a text file.
	case r.isSparseOmitted(path), r.tracked[path].isLink && r.linksAreFiles() && t.disk.Lstat(path) == nil:
		return r, r.tracked[path]
	}
	return nil, blob{}
}

// PlaceOf returns the absolute path of a file, both with and without its symbolic links resolved. It follows the links
// as they are in this Tree, where they might differ from the links on disk.
func (t Tree) PlaceOf(path string) (fsys.Place, error) {
	abs, err := fsys.Abs(path)
	if err != nil {
		return fsys.Place{}, err
	}
	linksLeft := maxLinks
	resolved, err := t.resolve(abs, &linksLeft)
	return fsys.Place{Abs: abs, Real: resolved}, err
}

// resolve returns the given absolute path with all its symbolic links resolved. To escape from a cycle of links, it
// follows at most *linksLeft links, and decrements that count for each one. When the count is zero, resolve returns the
// path of the link that it has reached.
func (t Tree) resolve(path string, linksLeft *int) (string, error) {
	dir, name := filepath.Split(path)
	// Resolve the parent folder first, unless it is the root of the file system.
	if len(dir) > len(filepath.VolumeName(dir))+1 {
		var err error
		if dir, err = t.resolveFolder(dir[:len(dir)-1], linksLeft); err != nil {
			return "", err
		}
	}
	path = filepath.Join(dir, name)
	target, err := t.linkTarget(path)
	if err != nil || target == "" || *linksLeft == 0 {
		return path, err
	}
	*linksLeft--
	return t.resolve(fsys.Join(dir, target), linksLeft)
}

// A treeFolder identifies a folder in one of the two Trees.
type treeFolder struct {
	isBase bool
	path   string
}

// resolveFolder is [Tree.resolve] with a cache. Many files share each folder, and resolving their folders again for
// every file would make "-compare -since" about a tenth slower.
func (t Tree) resolveFolder(dir string, linksLeft *int) (string, error) {
	folder := treeFolder{isBase: t.isBase, path: dir}
	if resolved, ok := t.history.resolvedFolders[folder]; ok {
		return resolved, nil
	}
	resolved, err := t.resolve(dir, linksLeft)
	if err == nil && *linksLeft > 0 {
		t.history.resolvedFolders[folder] = resolved
	}
	return resolved, err
}

// linkTarget returns the target of the symbolic link at path, or "" if path is not a link.
func (t Tree) linkTarget(path string) (string, error) {
	r, b := t.lookUp(path)
	if r == nil {
		target, _ := os.Readlink(path) // An error means that path is not a link.
		return target, nil
	}
	if !b.isLink {
		return "", nil
	}
	// Do not use the blobReader here: it runs smudge filters, which git does not apply to symbolic links.
	target, err := output(r.root, "cat-file", "blob", b.id)
	if err != nil {
		return "", &Error{Path: path, Err: err}
	}
	return filepath.FromSlash(target), nil
}

// Lstat returns nil if the path exists in the Tree, and an error otherwise. Like [os.Lstat], it does not follow a
// symbolic link that is the last element of the path.
func (t Tree) Lstat(path string) error {
	dir, err := t.PlaceOf(filepath.Dir(fsys.Cleanable(path)))
	if err != nil {
		return err
	}
	path = filepath.Join(dir.Real, filepath.Base(path))
	switch r, b := t.lookUp(path); {
	case r == nil:
		return t.disk.Lstat(path)
	case !b.exists():
		return &fs.PathError{Op: "lstat", Path: path, Err: fs.ErrNotExist}
	}
	return nil
}

// ReadFile returns the content of the file at path, following symbolic links. If the file is read from git, its line
// endings are converted and smudge filters are applied, as in a checkout.
func (t Tree) ReadFile(path string) ([]byte, error) {
	at, err := t.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	switch r, b := t.lookUp(at.Real); {
	case r == nil:
		return t.disk.ReadFile(at.Real)
	case b.exists() && !b.isLink:
		return r.read(b.id, at.Real)
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
}

// IsFile reports whether t has a file, and not a folder, at path. The path must be free of symbolic links.
func (t Tree) IsFile(path string) bool {
	if r, b := t.lookUp(path); r != nil {
		return b.exists() && !b.isLink
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// FilesBelow lists the files and symbolic links below dir, except for those that git ignores. The returned paths are
// relative to dir, and in no fixed order. The path dir must be free of symbolic links.
func (t Tree) FilesBelow(dir string) ([]string, error) {
	r := t.history.repositoryOf(dir)
	if r.err != nil {
		return nil, r.err
	}
	paths := keys(r.comparisons[0].blobs)
	if !t.isBase {
		untracked, err := r.untracked()
		if err != nil {
			return nil, err
		}
		paths = slices.Concat(keys(r.tracked), keys(untracked))
	}
	var names []string
	for _, path := range paths {
		if name, err := filepath.Rel(dir, path); err == nil && name != "." && filepath.IsLocal(name) {
			names = append(names, name)
		}
	}
	return names, nil
}
