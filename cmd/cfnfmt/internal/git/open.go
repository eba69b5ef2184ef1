package git

import (
	"fmt"
	"io/fs"
	"maps"
	"os"

	"golang.org/x/sync/errgroup"
)

// Disk returns a Tree that shows the disk, and lists no files.
func Disk() *Tree { return &Tree{stores: map[string]*store{}, resolvedFolders: map[string]string{}} }

// OpenRevision returns the files of the commit that rev names, in the repository at root.
func OpenRevision(root, rev string) (*Tree, error) {
	commit, err := output(root, "rev-parse", "--verify", "--quiet", "--end-of-options", rev+"^{commit}")
	if err != nil {
		return nil, unknownRevision(root, rev)
	}
	return openCommit(root, commit)
}

// SplitRevision splits REV:path at its first colon that is not in braces, as the one in main@{09:30} is.
func SplitRevision(arg string) (rev, path string, hasPath bool) {
	depth := 0
	for i, c := range arg {
		switch {
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ':' && depth == 0 && i > 0:
			return arg[:i], arg[i+1:], true
		}
	}
	return arg, "", false
}

// unknownRevision explains why git could not find the commit rev.
func unknownRevision(root, rev string) error {
	switch shallow, err := output(root, "rev-parse", "--is-shallow-repository"); {
	case err != nil:
		return err
	case shallow == "true":
		return fmt.Errorf("this shallow clone has no commit %s; fetch it, or give actions/checkout fetch-depth: 0", rev)
	}
	return fmt.Errorf("git knows no commit %s", rev)
}

// OpenMergeBase returns the files of the latest commit that rev has in common with HEAD, in the repository at root.
func OpenMergeBase(root, rev string) (*Tree, error) {
	commit, err := mergeBase(root, rev)
	if err != nil {
		return nil, &Error{Path: root, Err: err}
	}
	return openCommit(root, commit)
}

func openCommit(root, commit string) (*Tree, error) {
	files, err := listCommit(root, commit)
	if err != nil {
		return nil, &Error{Path: root, Err: err}
	}
	t := newTree(root, files)
	t.IsCommit = true
	own := t.stores[root]
	for path, f := range files {
		f.store = own
		files[path] = f
	}
	t.addSubmodules(func(dir, commit string) (*Tree, error) {
		if !isCommit(dir, commit) {
			return nil, &Error{Path: dir, Err: missingCommit(commit)}
		}
		return openCommit(dir, commit)
	})
	return t, nil
}

func missingCommit(commit string) error {
	return fmt.Errorf("this submodule lacks its earlier commit %s; fetch that, or exclude the folder", commit)
}

// OpenWorkingTree returns the working tree at root as git sees it. That includes the files that a sparse checkout omits,
// and the symbolic links that git has checked out as text files.
func OpenWorkingTree(root string) (*Tree, error) {
	var tracked index
	var edits []string
	var group errgroup.Group
	group.Go(func() (err error) { tracked, err = readIndex(root); return err })
	group.Go(func() (err error) {
		edits, err = outputFields(root, "diff-files", "-z", "--name-status", "--relative", "--ignore-submodules=dirty")
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, &Error{Path: root, Err: err}
	}
	t := newTree(root, tracked.files)
	for path, isSkipped := range tracked.unchecked {
		if f := t.files[path]; isSkipped && t.disk.Lstat(path) != nil {
			f.store = t.stores[root]
			t.files[path] = f
		} else {
			t.refresh(path, "")
		}
	}
	for ; len(edits) >= 2; edits = edits[2:] {
		t.refresh(pathIn(root, edits[1]), edits[0])
	}
	t.addSubmodules(func(dir, _ string) (*Tree, error) { return OpenWorkingTree(dir) })
	return t, nil
}

// refresh updates a tracked file that might differ from the index, given its status from git diff-files.
func (t *Tree) refresh(path, status string) {
	const deleted, hasNewType = "D", "T"
	switch f, onDisk := t.files[path], KindOnDisk(path); {
	case f.Kind == Repository && onDisk == 0 && status != deleted:
	case onDisk == 0 && IsRoot(path) && status != deleted:
		t.files[path] = File{Kind: Repository}
	case onDisk == 0 || status == deleted:
		delete(t.files, path)
	case f.Kind == Link && status != hasNewType:
		t.files[path] = File{Kind: Link} // even if the disk has a text file, as it does without core.symlinks
	default:
		t.files[path] = File{Kind: onDisk}
	}
}

// KindOnDisk returns [Regular] or [Link] if the disk has such a file at path, and otherwise zero.
func KindOnDisk(path string) Kind {
	switch info, err := os.Lstat(path); {
	case err != nil || info.IsDir():
		return 0
	case info.Mode()&fs.ModeSymlink != 0:
		return Link
	}
	return Regular
}

func newTree(root string, files map[string]File) *Tree {
	t := Disk()
	t.Root, t.files, t.stores[root] = root, files, newStore(root)
	return t
}

// addSubmodules replaces each submodule that is checked out with its files, which the function open lists.
func (t *Tree) addSubmodules(open func(dir, commit string) (*Tree, error)) {
	var dirs []string
	for path, f := range t.files {
		if f.Kind == Repository && IsRoot(path) {
			dirs = append(dirs, path)
		}
	}
	for _, dir := range dirs {
		commit := t.files[dir].ID
		inner, err := open(dir, commit)
		if err != nil {
			t.files[dir] = File{Kind: Repository, ID: commit, Err: err}
			continue
		}
		delete(t.files, dir)
		maps.Copy(t.files, inner.files)
		maps.Copy(t.stores, inner.stores)
	}
}
