package git

import "cmp"

// A repository is what a [History] knows about one working tree: the files in its index, and how the working tree
// differs from earlier commits.
type repository struct {
	index
	*store
	// comparisons lists how the working tree differs from earlier commits. The first element is for the base commit.
	// During a merge, there is one more element for each commit that is being merged.
	comparisons []comparison
}

// A comparison lists the files of one commit, and the paths at which the working tree differs from that commit. The
// keys of its maps are absolute paths.
type comparison struct {
	files    map[string]File
	oldNames map[string]string // the old path of each renamed file, keyed by its new path
	touched  map[string]bool   // the paths that were added, deleted, renamed or possibly edited
}

// openRepository reads the index of the repository at root, and compares its working tree with each of the commits.
func openRepository(root string, commits []string) (*repository, error) {
	tracked, err := readIndex(root)
	if err != nil {
		return nil, err
	}
	r := &repository{index: tracked, store: newStore(root)}
	for _, commit := range commits {
		c, err := compare(root, commit)
		if err != nil {
			return nil, err
		}
		r.comparisons = append(r.comparisons, c)
	}
	return r, nil
}

// compare compares the working tree at root with the given commit. If the commit is "", the result is an empty
// comparison, in which all files count as new.
func compare(root, commit string) (comparison, error) {
	files, err := listCommit(root, commit)
	if err != nil || commit == "" {
		return comparison{}, err
	}
	c := comparison{files: files, oldNames: map[string]string{}, touched: map[string]bool{}}
	// Compare the commit with the index as well as with the working tree, so that renames are not missed. After a
	// missed rename, every line of the file would count as new.
	//
	// Git detects a rename by similar content. If a file was renamed with "git mv" and then edited, even just by
	// "cfnfmt -w", the copy in the working tree might be too different. The index still has the unedited copy.
	for _, against := range [][]string{{commit, "--"}, {"--cached", commit, "--"}} {
		// The flag -l0 removes the user's limit on how many files git examines to detect renames.
		args := []string{"diff-index", "-z", "--name-status", "--relative", "-M", "-l0", "--ignore-submodules"}
		changes, err := outputFields(root, append(args, against...)...)
		if err != nil {
			return comparison{}, err
		}
		c.readChanges(root, changes)
	}
	return c, nil
}

// readChanges parses the output of "git diff-index --name-status", which is already split into fields. Each change has
// two fields, a status and a path. A rename has a third field, the new path.
func (c comparison) readChanges(root string, rest []string) {
	for len(rest) >= 2 {
		status, path := rest[0], pathIn(root, rest[1])
		rest = rest[2:]
		c.touched[path] = true
		if status[0] == 'R' && len(rest) > 0 {
			newPath := pathIn(root, rest[0])
			rest = rest[1:]
			c.touched[newPath] = true
			c.oldNames[newPath] = path
		}
	}
}

// earlier returns what the compared commit has for the file at path. A renamed file is looked up under its old path.
func (c comparison) earlier(path string) File { return c.files[cmp.Or(c.oldNames[path], path)] }
