package git_test

import (
	"path/filepath"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
)

func TestRootFindsTheNearestWorkingTree(t *testing.T) {
	r := gittest.NewFolder(t)
	r.Write(".git/HEAD", "")
	r.Write("a/linked/.git", "gitdir: elsewhere")
	for _, test := range []struct{ name, dir, want string }{
		{"the root itself", "", ""},
		{"a folder below the root", "a", ""},
		{"a folder that does not exist", "a/b/c", ""},
		{"a nested working tree with a .git file", "a/linked/b", "a/linked"},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got, ok := git.Root(r.Path(test.dir)); !ok || got != r.Path(test.want) {
				t.Errorf("got %q and %v, want %q", got, ok, r.Path(test.want))
			}
		})
	}
}

func TestContains(t *testing.T) {
	for _, test := range []struct {
		name, root, dir string
		want            bool
	}{
		{"the root itself", "/a/b", "/a/b", true},
		{"a path below the root", "/a/b", "/a/b/c/d", true},
		{"the parent", "/a/b", "/a", false},
		{"a sibling with the same prefix", "/a/b", "/a/bc", false},
		{"an empty root", "", "/a", false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := git.Contains(filepath.FromSlash(test.root), filepath.FromSlash(test.dir)); got != test.want {
				t.Errorf("got %v", got)
			}
		})
	}
}
