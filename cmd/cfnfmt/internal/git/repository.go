package git

import (
	"cmp"
	"path/filepath"
	"strings"
	"sync"
)

// A repository is a working tree, beside some commits of it. All paths are absolute.
type repository struct {
	root        string
	tracked     map[string]blob   // the files in the index
	unwatched   map[string]bool   // the tracked files that git takes for unchanged, without looking
	sparse      map[string]bool   // the tracked files that need not be on disk
	submodules  map[string]string // the commit of each submodule in the index
	comparisons []comparison      // with the base, and then with each commit that is being merged
	blobs       *blobReader

	// These are worked out on first use, since only -compare needs them.
	untracked  func() (map[string]bool, error) // the files that are neither in the index nor ignored
	fakesLinks func() bool                     // whether git checks out a link as a file that holds its target's name
	changes    []Change
}

// A blob is a file in a commit or in the index. The zero value stands for no file.
type blob struct {
	id     string
	isLink bool // the content is the name of the link's target
}

func newBlob(mode, id string) blob { return blob{id: id, isLink: mode == "120000"} }

func (b blob) exists() bool { return b.id != "" }

// A comparison is a commit's tree, and how the working tree differs from it.
type comparison struct {
	blobs      map[string]blob
	submodules map[string]string // the commit of each
	oldNames   map[string]string // of the renamed files, by their new names
	touched    map[string]bool   // what git takes for added, deleted, renamed or perhaps edited
	staged     map[string]bool   // those of them that differ in the index too
}

// openRepository compares the working tree at root with each commit.
func openRepository(root string, commits []string) (*repository, error) {
	index, err := output(root, "ls-files", "-z", "-v", "--stage")
	if err != nil {
		return nil, err
	}
	r := &repository{
		root: root, tracked: map[string]blob{}, unwatched: map[string]bool{}, sparse: map[string]bool{},
		submodules: map[string]string{}, blobs: &blobReader{root: root},
	}
	r.untracked = sync.OnceValues(r.listUntracked)
	r.fakesLinks = sync.OnceValue(func() bool {
		setting, _ := output(root, "config", "--bool", "core.symlinks") // it fails if the key is not set
		return setting == "false"
	})
	r.readIndex(fields(index))
	for _, commit := range commits {
		c, err := compare(root, commit)
		if err != nil {
			return nil, err
		}
		r.comparisons = append(r.comparisons, c)
	}
	return r, nil
}

func (r *repository) listUntracked() (map[string]bool, error) {
	// As in a walk, no ignore file counts that another machine would lack.
	names, err := output(r.root, "ls-files", "-z", "--others", "--exclude-per-directory=.gitignore")
	if err != nil {
		return nil, &Error{Path: r.root, Err: err}
	}
	untracked := map[string]bool{}
	for _, name := range fields(names) {
		untracked[filepath.Join(r.root, name)] = true
	}
	return untracked, nil
}

// readIndex reads entries of the form "tag mode id stage\tpath".
func (r *repository) readIndex(entries []string) {
	const submoduleMode = "160000"
	for _, entry := range entries {
		head, name, _ := strings.Cut(entry, "\t")
		path, words := filepath.Join(r.root, name), strings.Fields(head)
		tag, mode, id := words[0], words[1], words[2]
		r.tracked[path] = newBlob(mode, id)
		if tag != "H" { // assume-unchanged, skip-worktree or unmerged
			r.unwatched[path] = true
			r.sparse[path] = strings.EqualFold(tag, "S")
		}
		if mode == submoduleMode {
			r.submodules[path] = id
		}
	}
}

// compare compares the working tree at root with commit, or with nothing if that is "".
func compare(root, commit string) (comparison, error) {
	if commit == "" {
		return comparison{}, nil
	}
	tree, err := output(root, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return comparison{}, err
	}
	c := comparison{
		blobs: map[string]blob{}, submodules: map[string]string{}, oldNames: map[string]string{},
		touched: map[string]bool{}, staged: map[string]bool{},
	}
	c.readTree(root, fields(tree))
	// A staged rename holds however the file is edited next, or -w itself could make all of it count.
	for _, against := range [][]string{{commit, "--"}, {"--cached", commit, "--"}} {
		// -l0 lifts the user's limit on the search for renames.
		args := []string{"diff-index", "-z", "--name-status", "--relative", "-M", "-l0", "--ignore-submodules"}
		changes, err := output(root, append(args, against...)...)
		if err != nil {
			return comparison{}, err
		}
		c.readChanges(root, fields(changes), against[0] == "--cached")
	}
	return c, nil
}

// readTree reads entries of the form "mode type id\tpath".
func (c comparison) readTree(root string, entries []string) {
	for _, entry := range entries {
		head, path, _ := strings.Cut(entry, "\t")
		mode, object, _ := strings.Cut(head, " ")
		kind, id, _ := strings.Cut(object, " ")
		if kind == "commit" {
			c.submodules[filepath.Join(root, path)] = id
		} else {
			c.blobs[filepath.Join(root, path)] = newBlob(mode, id)
		}
	}
}

// readChanges reads a status and a path for each change, and a second path for a rename.
func (c comparison) readChanges(root string, rest []string, isStaged bool) {
	for len(rest) >= 2 {
		status, path := rest[0], filepath.Join(root, rest[1])
		rest = rest[2:]
		c.touched[path] = true
		c.staged[path] = isStaged
		if status[0] == 'R' && len(rest) > 0 {
			newPath := filepath.Join(root, rest[0])
			rest = rest[1:]
			c.touched[newPath] = true
			c.oldNames[newPath] = path
		}
	}
}

// blob returns the id of what the commit has of a file, under its old name if it was renamed.
func (c comparison) blob(path string) (id string, ok bool) {
	b, ok := c.blobs[cmp.Or(c.oldNames[path], path)]
	return b.id, ok
}
