package git

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// maxLinks ends a cycle of links. It is the limit of [filepath.EvalSymlinks].
const maxLinks = 255

// A Tree is the file system before or after the changes. Git supplies the files that are
// not on disk in that state, and the disk supplies all others. It is a [fsys.FileSystem].
type Tree struct {
	history *History
	isBase  bool
	disk    fsys.Disk
}

// Before returns the files as the merge base has them.
func (h *History) Before() Tree { return Tree{history: h, isBase: true} }

// After returns the files of the working tree, with those that a sparse checkout leaves out.
func (h *History) After() Tree { return Tree{history: h} }

// stored returns what git has at a path whose folder is without links. The repository is nil if
// the disk is to be asked instead.
func (t Tree) stored(path string) (*repository, blob) {
	r := t.history.covering(path)
	switch {
	case r == nil:
	case t.isBase && r.mayDiffer(path):
		return r, r.comparisons[0].blobs[path]
	case r.isLeftOut(path), r.tracked[path].isLink && r.fakesLinks() && t.disk.Lstat(path) == nil:
		return r, r.tracked[path]
	}
	return nil, blob{}
}

// PlaceOf returns the place of path, following the links as they are in t.
func (t Tree) PlaceOf(path string) (fsys.Place, error) {
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return at, err
	}
	linksLeft := maxLinks
	at.Real, err = t.resolve(at.Abs, &linksLeft)
	return at, err
}

// resolve follows the links in an absolute path. In a cycle it stops at one of the links.
func (t Tree) resolve(path string, linksLeft *int) (string, error) {
	dir, name := filepath.Split(path)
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

// linkTarget returns what the link at path names, or "" if there is no link.
func (t Tree) linkTarget(path string) (string, error) {
	r, b := t.stored(path)
	if r == nil {
		target, _ := os.Readlink(path) // it fails for anything but a link
		return target, nil
	}
	if !b.isLink {
		return "", nil
	}
	// The blobReader would run smudge filters, which git does not apply to links.
	target, err := output(r.root, "cat-file", "blob", b.id)
	if err != nil {
		return "", &Error{Path: path, Err: err}
	}
	return filepath.FromSlash(target), nil
}

// Lstat returns nil if anything has the name path.
func (t Tree) Lstat(path string) error {
	dir, err := t.PlaceOf(filepath.Dir(fsys.Cleanable(path)))
	if err != nil {
		return err
	}
	path = filepath.Join(dir.Real, filepath.Base(path))
	switch r, b := t.stored(path); {
	case r == nil:
		return t.disk.Lstat(path)
	case !b.exists():
		return &fs.PathError{Op: "lstat", Path: path, Err: fs.ErrNotExist}
	}
	return nil
}

// ReadFile reads the file that path leads to, as git would check it out.
func (t Tree) ReadFile(path string) ([]byte, error) {
	at, err := t.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	switch r, b := t.stored(at.Real); {
	case r == nil:
		return t.disk.ReadFile(at.Real)
	case b.exists() && !b.isLink:
		return r.read(b.id, at.Real)
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
}

// IsFile reports whether there is a file at a path without links.
func (t Tree) IsFile(path string) bool {
	if r, b := t.stored(path); r != nil {
		return b.exists() && !b.isLink
	}
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// Below returns the names of the files and links below dir that git does not ignore.
// The names are relative to dir, which is without links.
func (t Tree) Below(dir string) ([]string, error) {
	r := t.history.holding(dir)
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
