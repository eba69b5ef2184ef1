package git_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
)

func TestTreesShowEachSideOfTheChanges(t *testing.T) {
	r := gittest.New(t)
	r.Write(".gitignore", "ignored\n")
	for _, name := range []string{"same", "edited", "deleted", "omitted", "v1/t", "v2/t"} {
		r.Write(name, "old "+name)
	}
	r.Link("to-edited", "edited")
	r.Link("current", "v1")
	r.Commit()
	for _, name := range []string{"edited", "untracked", "ignored"} {
		r.Write(name, "the new "+name)
	}
	r.Remove("deleted")
	r.Omit("omitted")
	r.Link("current", "v2")

	const missing = ""
	check := func(t *testing.T, tree *git.Tree, path, want string) {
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
		if got := tree.File(at.Real); (got.Kind == git.Regular) != exists {
			t.Errorf("File returns %+v", got)
		}
	}
	before, after := openTrees(t, r)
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
		t.Run(test.name+"/before", func(t *testing.T) { check(t, before, r.Path(test.file), test.before) })
		t.Run(test.name+"/after", func(t *testing.T) { check(t, after, r.Path(test.file), test.after) })
	}
}

func TestATreeFollowsALinkThatIsCheckedOutAsText(t *testing.T) {
	r := gittest.New(t)
	r.Write("t.yaml", "content")
	r.Link("link", "t.yaml")
	r.Commit()
	r.Git("config", "core.symlinks", "false")
	r.Remove("link")
	r.Git("checkout", "-q", "link")
	_, after := openTrees(t, r)
	if got, err := after.ReadFile(r.Path("link")); string(got) != "content" {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestACycleOfLinksIsAnError(t *testing.T) {
	r := gittest.New(t)
	r.Link("a", "b")
	r.Link("b", "a")
	r.Commit()
	_, after := openTrees(t, r)
	if got, err := after.ReadFile(r.Path("a")); err == nil {
		t.Errorf("got %q", got)
	}
}

func TestAWorkingTreeIsListedAsGitSeesIt(t *testing.T) {
	// A file is described by its kind, and by whether git knows its content or does not track it.
	for name, test := range map[string]struct {
		change func(gittest.Repo)
		want   string
	}{
		"no change":       {func(gittest.Repo) {}, "t.yaml:known"},
		"an edit":         {func(r gittest.Repo) { r.Write("dir/t.yaml", "edited") }, "t.yaml:"},
		"a deletion":      {func(r gittest.Repo) { r.Remove("dir/t.yaml") }, ""},
		"an ignored file": {func(r gittest.Repo) { r.Write("dir/ignored", "") }, "t.yaml:known"},
		"a tracked file that is ignored": {
			func(r gittest.Repo) { r.Write("dir/ignored", ""); r.Git("add", "-f", ".") }, "ignored:known t.yaml:known",
		},
		"a file that only this clone excludes": {
			func(r gittest.Repo) { r.Write(".git/info/exclude", "new"); r.Write("dir/new", "") }, "new:untracked t.yaml:known",
		},
		"a folder with a similar name": {func(r gittest.Repo) { r.Write("dir2/new", "") }, "t.yaml:known"},
		"assume-unchanged":             {func(r gittest.Repo) { r.Git("update-index", "--assume-unchanged", "dir/t.yaml") }, "t.yaml:"},
		"a sparse checkout":            {func(r gittest.Repo) { r.Omit("dir/t.yaml") }, "t.yaml:known"},
		"a file that became a link":    {func(r gittest.Repo) { r.Link("dir/t.yaml", "x") }, "t.yaml:link"},
		"a file that became a folder":  {func(r gittest.Repo) { r.Remove("dir/t.yaml"); r.Write("dir/t.yaml/a", "") }, "t.yaml/a:untracked"},
		"an untracked repository":      {func(r gittest.Repo) { r.Nested("dir/sub") }, "sub:repositoryuntracked t.yaml:known"},
		"a submodule": {
			func(r gittest.Repo) { inner := r.Nested("dir/sub"); r.Commit(); inner.Write("new", "") },
			"sub/new:untracked sub/t.yaml:known t.yaml:known",
		},
		"a submodule that is not checked out": {
			func(r gittest.Repo) { r.Nested("dir/sub"); r.Commit(); r.Remove("dir/sub/.git") }, "sub:repositoryknown t.yaml:known",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := gittest.New(t)
			r.Write(".gitignore", "ignored\n")
			r.Write("dir/t.yaml", "old\n")
			r.Commit()
			test.change(r)
			_, tree := openTrees(t, r)
			files, err := tree.FilesAt(r.Path("dir"))
			must(t, err)
			var got []string
			for name, f := range files {
				description := filepath.ToSlash(name) + ":" + map[git.Kind]string{git.Link: "link", git.Repository: "repository"}[f.Kind]
				if f.ID != "" {
					description += "known"
				} else if f.IsUntracked {
					description += "untracked"
				}
				got = append(got, description)
			}
			if slices.Sort(got); strings.Join(got, " ") != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

// openTrees returns the commit HEAD and the working tree.
func openTrees(t *testing.T, r gittest.Repo) (before, after *git.Tree) {
	t.Helper()
	before, err := git.OpenRevision(r.Root, "HEAD")
	must(t, err)
	t.Cleanup(before.Close)
	after, err = git.OpenWorkingTree(r.Root)
	must(t, err)
	t.Cleanup(after.Close)
	return before, after
}

func TestPrefetchingChangesNoResult(t *testing.T) {
	r := gittest.New(t)
	content := func(i int) string { return strings.Repeat(fmt.Sprintln("file", i), 10_000) } // more than a pipe holds
	name := func(i int) string { return fmt.Sprint(strings.Repeat("n", 200), i) }
	const count = 40
	for i := range count {
		r.Write(name(i), content(i))
	}
	r.Commit()
	tree, _ := openTrees(t, r)
	// Some files are read out of order, and the last are never read, which must not block Close.
	for _, i := range []int{0, 1, 5, 2, 39, 3} {
		for next := range count {
			tree.Prefetch(r.Path(name(next)))
		}
		if got, err := tree.ReadFile(r.Path(name(i))); string(got) != content(i) {
			t.Fatalf("file %d: got %.20q and %v", i, got, err)
		}
	}
}
