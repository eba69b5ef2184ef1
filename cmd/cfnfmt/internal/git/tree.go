package git

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// maxLinks is the largest number of symbolic links that are followed to resolve one path. Without a limit, a cycle of
// links would be followed forever. [filepath.EvalSymlinks] has the same limit.
const maxLinks = 255

// A Tree is one version of a repository and of its submodules: a commit, or the working tree. It is a
// [fsys.FileSystem] that shows the files at the paths that they have in a checkout. Git has no versions of ignored files
// or of anything outside the repository, so every Tree shows those as they are on the disk.
//
// A Tree is not safe for concurrent use, and must be closed.
type Tree struct {
	Root     string // the top folder of the working tree
	IsCommit bool

	files           map[string]File   // the tracked files, by their absolute paths
	stores          map[string]*store // the store of the repository and of each submodule, by its root
	resolvedFolders map[string]string // caches the path of each folder with its symbolic links resolved
	disk            fsys.Disk
}

// Close ends the git processes that t has started.
func (t *Tree) Close() {
	for _, s := range t.stores {
		s.close()
	}
}

// Covers reports whether the path is in t's repository or in one of its submodules, and not in some other repository.
func (t *Tree) Covers(path string) bool { return t.stores[t.rootOf(path)] != nil }

// rootOf returns the root of the innermost repository around path, or "" if the path is outside t.
func (t *Tree) rootOf(path string) string {
	if !Contains(t.Root, path) {
		return ""
	}
	if root, ok := Root(path); ok && Contains(t.Root, root) {
		return root
	}
	return t.Root
}

// FilesAt lists the files below path, by their names relative to it. If a tracked file is at path, its name is ".". A
// working tree also lists the untracked files that no .gitignore excludes. The path must be free of symbolic links.
func (t *Tree) FilesAt(path string) (map[string]File, error) {
	if f, isTracked := t.files[path]; isTracked {
		return map[string]File{".": f}, nil
	}
	innermost := t.rootOf(path)
	if err := t.files[innermost].Err; err != nil {
		return nil, err
	}
	files, folder := map[string]File{}, asFolder(path)
	for file, f := range t.files {
		if name, isInside := strings.CutPrefix(file, folder); isInside {
			files[name] = f
		}
	}
	if t.IsCommit || t.disk.IsFile(path) {
		return files, nil
	}
	for root := range t.stores {
		start := root
		if root == innermost {
			start = path
		} else if !Contains(path, root) {
			continue
		}
		names, err := listUntracked(root, start)
		if err != nil {
			return nil, &Error{Path: root, Err: err}
		}
		for _, name := range names {
			file := filepath.Join(root, name)
			f := File{Kind: KindOnDisk(file), IsUntracked: true}
			if strings.HasSuffix(name, "/") {
				f.Kind = Repository
			}
			files[strings.TrimPrefix(file, folder)] = f
		}
	}
	return files, nil
}

// File returns the file at path, even if it is untracked or ignored. The folders in the path must not be symbolic
// links.
func (t *Tree) File(path string) File {
	if f, isTracked := t.files[path]; isTracked {
		return f
	}
	kind := KindOnDisk(path)
	if kind != 0 && t.IsCommit && Contains(t.Root, path) {
		// If git fails, the file does not count as ignored, and so the commit does not have it.
		if ignored, _ := listUntracked(t.rootOf(path), path, "--ignored"); len(ignored) == 0 {
			return File{}
		}
	}
	return File{Kind: kind, IsUntracked: true}
}

// PlaceOf returns the absolute path of a file, both with and without its symbolic links resolved. It follows the links
// as they are in this Tree, where they might differ from the links on disk.
func (t *Tree) PlaceOf(path string) (fsys.Place, error) {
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
func (t *Tree) resolve(path string, linksLeft *int) (string, error) {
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
	return t.resolve(fsys.Join(dir, filepath.FromSlash(target)), linksLeft)
}

// resolveFolder is [Tree.resolve] with a cache, because many files share each folder.
func (t *Tree) resolveFolder(dir string, linksLeft *int) (string, error) {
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
func (t *Tree) linkTarget(path string) (string, error) {
	// Asking the disk first saves asking git whether each new file is ignored.
	if _, isTracked := t.files[path]; !isTracked && KindOnDisk(path) != Link {
		return "", nil
	}
	var target []byte
	var err error
	switch f := t.File(path); {
	case f.Kind != Link:
	case f.store != nil:
		target, err = f.store.targets.read(f.ID, path)
	case KindOnDisk(path) == Link:
		return os.Readlink(path)
	default:
		target, err = t.disk.ReadFile(path) // without core.symlinks, a link is a file that contains its target
	}
	return string(target), err
}

// Lstat returns nil if the Tree has a file or a symbolic link at path, and an error otherwise.
func (t *Tree) Lstat(path string) error {
	dir, err := t.PlaceOf(filepath.Dir(fsys.Cleanable(path)))
	if err == nil && t.File(filepath.Join(dir.Real, filepath.Base(path))).Kind == 0 {
		return &fs.PathError{Op: "lstat", Path: path, Err: fs.ErrNotExist}
	}
	return err
}

// Prefetch announces that the file at path is about to be read, after those that were announced before. The path must be
// free of symbolic links.
func (t *Tree) Prefetch(path string) {
	if f := t.files[path]; f.Kind == Regular && f.store != nil {
		f.store.contents.prefetch(f.ID, path)
	}
}

// ReadFile returns the content of the file at path, following symbolic links. If the file is read from git, its line
// endings are converted and smudge filters are applied, as in a checkout.
func (t *Tree) ReadFile(path string) ([]byte, error) {
	at, err := t.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	switch f := t.File(at.Real); {
	case f.Kind == Regular && f.store != nil:
		return f.store.contents.read(f.ID, at.Real)
	case f.Kind == Regular, f.Kind == 0 && !t.IsCommit: // the disk knows best why a file is missing
		return t.disk.ReadFile(at.Real)
	}
	return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
}
