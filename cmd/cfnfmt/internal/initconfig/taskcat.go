package initconfig

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

const taskcatReason = "Kept because of .taskcat.yml: taskcat drops a parameter whose Default is a bare number."

// PinForTaskcat returns options with literals=keep added, if one of the folders dirs is in a taskcat project and the
// user has not set that key. The reason is that taskcat drops a parameter whose Default is an unquoted number. The
// returned map gives that reason by key, for [config.Marshal]. The folders must be absolute, with symbolic links
// resolved.
func PinForTaskcat(options config.Options, dirs []string) (config.Options, map[string]string, error) {
	if _, isPinned := options.Overridden()["literals"]; isPinned || !usesTaskcat(dirs) {
		return options, nil, nil
	}
	keep, err := config.ParseOverride("literals=keep")
	options.Overrides = append(slices.Clip(options.Overrides), keep)
	return options, map[string]string{"literals": taskcatReason}, err
}

// usesTaskcat reports whether there is a .taskcat.yml in or above any of the folders. The search upwards stops at the
// root of the git repository.
func usesTaskcat(dirs []string) bool {
	seen := map[string]bool{}
	// A .taskcat.yml in the home folder contains the user's global settings and does not mark a project, so the search
	// stops before the home folder.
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
