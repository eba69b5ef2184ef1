package git_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

func TestTreesShowEachSideOfTheChanges(t *testing.T) {
	r := newRepo(t)
	r.write(".gitignore", "ignored\n")
	for _, name := range []string{"same", "edited", "deleted", "omitted", "v1/t", "v2/t"} {
		r.write(name, "old "+name)
	}
	r.link("to-edited", "edited")
	r.link("current", "v1")
	r.commit()
	for _, name := range []string{"edited", "untracked", "ignored"} {
		r.write(name, "the new "+name)
	}
	r.remove("deleted")
	r.omit("omitted")
	r.link("current", "v2")

	const missing = ""
	check := func(t *testing.T, tree git.Tree, path, want string) {
		t.Helper()
		exists := want != missing
		got, err := tree.ReadFile(path)
		if string(got) != want || errors.Is(err, fs.ErrNotExist) == exists {
			t.Errorf("ReadFile returns %q and %v, want %q", got, err, want)
		}
		if err := tree.Lstat(path); (err == nil) != exists {
			t.Errorf("Lstat returns %v", err)
		}
		at, err := tree.PlaceOf(path)
		must(t, err)
		if got := tree.IsFile(at.Real); got != exists {
			t.Errorf("IsFile reports %v", got)
		}
	}
	h := r.since("HEAD")
	for _, test := range []struct{ name, file, before, after string }{
		{"unchanged", "same", "old same", "old same"},
		{"edited", "edited", "old edited", "the new edited"},
		{"deleted", "deleted", "old deleted", missing},
		{"untracked", "untracked", missing, "the new untracked"},
		{"ignored", "ignored", "the new ignored", "the new ignored"},
		{"omitted by a sparse checkout", "omitted", "old omitted", "old omitted"},
		{"a link to an edited file", "to-edited", "old edited", "the new edited"},
		{"below a link with a new target", "current/t", "old v1/t", "old v2/t"},
	} {
		t.Run(test.name+"/before", func(t *testing.T) { check(t, h.Before(), r.path(test.file), test.before) })
		t.Run(test.name+"/after", func(t *testing.T) { check(t, h.After(), r.path(test.file), test.after) })
	}
}

func TestATreeFollowsALinkThatIsCheckedOutAsText(t *testing.T) {
	r := newRepo(t)
	r.write("t.yaml", "content")
	r.link("link", "t.yaml")
	r.commit()
	r.git("config", "core.symlinks", "false")
	r.remove("link")
	r.git("checkout", "-q", "link")
	if got, err := r.since("HEAD").After().ReadFile(r.path("link")); string(got) != "content" {
		t.Errorf("got %q and %v", got, err)
	}
}

// A repository outside the working directory is opened only when a path asks for it. A folder that was resolved on the
// disk before then must be resolved again in the base commit.
func TestOpeningARepositoryCorrectsFoldersThatWereAlreadyResolved(t *testing.T) {
	r := newRepo(t)
	r.write("v1/t", "1")
	r.write("v2/t", "2")
	r.link("current", "v1")
	r.commit()
	r.link("current", "v2")
	t.Chdir(t.TempDir())
	h := r.since("HEAD")
	_, err := h.Before().PlaceOf(r.path("current/t"))
	must(t, err)
	_, err = h.Changes(r.root)
	must(t, err)
	if at, err := h.Before().PlaceOf(r.path("current/t")); at.Real != r.path("v1/t") {
		t.Errorf("got %q and %v, want the file in v1", at.Real, err)
	}
}

func TestACycleOfLinksIsAnError(t *testing.T) {
	r := newRepo(t)
	r.link("a", "b")
	r.link("b", "a")
	if got, err := r.since("HEAD").After().ReadFile(r.path("a")); err == nil {
		t.Errorf("got %q", got)
	}
}

func TestBelow(t *testing.T) {
	r := newRepo(t)
	r.write(".gitignore", "ignored\n")
	for _, name := range []string{"dir/deep/kept", "dir/deleted", "dir2/outside"} {
		r.write(name, name)
	}
	r.commit()
	r.git("rm", "-q", "dir/deleted")
	r.write("dir/untracked", "")
	r.write("dir/ignored", "")
	h := r.since("HEAD")
	kept := filepath.Join("deep", "kept")
	for _, test := range []struct {
		name string
		tree git.Tree
		want []string
	}{
		{"before", h.Before(), []string{kept, "deleted"}},
		{"after", h.After(), []string{kept, "untracked"}},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := test.tree.FilesBelow(r.path("dir"))
			must(t, err)
			slices.Sort(got)
			if !slices.Equal(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}
