package git_test

import (
	"slices"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

func TestChanges(t *testing.T) {
	for _, test := range []struct {
		name   string
		change func(repo)
		want   []git.Change // with paths relative to the repository
	}{
		{"no change", func(repo) {}, nil},
		{"an edit", func(r repo) { r.write("t.yaml", "edited\n") },
			[]git.Change{{Path: "t.yaml", ExistedBefore: true, ExistsNow: true, IsTracked: true}}},
		{"a staged edit", func(r repo) {
			r.write("t.yaml", "edited\n")
			r.git("add", "t.yaml")
		}, []git.Change{{Path: "t.yaml", ExistedBefore: true, ExistsNow: true, IsTracked: true, IsStaged: true}}},
		{"a deletion", func(r repo) { r.remove("t.yaml") },
			[]git.Change{{Path: "t.yaml", ExistedBefore: true, IsTracked: true}}},
		{"a rename", func(r repo) { r.git("mv", "t.yaml", "u.yaml") }, []git.Change{
			{Path: "t.yaml", ExistedBefore: true, IsStaged: true},
			{Path: "u.yaml", ExistsNow: true, IsTracked: true, OldPath: "t.yaml"},
		}},
		{"a file that .gitignore excludes", func(r repo) { r.write("ignored.yaml", "") }, nil},
		{"a file that only this clone excludes", func(r repo) {
			r.write(".git/info/exclude", "new.yaml\n")
			r.write("new.yaml", "")
		}, []git.Change{{Path: "new.yaml", ExistsNow: true}}},
		{"a file marked assume-unchanged", func(r repo) { r.git("update-index", "--assume-unchanged", "t.yaml") },
			[]git.Change{{Path: "t.yaml", ExistedBefore: true, ExistsNow: true, IsTracked: true}}},
		{"a file that a sparse checkout omits", func(r repo) { r.omit("t.yaml") }, nil},
		{"a link that has not changed", func(r repo) {
			r.link("link", "t.yaml")
			r.commit()
		}, []git.Change{{Path: "link", ExistedBefore: true, ExistsNow: true, IsTracked: true, IsLink: true}}},
		{"an untracked repository", func(r repo) { r.nested("sub") }, []git.Change{{Path: "sub", IsSubmodule: true}}},
		{"an edit in a submodule", func(r repo) {
			inner := r.nested("sub")
			r.commit()
			inner.write("t.yaml", "edited\n")
		}, []git.Change{{Path: "sub/t.yaml", ExistedBefore: true, ExistsNow: true, IsTracked: true}}},
		{"no commit yet", func(r repo) { r.git("checkout", "-q", "--orphan", "new") }, []git.Change{
			{Path: ".gitignore", ExistsNow: true, IsTracked: true},
			{Path: "t.yaml", ExistsNow: true, IsTracked: true},
		}},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRepo(t)
			r.write(".gitignore", "ignored.yaml\n")
			r.write("t.yaml", "old\n")
			r.commit()
			test.change(r)
			for i, c := range test.want {
				test.want[i].Path = r.path(c.Path)
				if c.OldPath != "" {
					test.want[i].OldPath = r.path(c.OldPath)
				}
			}
			got, err := r.since("HEAD").Changes(r.root)
			must(t, err)
			if !slices.Equal(got, test.want) {
				t.Errorf("got  %+v\nwant %+v", got, test.want)
			}
		})
	}
}

func TestMayDifferAndInBase(t *testing.T) {
	r := newRepo(t)
	r.write(".gitignore", "ignored\n")
	for _, name := range []string{"same", "edited", "deleted", "omitted", "replaced/a", "other/b"} {
		r.write(name, name+"\n")
	}
	r.commit()
	for _, name := range []string{"edited", "untracked", "ignored"} {
		r.write(name, "something quite different\n")
	}
	r.remove("deleted")
	r.omit("omitted")
	r.link("replaced", "other")

	h := r.since("HEAD")
	for _, test := range []struct {
		name, file        string
		mayDiffer, inBase bool
	}{
		{"unchanged", "same", false, true},
		{"edited", "edited", true, true},
		{"deleted", "deleted", true, true},
		{"omitted by a sparse checkout", "omitted", false, true},
		{"untracked", "untracked", true, false},
		{"ignored", "ignored", false, false},
		{"below a folder that became a link", "replaced/b", true, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := h.MayDiffer(r.path(test.file)); got != test.mayDiffer {
				t.Errorf("MayDiffer reports %v", got)
			}
			if got := h.InBase(r.path(test.file)); got != test.inBase {
				t.Errorf("InBase reports %v", got)
			}
		})
	}
}

func TestMayDifferDoesNotOpenAnUnrelatedRepository(t *testing.T) {
	r := newRepo(t)
	unrelated := newFolder(t).nested("unrelated")
	unrelated.write("t.yaml", "edited\n")
	if r.since("HEAD").MayDiffer(unrelated.path("t.yaml")) {
		t.Error("the revision was applied to an unrelated repository")
	}
}
