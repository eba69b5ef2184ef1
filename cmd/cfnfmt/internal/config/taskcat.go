package config

import (
	"os"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// taskcatFileName is the name of the file that marks a project of taskcat, a tool that deploys templates to test them.
const taskcatFileName = ".taskcat.yml"

// isInTaskcatProject reports whether there is a .taskcat.yml in or above the folder dir. The search stops at the root
// of the git repository. It skips the home folder, where that file contains a user's global settings for taskcat.
func (r *Resolver) isInTaskcatProject(dir string) bool {
	isIn, isKnown := r.taskcatDirs[dir]
	if !isKnown {
		parent := filepath.Dir(dir)
		isIn = r.fileSystem.Lstat(filepath.Join(dir, taskcatFileName)) == nil && !isHome(dir) ||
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
