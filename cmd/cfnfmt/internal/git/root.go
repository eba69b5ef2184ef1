// Package git finds repositories, and reads what their files contained at an earlier commit. It implements the -since
// flag, and the revisions that -compare accepts.
//
// The earlier commit is the merge base of the -since revision and HEAD, and this package calls it the base commit. A
// [History] compares the working tree with the base commit. It lists the changed paths and reads their earlier
// versions. A [Tree] is a file system that shows all the files, either as they are in the base commit or as they are
// now. A [Commit] has the Tree of any other revision.
//
// The package runs only git's plumbing commands and never asks git for a patch, so the user's diff settings do not
// affect any result.
package git

import (
	"os"
	"path/filepath"
)

// IsRoot reports whether dir is the top folder of a working tree, that is, whether it contains a .git folder or file.
func IsRoot(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

// Root returns the top folder of the working tree that contains dir, or false if dir is in no working tree. The path
// dir must be absolute and free of symbolic links.
func Root(dir string) (root string, ok bool) {
	for !IsRoot(dir) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}
