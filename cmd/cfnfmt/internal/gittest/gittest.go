// Package gittest builds git repositories for tests.
package gittest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Repo is a temporary folder, usually with a git repository in it. Its methods take paths relative to that folder.
type Repo struct {
	T    testing.TB
	Root string
}

// New creates a repository with no commits on the branch main, and makes it the working directory. It skips the
// test if git is not installed.
func New(t *testing.T) Repo {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	isolateGit(t)
	r := NewFolder(t)
	r.Init()
	t.Chdir(r.Root)
	return r
}

// isolateGit hides the user's git configuration, and the variables that git sets if the tests run in a hook.
func isolateGit(t *testing.T) {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "GIT") {
			t.Setenv(name, "") // This restores the variable after the test.
			must(t, os.Unsetenv(name))
		}
	}
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	t.Setenv("GIT_ATTR_NOSYSTEM", "1")
	for _, role := range []string{"AUTHOR", "COMMITTER"} {
		t.Setenv("GIT_"+role+"_NAME", "Test")
		t.Setenv("GIT_"+role+"_EMAIL", "test@example.com")
	}
}

// NewFolder creates an empty folder whose path is free of symbolic links, as the package git requires.
func NewFolder(t testing.TB) Repo {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return Repo{T: t, Root: root}
}

// Init makes the folder a repository, on the branch main.
func (r Repo) Init() { r.Git("init", "-q", "-b", "main") }

// Nested creates a repository in a subfolder, with one commit of the file t.yaml.
func (r Repo) Nested(name string) Repo {
	inner := Repo{T: r.T, Root: r.Path(name)}
	inner.Write("t.yaml", "inner\n")
	inner.Init()
	inner.Commit()
	return inner
}

// Path returns the absolute path of a name.
func (r Repo) Path(name string) string { return filepath.Join(r.Root, name) }

// Git runs git in the folder, and returns its output.
func (r Repo) Git(args ...string) string {
	r.T.Helper()
	cmd := exec.CommandContext(r.T.Context(), "git", args...)
	cmd.Dir = r.Root
	out, err := cmd.CombinedOutput()
	if err != nil {
		r.T.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

// Write writes a file, and creates its folders.
func (r Repo) Write(name, content string) {
	r.T.Helper()
	must(r.T, os.MkdirAll(filepath.Dir(r.Path(name)), 0o755))
	must(r.T, os.WriteFile(r.Path(name), []byte(content), 0o644))
}

// Remove removes a file or a folder.
func (r Repo) Remove(name string) {
	r.T.Helper()
	must(r.T, os.RemoveAll(r.Path(name)))
}

// Link replaces name with a symbolic link to target.
func (r Repo) Link(name, target string) {
	r.T.Helper()
	r.Remove(name)
	must(r.T, os.MkdirAll(filepath.Dir(r.Path(name)), 0o755))
	if err := os.Symlink(target, r.Path(name)); err != nil {
		r.T.Skipf("cannot create a symbolic link: %v", err)
	}
}

// Omit takes a tracked file off the disk in the way that a sparse checkout does.
func (r Repo) Omit(name string) {
	r.Git("update-index", "--skip-worktree", name)
	r.Remove(name)
}

// Commit commits the whole working tree.
func (r Repo) Commit() {
	r.T.Helper()
	r.Git("add", "-A")
	r.Git("commit", "-q", "--allow-empty", "-m", "test")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
