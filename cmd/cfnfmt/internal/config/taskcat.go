package config

import (
	"os"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// Either of these files marks a project of taskcat, a tool that deploys templates to test them. taskcat reads the second
// if the first is missing.
const (
	taskcatFileName    = ".taskcat.yml"
	oldTaskcatFileName = "ci/taskcat.yml"
)

// isInTaskcatProject reports whether the folder dir, or a folder above it, has one of taskcat's files. The search stops
// at the root of the git repository. A .taskcat.yml in the home folder does not count, because it contains a user's
// global settings.
func (r *Resolver) isInTaskcatProject(dir string) bool {
	isIn, isKnown := r.taskcatDirs[dir]
	if !isKnown {
		parent := filepath.Dir(dir)
		has := func(name string) bool { return r.fileSystem.Lstat(filepath.Join(dir, name)) == nil }
		isIn = has(taskcatFileName) && !isHome(dir) || has(oldTaskcatFileName) ||
			parent != dir && !git.IsRoot(dir) && r.isInTaskcatProject(parent)
		r.taskcatDirs[dir] = isIn
	}
	return isIn
}

func isHome(dir string) bool {
	home, _ := os.UserHomeDir() // if there is no home folder, the Stat below fails
	homeInfo, homeErr := os.Stat(home)
	info, err := os.Stat(dir)
	return homeErr == nil && err == nil && os.SameFile(homeInfo, info)
}
