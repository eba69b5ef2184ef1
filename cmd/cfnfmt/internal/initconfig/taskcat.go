package initconfig

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

const taskcatReason = "Kept because of .taskcat.yml: taskcat drops a parameter whose Default is an unquoted number."

// PinForTaskcat adds the setting literals=keep to the options if any of the given folders is in a project that uses
// taskcat, a tool for testing templates. The setting stops cfnfmt from unquoting numbers, because taskcat drops a
// parameter whose Default is an unquoted number. Nothing is added if the user has already set "literals".
//
// The returned map explains the added setting, for [config.Marshal] to write as a comment. The folders must be
// absolute, with symbolic links resolved.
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
	// Mark the home folder as seen, so that the search never looks there. A .taskcat.yml in the home folder contains
	// the user's global settings, and does not indicate a project.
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
