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

// ErrNotInstalled is the error of every operation that has to run git, if there is no git to run.
var ErrNotInstalled = errors.New("comparing revisions or using -since needs git; install it, and put it on PATH")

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
	// CurrentRoot). Git needs that variable to find the repository, so set it again.
	if !IsRoot(root) {
		gitDir, _ := filepath.Abs(os.Getenv("GIT_DIR"))
		cmd.Env = append(cmd.Env, "GIT_DIR="+gitDir, "GIT_WORK_TREE="+root)
	}
	return cmd
}

// output runs git in the folder root, and returns git's standard output without the final line break. If git fails, the
// error includes git's own message.
func output(root string, args ...string) (string, error) {
	out, err := command(root, args...).Output()
	if errors.Is(err, exec.ErrNotFound) {
		return "", ErrNotInstalled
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

// outputFields is [output] for a command with the flag -z, which ends each field with a NUL byte.
func outputFields(root string, args ...string) ([]string, error) {
	out, err := output(root, args...)
	fields := strings.Split(out, "\x00")
	return fields[:len(fields)-1], err
}
