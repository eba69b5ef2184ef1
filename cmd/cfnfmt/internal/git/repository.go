package git

import (
	"path/filepath"
	"strings"
)

// A repository is a working tree, beside a commit of it.
type repository struct {
	files      map[string]file   // those that the commit has too, by absolute path
	submodules map[string]string // the commit of each, by absolute path
	blobs      *blobReader
}

// A file is what the commit has of a file that is still tracked.
type file struct {
	blob    string
	touched bool // the working tree's may differ
}

// openRepository compares the working tree at root with commit, or with nothing if that is "".
func openRepository(root, commit string) (*repository, error) {
	r := &repository{files: map[string]file{}, submodules: map[string]string{}, blobs: &blobReader{root: root}}
	if commit == "" {
		return r, nil
	}
	tree, err := output(root, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return nil, err
	}
	// -l0 lifts the user's limit on the search for renames.
	changes, err := output(root, "diff-index", "-z", "--name-status", "-M", "-l0", "--ignore-submodules", commit, "--")
	if err != nil {
		return nil, err
	}
	r.readTree(root, fields(tree))
	r.readChanges(root, fields(changes))
	return r, nil
}

// readTree reads entries of the form "mode type id\tpath".
func (r *repository) readTree(root string, entries []string) {
	for _, entry := range entries {
		head, path, _ := strings.Cut(entry, "\t")
		_, object, _ := strings.Cut(head, " ")
		kind, id, _ := strings.Cut(object, " ")
		if kind == "commit" {
			r.submodules[filepath.Join(root, path)] = id
		} else {
			r.files[filepath.Join(root, path)] = file{blob: id}
		}
	}
}

// readChanges reads a status and a path for each change, and a second path for a rename.
func (r *repository) readChanges(root string, rest []string) {
	for len(rest) >= 2 {
		status, path := rest[0], filepath.Join(root, rest[1])
		rest = rest[2:]
		was, existed := r.files[path]
		delete(r.files, path)
		if status[0] == 'R' && len(rest) > 0 {
			path = filepath.Join(root, rest[0])
			rest = rest[1:]
		}
		if existed && status != "D" {
			r.files[path] = file{blob: was.blob, touched: true}
		}
	}
}
