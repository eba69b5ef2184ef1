package git_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/gittest"
	"github.com/cfnfmt/cfnfmt/format"
)

func checkEarlier(t *testing.T, h *git.History, path string, want ...string) {
	t.Helper()
	versions, err := h.EarlierVersions(path)
	must(t, err)
	var got []string
	for _, version := range versions {
		got = append(got, string(version))
	}
	if !slices.Equal(got, want) {
		t.Errorf("%s: the earlier versions are %q, want %q", path, got, want)
	}
}

func TestEarlierAndUntouched(t *testing.T) {
	r := gittest.New(t)
	for _, name := range []string{"same", "edited", "old-name", "assumed", "unstaged", "a b/注文"} {
		r.Write(name, name+"\n")
	}
	r.Write("empty", "")
	r.Write("no-break", "a\nb")
	r.Write(".gitattributes", "crlf eol=crlf\n")
	r.Write("crlf", "a\nb\n")
	r.Commit()
	r.Git("mv", "old-name", "new-name")
	r.Git("update-index", "--assume-unchanged", "assumed")
	r.Git("rm", "-q", "--cached", "unstaged")
	for _, name := range []string{"edited", "new-name", "assumed", "a b/注文", "empty", "no-break", "crlf", "added"} {
		r.Write(name, "something quite different\n")
	}
	r.Git("add", "added")
	r.Write("untracked", "new\n")

	h := since(t, "HEAD")
	for _, test := range []struct {
		name, file  string
		isUntouched bool
		earlier     []string
	}{
		{"unchanged", "same", true, []string{"same\n"}},
		{"edited", "edited", false, []string{"edited\n"}},
		{"renamed in the index and then rewritten", "new-name", false, []string{"old-name\n"}},
		{"edited while marked assume-unchanged", "assumed", false, []string{"assumed\n"}},
		{"a name that git would quote", "a b/注文", false, []string{"a b/注文\n"}},
		{"empty before", "empty", false, []string{""}},
		{"no final line break before", "no-break", false, []string{"a\nb"}},
		{"made longer by line ending conversion", "crlf", false, []string{"a\r\nb\r\n"}},
		{"added", "added", false, nil},
		{"untracked", "untracked", false, nil},
		{"removed from the index", "unstaged", false, nil},
	} {
		t.Run(test.name, func(t *testing.T) {
			if got := h.Untouched(r.Path(test.file)); got != test.isUntouched {
				t.Errorf("Untouched reports %v", got)
			}
			checkEarlier(t, h, r.Path(test.file), test.earlier...)
		})
	}
}

func TestEarlierCutsOffAFileThatIsTooLarge(t *testing.T) {
	r := gittest.New(t)
	r.Write("large", strings.Repeat("a", 2*format.MaxSize))
	r.Write("small", "small\n")
	r.Commit()
	h := since(t, "HEAD")
	versions, err := h.EarlierVersions(r.Path("large"))
	must(t, err)
	// The content must stay above the limit, so that the caller can tell that the file is too large.
	if size := len(versions[0]); size <= format.MaxSize || size > format.MaxSize+64<<10 {
		t.Errorf("got %d bytes", size)
	}
	checkEarlier(t, h, r.Path("small"), "small\n")
}

// divergedRepo returns a repository on the branch main. After the commit that they share, main changed ours.yaml and
// the branch other changed theirs.yaml.
func divergedRepo(t *testing.T) gittest.Repo {
	r := gittest.New(t)
	r.Write("ours.yaml", "base\n")
	r.Write("theirs.yaml", "base\n")
	r.Commit()
	r.Git("checkout", "-q", "-b", "other")
	r.Write("theirs.yaml", "from other\n")
	r.Commit()
	r.Git("checkout", "-q", "main")
	r.Write("ours.yaml", "from main\n")
	r.Commit()
	return r
}

func TestTheBaseCommitIsTheMergeBase(t *testing.T) {
	r := divergedRepo(t)
	h := since(t, "other")
	checkEarlier(t, h, r.Path("ours.yaml"), "base\n")
	checkEarlier(t, h, r.Path("theirs.yaml"), "base\n")
}

func TestCommitsThatAreBeingMergedCount(t *testing.T) {
	for name, afterMerge := range map[string]func(gittest.Repo){
		"named in MERGE_HEAD": func(gittest.Repo) {},
		"named in the environment of a pre-merge-commit hook": func(r gittest.Repo) {
			r.Remove(".git/MERGE_HEAD")
			r.T.Setenv("GITHEAD_"+r.Git("rev-parse", "other"), "other")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := divergedRepo(t)
			r.Git("merge", "-q", "--no-commit", "other")
			afterMerge(r)
			h := since(t, "HEAD")
			checkEarlier(t, h, r.Path("theirs.yaml"), "base\n", "from other\n")
			if !h.Untouched(r.Path("theirs.yaml")) {
				t.Error("a file that the merge brought in counts as touched")
			}
		})
	}
}

func TestASubmoduleIsComparedWithItsRecordedCommit(t *testing.T) {
	r := gittest.New(t)
	inner := r.Nested("sub")
	r.Commit()
	r.Git("tag", "only-in-outer")
	inner.Write("t.yaml", "a later version\n")
	inner.Commit()
	// A hook inherits these variables, which name the outer repository.
	t.Setenv("GIT_DIR", r.Path(".git"))
	t.Setenv("GIT_INDEX_FILE", r.Path(".git/index"))
	checkEarlier(t, since(t, "only-in-outer"), inner.Path("t.yaml"), "inner\n")
}

func TestGitDirSelectsAWorkingTreeWithoutDotGit(t *testing.T) {
	r := gittest.New(t)
	r.Write("t.yaml", "old\n")
	r.Commit()
	gitDir := gittest.NewFolder(t).Path("repo.git")
	must(t, os.Rename(r.Path(".git"), gitDir))
	skipInsideRepository(t, r.Root)
	t.Setenv("GIT_DIR", gitDir)
	checkEarlier(t, since(t, "HEAD"), r.Path("t.yaml"), "old\n")
}

func skipInsideRepository(t testing.TB, dir string) {
	if _, ok := git.Root(dir); ok {
		t.Skip("the temporary folder is inside a repository")
	}
}

func TestErrorsSayWhatIsWrong(t *testing.T) {
	for _, test := range []struct {
		name, rev string
		prepare   func(gittest.Repo)
		want      string
	}{
		{"an unknown revision", "nothing", func(gittest.Repo) {}, "git knows no commit nothing"},
		{"a revision that looks like a flag", "--all", func(gittest.Repo) {}, "git knows no commit --all"},
		{"unrelated histories", "main", func(r gittest.Repo) {
			r.Git("checkout", "-q", "--orphan", "unrelated")
			r.Write("other.yaml", "")
			r.Commit()
		}, "main and HEAD share no commit"},
		{"a shallow clone", "main~1", func(r gittest.Repo) {
			r.Write(".git/shallow", r.Git("rev-parse", "HEAD")+"\n")
		}, "this shallow clone does not reach"},
		{"a missing object", "HEAD", func(r gittest.Repo) {
			id := r.Git("rev-parse", "HEAD:t.yaml")
			r.Remove(".git/objects/" + id[:2] + "/" + id[2:])
		}, "git cannot read the earlier version"},
		{"no repository", "HEAD", func(r gittest.Repo) {
			r.Remove(".git")
			skipInsideRepository(r.T, r.Root)
		}, "not in a git repository"},
		{"git is not installed", "HEAD", func(r gittest.Repo) { r.T.Setenv("PATH", "") }, "-since needs git"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := gittest.New(t)
			r.Write("t.yaml", "old\n")
			r.Commit()
			test.prepare(r)
			_, err := since(t, test.rev).EarlierVersions(r.Path("t.yaml"))
			failure, ok := errors.AsType[*git.Error](err)
			if !ok || !git.Contains(r.Root, failure.Path) || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want a *git.Error with %q", err, test.want)
			}
		})
	}
}

// since returns the history since rev, which is closed when the test ends.
func since(t *testing.T, rev string) *git.History {
	h := git.Since(rev)
	t.Cleanup(h.Close)
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
