package git

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// repositoryVariables are the environment variables that tell git which repository to use. cfnfmt inherits them when it
// runs in a git hook, and must remove them before running git. Otherwise a command that is meant for a submodule would
// act on the outer repository.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
}

// command returns a git command that acts on the working tree at root, even if the environment variables select a
// different repository.
func command(root string, args ...string) *exec.Cmd {
	cmd := exec.Command("git", args...)
	cmd.Dir = root
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(repositoryVariables, name)
	})
	// If the root folder has no .git entry, then the folder was found through the GIT_DIR variable (see
	// rootFromGitDir). Git needs that variable to find the repository, so set it again.
	if !IsRoot(root) {
		gitDir, _ := filepath.Abs(os.Getenv("GIT_DIR"))
		cmd.Env = append(cmd.Env, "GIT_DIR="+gitDir, "GIT_WORK_TREE="+root)
	}
	return cmd
}

// rootFromGitDir returns the top folder of the working tree that the GIT_DIR environment variable selects. It returns
// "" if the variable is not set or there is no such working tree.
func rootFromGitDir() string {
	if os.Getenv("GIT_DIR") == "" {
		return ""
	}
	top, _ := exec.Command("git", "rev-parse", "--show-toplevel").Output()
	return filepath.FromSlash(strings.TrimSuffix(string(top), "\n"))
}

// output runs git in the folder root, and returns git's standard output without the final line break. If git fails, the
// error includes git's own message.
func output(root string, args ...string) (string, error) {
	out, err := command(root, args...).Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", errors.New("comparing revisions or using -since needs git; install it, and put it on PATH")
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", commandError(args[0], exit.Stderr, err)
	}
	if err != nil {
		return "", commandError(args[0], nil, err)
	}
	return strings.TrimSuffix(string(out), "\n"), nil
}

// commandError returns the error for a git command that failed. It contains what git printed on standard error, on one
// line. If git printed nothing, it contains err instead.
func commandError(name string, stderr []byte, err error) error {
	if len(stderr) == 0 {
		return fmt.Errorf("git %s: %w", name, err)
	}
	return fmt.Errorf("git %s: %s", name, bytes.Join(bytes.Fields(stderr), []byte(" ")))
}

// splitAtNUL splits the output of a git command that was run with -z, which ends each field with a NUL byte.
func splitAtNUL(out string) []string {
	return strings.FieldsFunc(out, func(r rune) bool { return r == 0 })
}
