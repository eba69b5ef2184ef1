package git_test

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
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
	r := newRepo(t)
	for _, name := range []string{"same", "edited", "old-name", "assumed", "unstaged", "a b/注文"} {
		r.write(name, name+"\n")
	}
	r.write("empty", "")
	r.write("no-break", "a\nb")
	r.write(".gitattributes", "crlf eol=crlf\n")
	r.write("crlf", "a\nb\n")
	r.commit()
	r.git("mv", "old-name", "new-name")
	r.git("update-index", "--assume-unchanged", "assumed")
	r.git("rm", "-q", "--cached", "unstaged")
	for _, name := range []string{"edited", "new-name", "assumed", "a b/注文", "empty", "no-break", "crlf", "added"} {
		r.write(name, "something quite different\n")
	}
	r.git("add", "added")
	r.write("untracked", "new\n")

	h := r.since("HEAD")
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
			if got := h.Untouched(r.path(test.file)); got != test.isUntouched {
				t.Errorf("Untouched reports %v", got)
			}
			checkEarlier(t, h, r.path(test.file), test.earlier...)
		})
	}
}

func TestEarlierCutsOffAFileThatIsTooLarge(t *testing.T) {
	r := newRepo(t)
	r.write("large", strings.Repeat("a", 2*format.MaxSize))
	r.write("small", "small\n")
	r.commit()
	h := r.since("HEAD")
	versions, err := h.EarlierVersions(r.path("large"))
	must(t, err)
	// The content must stay above the limit, so that the caller can tell that the file is too large.
	if size := len(versions[0]); size <= format.MaxSize || size > format.MaxSize+64<<10 {
		t.Errorf("got %d bytes", size)
	}
	checkEarlier(t, h, r.path("small"), "small\n")
}

// divergedRepo returns a repository on the branch main. After the commit that they share, main changed ours.yaml and
// the branch other changed theirs.yaml.
func divergedRepo(t *testing.T) repo {
	r := newRepo(t)
	r.write("ours.yaml", "base\n")
	r.write("theirs.yaml", "base\n")
	r.commit()
	r.git("checkout", "-q", "-b", "other")
	r.write("theirs.yaml", "from other\n")
	r.commit()
	r.git("checkout", "-q", "main")
	r.write("ours.yaml", "from main\n")
	r.commit()
	return r
}

func TestTheBaseCommitIsTheMergeBase(t *testing.T) {
	r := divergedRepo(t)
	h := r.since("other")
	checkEarlier(t, h, r.path("ours.yaml"), "base\n")
	checkEarlier(t, h, r.path("theirs.yaml"), "base\n")
}

func TestCommitsThatAreBeingMergedCount(t *testing.T) {
	for name, afterMerge := range map[string]func(repo){
		"named in MERGE_HEAD": func(repo) {},
		"named in the environment of a pre-merge-commit hook": func(r repo) {
			r.remove(".git/MERGE_HEAD")
			r.t.Setenv("GITHEAD_"+r.git("rev-parse", "other"), "other")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := divergedRepo(t)
			r.git("merge", "-q", "--no-commit", "other")
			afterMerge(r)
			h := r.since("HEAD")
			checkEarlier(t, h, r.path("theirs.yaml"), "base\n", "from other\n")
			if !h.Untouched(r.path("theirs.yaml")) {
				t.Error("a file that the merge brought in counts as touched")
			}
		})
	}
}

func TestASubmoduleIsComparedWithItsRecordedCommit(t *testing.T) {
	r := newRepo(t)
	inner := r.nested("sub")
	r.commit()
	r.git("tag", "only-in-outer")
	inner.write("t.yaml", "a later version\n")
	inner.commit()
	// A hook inherits these variables, which name the outer repository.
	t.Setenv("GIT_DIR", r.path(".git"))
	t.Setenv("GIT_INDEX_FILE", r.path(".git/index"))
	checkEarlier(t, r.since("only-in-outer"), inner.path("t.yaml"), "inner\n")
}

func TestGitDirSelectsAWorkingTreeWithoutDotGit(t *testing.T) {
	r := newRepo(t)
	r.write("t.yaml", "old\n")
	r.commit()
	gitDir := newFolder(t).path("repo.git")
	must(t, os.Rename(r.path(".git"), gitDir))
	skipInsideRepository(t, r.root)
	t.Setenv("GIT_DIR", gitDir)
	checkEarlier(t, r.since("HEAD"), r.path("t.yaml"), "old\n")
}

func skipInsideRepository(t *testing.T, dir string) {
	if _, ok := git.Root(dir); ok {
		t.Skip("the temporary folder is inside a repository")
	}
}

func TestErrorsSayWhatIsWrong(t *testing.T) {
	for _, test := range []struct {
		name, rev string
		prepare   func(repo)
		want      string
	}{
		{"an unknown revision", "nothing", func(repo) {}, "git knows no commit nothing"},
		{"a revision that looks like a flag", "--all", func(repo) {}, "git knows no commit --all"},
		{"unrelated histories", "main", func(r repo) {
			r.git("checkout", "-q", "--orphan", "unrelated")
			r.write("other.yaml", "")
			r.commit()
		}, "main and HEAD share no commit"},
		{"a shallow clone", "main~1", func(r repo) {
			r.write(".git/shallow", r.git("rev-parse", "HEAD")+"\n")
		}, "this shallow clone does not reach"},
		{"a missing object", "HEAD", func(r repo) {
			id := r.git("rev-parse", "HEAD:t.yaml")
			r.remove(".git/objects/" + id[:2] + "/" + id[2:])
		}, "git cannot read the earlier version"},
		{"no repository", "HEAD", func(r repo) {
			r.remove(".git")
			skipInsideRepository(r.t, r.root)
		}, "not in a git repository"},
		{"git is not installed", "HEAD", func(r repo) { r.t.Setenv("PATH", "") }, "-since needs git"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRepo(t)
			r.write("t.yaml", "old\n")
			r.commit()
			test.prepare(r)
			_, err := r.since(test.rev).EarlierVersions(r.path("t.yaml"))
			failure, ok := errors.AsType[*git.Error](err)
			if !ok || !git.Contains(r.root, failure.Path) || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want a *git.Error with %q", err, test.want)
			}
		})
	}
}
