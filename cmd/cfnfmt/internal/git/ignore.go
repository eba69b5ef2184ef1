package git

import "os/exec"

// IsIgnored reports whether git add would refuse the file at path because of a .gitignore file, .git/info/exclude or
// the user's global ignore file. It reports false outside a repository, and if git is not installed.
func IsIgnored(path string) bool {
	return exec.Command("git", "check-ignore", "--quiet", "--", path).Run() == nil
}
