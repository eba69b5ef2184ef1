package git_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// A repo is a temporary folder, usually with a git repository in it. Its methods take paths relative to that folder.
type repo struct {
	t    *testing.T
	root string
}

// newRepo creates a repository with no commits on the branch main, and makes it the working directory. It skips the
// test if git is not installed.
func newRepo(t *testing.T) repo {
	t.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	isolateGit(t)
	r := newFolder(t)
	r.init()
	t.Chdir(r.root)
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

// newFolder creates an empty folder whose path is free of symbolic links, as the package requires.
func newFolder(t *testing.T) repo {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	return repo{t: t, root: root}
}

func (r repo) init() { r.git("init", "-q", "-b", "main") }

// nested creates a repository in a subfolder, with one commit of the file t.yaml.
func (r repo) nested(name string) repo {
	inner := repo{t: r.t, root: r.path(name)}
	inner.write("t.yaml", "inner\n")
	inner.init()
	inner.commit()
	return inner
}

func (r repo) path(name string) string { return filepath.Join(r.root, name) }

func (r repo) git(args ...string) string {
	r.t.Helper()
	cmd := exec.CommandContext(r.t.Context(), "git", args...)
	cmd.Dir = r.root
	out, err := cmd.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, out)
	}
	return strings.TrimSpace(string(out))
}

func (r repo) write(name, content string) {
	r.t.Helper()
	must(r.t, os.MkdirAll(filepath.Dir(r.path(name)), 0o755))
	must(r.t, os.WriteFile(r.path(name), []byte(content), 0o644))
}

func (r repo) remove(name string) {
	r.t.Helper()
	must(r.t, os.RemoveAll(r.path(name)))
}

// link replaces name with a symbolic link to target.
func (r repo) link(name, target string) {
	r.t.Helper()
	r.remove(name)
	if err := os.Symlink(target, r.path(name)); err != nil {
		r.t.Skipf("cannot create a symbolic link: %v", err)
	}
}

// omit takes a tracked file off the disk in the way that a sparse checkout does.
func (r repo) omit(name string) {
	r.git("update-index", "--skip-worktree", name)
	r.remove(name)
}

// commit commits the whole working tree.
func (r repo) commit() {
	r.t.Helper()
	r.git("add", "-A")
	r.git("commit", "-q", "-m", "test")
}

// since returns the history since rev, which is closed when the test ends.
func (r repo) since(rev string) *git.History {
	h := git.Since(rev)
	r.t.Cleanup(h.Close)
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
