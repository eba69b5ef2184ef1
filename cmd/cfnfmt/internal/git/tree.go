package git

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// maxLinks is the number of symbolic links that are followed for one path, so that a cycle of links ends.
// [filepath.EvalSymlinks] has the same limit.
const maxLinks = 255

// A Tree is a [fsys.FileSystem] that shows the files either before or after the changes. It reads a file from git if
// the disk does not have the wanted version, and from the disk otherwise.
type Tree struct {
	history *History
	isBase  bool // whether the tree shows the base commit instead of the working tree
	disk    fsys.Disk
}

// Before returns the files as they are in the base commit.
func (h *History) Before() Tree { return Tree{history: h, isBase: true} }

// After returns the files of the working tree, including the files that a sparse checkout omits from the disk.
func (h *History) After() Tree { return Tree{history: h} }

// lookUp returns the repository and the blob to read for path, or a nil repository if the file must be read from the
// disk. The folders in path must not be symbolic links.
func (t Tree) lookUp(path string) (*repository, blob) {
	r := t.history.repositoryInScope(path)
	switch {
	case r == nil:
	case t.isBase && r.mayDiffer(path):
		return r, r.comparisons[0].blobs[path]
	// Use the index for a file that a sparse checkout omits, and for a link that is checked out as a text file.
	case r.isSparseOmitted(path), r.tracked[path].isLink && r.linksAreFiles() && t.disk.Lstat(path) == nil:
		return r, r.tracked[path]
	}
	return nil, blob{}
}

// PlaceOf returns the absolute path and the resolved path of a file. It follows symbolic links as they are in t, which
// may differ from the links on disk.
func (t Tree) PlaceOf(path string) (fsys.Place, error) {
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return at, err
	}
	linksLeft := maxLinks
	at.Real, err = t.resolve(at.Abs, &linksLeft)
	return at, err
}

// resolve follows the symbolic links in an absolute path. If the links form a cycle, it returns the link at which
// linksLeft reaches zero.
func (t Tree) resolve(path string, linksLeft *int) (string, error) {
	dir, name := filepath.Split(path)
	// Resolve the parent folder first, unless it is the root of the file system.
	if len(dir) > len(filepath.VolumeName(dir))+1 {
		var err error
		if dir, err = t.resolve(dir[:len(dir)-1], linksLeft); err != nil {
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

// Lstat returns nil if path exists in t, and an error otherwise. Like [os.Lstat], it does not follow a final link.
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

// ReadFile returns the content of the file at path, following symbolic links. A file that comes from git has the
// content that a checkout would write.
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

// FilesBelow returns the files and symbolic links below dir that git does not ignore, as paths relative to dir and in no
// fixed order. The path dir must be free of symbolic links.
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
