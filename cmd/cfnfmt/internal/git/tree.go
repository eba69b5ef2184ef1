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

// A Tree is a [fsys.FileSystem] that shows one version of the files, such as the version in a commit. A file is read
// from the disk if the disk has that version, and otherwise from git.
type Tree struct {
	version
	disk fsys.Disk
	// resolvedFolders caches the path of each folder with its symbolic links resolved.
	resolvedFolders map[string]string
}

// A version knows where the files of one [Tree] are stored.
type version interface {
	// lookUp decides where the file at path must be read from. If the file must be read from git, lookUp returns its
	// repository and its blob. If the file must be read from the disk, the returned repository is nil. The folders in
	// the path must not be symbolic links.
	lookUp(path string) (*repository, blob)
	// paths lists the files and symbolic links of the repository that contains dir, except for those that git ignores.
	paths(dir string) ([]string, error)
}

// Before returns a Tree that shows the files as they are in the base commit.
func (h *History) Before() Tree { return h.before }

// After returns a Tree that shows the current files of the working tree. It includes the files that a sparse checkout
// omits from the disk.
func (h *History) After() Tree { return h.after }

func newTree(v version) Tree { return Tree{version: v, resolvedFolders: map[string]string{}} }

// A historyVersion is the base commit or the working tree of a [History].
type historyVersion struct {
	*History
	isBase bool
}

func (v historyVersion) lookUp(path string) (*repository, blob) {
	r := v.repositoryInScope(path)
	switch {
	case r == nil:
	case v.isBase && r.mayDiffer(path):
		return r, r.comparisons[0].blobs[path]
	// Read from git's index in two cases: a sparse checkout omits the file from the disk, or the file is a symbolic
	// link that git has checked out as a text file.
	case r.isSparseOmitted(path), r.tracked[path].isLink && r.linksAreFiles() && fsys.Disk{}.Lstat(path) == nil:
		return r, r.tracked[path]
	}
	return nil, blob{}
}

func (v historyVersion) paths(dir string) ([]string, error) {
	r := v.repositoryOf(dir)
	if r.err != nil {
		return nil, r.err
	}
	if v.isBase {
		return keys(r.comparisons[0].blobs), nil
	}
	untracked, err := r.untracked()
	return slices.Concat(keys(r.tracked), keys(untracked)), err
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

// resolveFolder is [Tree.resolve] with a cache. Many files share each folder, and resolving their folders again for
// every file would make "-compare -since" about a tenth slower.
func (t Tree) resolveFolder(dir string, linksLeft *int) (string, error) {
	if resolved, ok := t.resolvedFolders[dir]; ok {
		return resolved, nil
	}
	resolved, err := t.resolve(dir, linksLeft)
	if err == nil && *linksLeft > 0 {
		t.resolvedFolders[dir] = resolved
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
	return t.disk.IsFile(path)
}

// FilesBelow lists the files and symbolic links below dir, except for those that git ignores. The returned paths are
// relative to dir, and in no fixed order. The path dir must be free of symbolic links.
func (t Tree) FilesBelow(dir string) ([]string, error) {
	paths, err := t.paths(dir)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, path := range paths {
		if name, isInside := NameIn(dir, path); isInside && name != "." {
			names = append(names, name)
		}
	}
	return names, nil
}
