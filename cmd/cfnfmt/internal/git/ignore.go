package git

import "os/exec"

// IsIgnored reports whether git ignores the file at path, so that "git add" would refuse to add it. The ignore rule can
// come from a .gitignore file, from .git/info/exclude or from the user's global ignore file. The result is false
// outside a repository, and also when git is not installed.
func IsIgnored(path string) bool {
	return exec.Command("git", "check-ignore", "--quiet", "--", path).Run() == nil
}
