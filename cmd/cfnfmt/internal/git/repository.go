package git

import (
	"cmp"
	"path/filepath"
	"strings"
	"sync"
)

// The file modes that git gives to symbolic links and to submodules.
const (
	symlinkMode   = "120000"
	submoduleMode = "160000"
)

// A repository contains what git reports about one working tree: the files in its index, and how the working tree
// differs from earlier commits. The keys of all its maps are absolute paths.
type repository struct {
	root    string
	tracked map[string]blob // the files in git's index
	// unchecked is the set of tracked files in which git might not notice an edit. These are the files that are marked
	// assume-unchanged or skip-worktree, and the files with a merge conflict.
	unchecked map[string]bool
	// skipWorktree is the set of tracked files that are marked skip-worktree. A sparse checkout sets that mark on the
	// files that it omits from the disk.
	skipWorktree map[string]bool
	// submodules maps the path of each submodule to the commit id that the index records for it.
	submodules map[string]string
	// comparisons lists how the working tree differs from earlier commits. The first element is for the base commit.
	// During a merge, there is one more element for each commit that is being merged.
	comparisons []comparison
	blobs       *blobReader

	// The remaining fields are computed on first use, since only -compare needs them.
	untracked     func() (map[string]bool, error) // the set of files that are neither in the index nor ignored
	linksAreFiles func() bool                     // whether git checks out symbolic links as text files
	changes       []Change                        // the cached result of History.Changes
}

// A blob is a file in a commit or in the index. The zero value means that there is no such file.
type blob struct {
	id     string
	isLink bool // whether the file is a symbolic link, in which case the blob contains the target's path
}

func newBlob(mode, id string) blob { return blob{id: id, isLink: mode == symlinkMode} }

func (b blob) exists() bool { return b.id != "" }

// A comparison lists the files of one commit, and the paths at which the working tree differs from that commit.
type comparison struct {
	blobs      map[string]blob   // the commit's files, or nil if there is no commit to compare with
	submodules map[string]string // the commit id that is recorded for each submodule
	oldNames   map[string]string // the old path of each renamed file, keyed by its new path
	touched    map[string]bool   // the paths that were added, deleted, renamed or possibly edited
	// staged is the set of paths whose change has been staged, as by "git add". A renamed file is listed under its old
	// path.
	staged map[string]bool
}

// openRepository reads the index of the repository at root, and compares its working tree with each of the commits.
func openRepository(root string, commits []string) (*repository, error) {
	index, err := output(root, "ls-files", "-z", "-v", "--stage")
	if err != nil {
		return nil, err
	}
	r := &repository{
		root: root, tracked: map[string]blob{}, unchecked: map[string]bool{}, skipWorktree: map[string]bool{},
		submodules: map[string]string{}, blobs: &blobReader{root: root},
	}
	r.untracked = sync.OnceValues(r.listUntracked)
	r.linksAreFiles = sync.OnceValue(func() bool {
		// This command fails if core.symlinks is not set. The error can be ignored, because by default git creates real
		// symbolic links.
		setting, _ := output(root, "config", "--bool", "core.symlinks")
		return setting == "false"
	})
	r.readIndex(splitAtNUL(index))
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
	// Apply only the ignore rules in .gitignore files, as cfnfmt does when it searches a folder (package walk). The
	// user's global ignore file and .git/info/exclude would make the result differ between machines.
	names, err := output(r.root, "ls-files", "-z", "--others", "--exclude-per-directory=.gitignore")
	if err != nil {
		return nil, &Error{Path: r.root, Err: err}
	}
	untracked := map[string]bool{}
	for _, name := range splitAtNUL(names) {
		untracked[filepath.Join(r.root, name)] = true
	}
	return untracked, nil
}

// readIndex parses the output of git ls-files -v --stage, whose entries have the form "tag mode id stage\tpath".
func (r *repository) readIndex(entries []string) {
	for _, entry := range entries {
		head, name, _ := strings.Cut(entry, "\t")
		path, words := filepath.Join(r.root, name), strings.Fields(head)
		tag, mode, id := words[0], words[1], words[2]
		r.tracked[path] = newBlob(mode, id)
		// Git tags an ordinary file with "H". It uses "S" for skip-worktree, "M" for a merge conflict, and a lower-case
		// letter for assume-unchanged. In those three cases, git might not notice an edit to the file.
		if tag != "H" {
			r.unchecked[path] = true
			r.skipWorktree[path] = strings.EqualFold(tag, "S")
		}
		if mode == submoduleMode {
			r.submodules[path] = id
		}
	}
}

// compare compares the working tree at root with the given commit. If the commit is "", the result is an empty
// comparison, in which all files count as new.
func compare(root, commit string) (comparison, error) {
	if commit == "" {
		return comparison{}, nil
	}
	c, err := listCommit(root, commit)
	if err != nil {
		return comparison{}, err
	}
	// Compare the commit with the index as well as with the working tree, so that renames are not missed. After a
	// missed rename, every line of the file would count as new.
	//
	// Git detects a rename by similar content. If a file was renamed with "git mv" and then edited, even just by
	// "cfnfmt -w", the copy in the working tree might be too different. The index still has the unedited copy.
	for _, against := range [][]string{{commit, "--"}, {"--cached", commit, "--"}} {
		// The flag -l0 removes the user's limit on how many files git examines to detect renames.
		args := []string{"diff-index", "-z", "--name-status", "--relative", "-M", "-l0", "--ignore-submodules"}
		changes, err := output(root, append(args, against...)...)
		if err != nil {
			return comparison{}, err
		}
		c.readChanges(root, splitAtNUL(changes), against[0] == "--cached")
	}
	return c, nil
}

// listCommit returns a comparison that has the commit's files and submodules, and no changes yet.
func listCommit(root, commit string) (comparison, error) {
	tree, err := output(root, "ls-tree", "-r", "-z", commit)
	if err != nil {
		return comparison{}, err
	}
	c := comparison{
		blobs: map[string]blob{}, submodules: map[string]string{}, oldNames: map[string]string{},
		touched: map[string]bool{}, staged: map[string]bool{},
	}
	c.readTree(root, splitAtNUL(tree))
	return c, nil
}

// readTree parses the output of git ls-tree, whose entries have the form "mode type id\tpath".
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

// readChanges parses the output of "git diff-index --name-status", which is already split into fields. Each change has
// two fields, a status and a path. A rename has a third field, the new path.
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

// blobID returns the id of the blob that the compared commit has for the file at path. A renamed file is looked up
// under its old path.
func (c comparison) blobID(path string) (id string, ok bool) {
	b, ok := c.blobs[cmp.Or(c.oldNames[path], path)]
	return b.id, ok
}
