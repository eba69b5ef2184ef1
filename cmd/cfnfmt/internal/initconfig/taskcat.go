package initconfig

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

const taskcatReason = "Kept because of .taskcat.yml: taskcat drops a parameter whose Default is a bare number."

// PinForTaskcat pins literals to keep if it is open, and one of the folders is in a taskcat
// project. It also returns the reason, by key. The folders are absolute and without links.
func PinForTaskcat(options config.Options, dirs []string) (config.Options, map[string]string, error) {
	if _, isPinned := options.Overridden()["literals"]; isPinned || !usesTaskcat(dirs) {
		return options, nil, nil
	}
	keep, err := config.ParseOverride("literals=keep")
	options.Overrides = append(slices.Clip(options.Overrides), keep)
	return options, map[string]string{"literals": taskcatReason}, err
}

// usesTaskcat looks in and above each folder, as far as the root of its repository.
func usesTaskcat(dirs []string) bool {
	seen := map[string]bool{}
	// The file in the home folder holds a user's settings, and marks no project.
	if home, err := os.UserHomeDir(); err == nil {
		home, _ = filepath.EvalSymlinks(home)
		seen[home] = true
	}
	for _, dir := range dirs {
		for ; !seen[dir]; dir = filepath.Dir(dir) {
			seen[dir] = true
			if _, err := os.Stat(filepath.Join(dir, ".taskcat.yml")); err == nil {
				return true
			}
			if git.IsRoot(dir) {
				break
			}
		}
	}
	return false
}
