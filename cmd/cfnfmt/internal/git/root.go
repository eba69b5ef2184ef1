// Package git finds repositories, and reads the versions of their files.
//
// A [Tree] is one version of all files, either a commit or the working tree, and is what -compare reads. A [History]
// tells the formatter which lines are new since the merge base of a revision and HEAD, which it calls the base commit.
//
// The package runs only git's plumbing commands and never asks git for a patch, so the user's diff settings do not
// affect any result.
package git

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

var (
	// ErrNoRepository is the error for a path that -since cannot look up.
	ErrNoRepository = errors.New("not in a git repository; run cfnfmt on a clone, or leave out -since")

	errBare = errors.New("this git repository is bare; run cfnfmt in a clone of it, or in a folder made by git worktree add")
)

// IsRoot reports whether dir is the top folder of a working tree, that is, whether it contains a .git folder or file.
func IsRoot(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

// Root returns the top folder of the working tree that contains dir, or false if dir is in no working tree. The path
// dir must be absolute and free of symbolic links.
func Root(dir string) (root string, ok bool) { return nearest(dir, IsRoot) }

// nearest returns dir or the nearest folder above it that matches.
func nearest(dir string, matches func(dir string) bool) (string, bool) {
	for !matches(dir) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}

// CurrentRoot returns the root of the working directory's repository, or "" if there is none. The variable GIT_DIR
// selects a working tree only if there is no .git in or above the working directory. A bare repository is an error,
// because its revisions must not be looked up in a repository around it.
func CurrentRoot() (string, error) {
	dir, _ := fsys.PlaceOf(".")
	root, ok := nearest(dir.Real, func(dir string) bool { return IsRoot(dir) || isBare(dir) })
	if ok && !IsRoot(root) {
		return "", errBare
	}
	if os.Getenv("GIT_DIR") == "" {
		return root, nil
	}
	// In a bare repository, git prints the first answer and then fails.
	answers, _ := exec.Command("git", "rev-parse", "--is-bare-repository", "--show-toplevel").Output()
	switch bare, top, _ := strings.Cut(strings.TrimSuffix(string(answers), "\n"), "\n"); {
	case bare == "true":
		return "", errBare
	case !ok:
		return filepath.FromSlash(top), nil
	}
	return root, nil
}

// isBare reports whether dir has the three entries by which git recognizes a repository, and is not a .git folder.
func isBare(dir string) bool {
	has := func(name string) bool { return fsys.Disk{}.Lstat(filepath.Join(dir, name)) == nil }
	return has("HEAD") && has("objects") && has("refs") && filepath.Base(dir) != ".git"
}

// Contains reports whether the path dir is the folder root itself, or is anywhere below that folder.
func Contains(root, dir string) bool {
	_, isInside := NameIn(root, dir)
	return isInside
}

// NameIn returns the path relative to the folder root. It reports false unless root [Contains] the path.
func NameIn(root, path string) (name string, isInside bool) {
	name, err := filepath.Rel(root, path)
	return name, err == nil && filepath.IsLocal(name)
}
