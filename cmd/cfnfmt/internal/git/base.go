package git

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// mergeBase returns the latest commit that the revision rev has in common with HEAD. In a repository that has no
// commits yet, the revision "HEAD" gives "", which means that every file is new.
func mergeBase(root, rev string) (string, error) {
	base, err := output(root, "merge-base", "--", rev, "HEAD")
	if err == nil {
		return base, nil
	}
	// Work out what is wrong and give advice, because the error from git merge-base does not tell the user what to do.
	// Start by asking whether the clone is shallow. If even that query fails, git or the repository is broken, and the
	// query's error is returned instead of advice.
	shallow, err := output(root, "rev-parse", "--is-shallow-repository")
	switch {
	case err != nil:
		return "", err
	case shallow == "true" && isCommit(root, stripAncestry(rev)):
		return "", fmt.Errorf("this shallow clone does not reach the commit that %s and HEAD share; fetch %[1]s "+
			"and run git fetch --unshallow, or give actions/checkout fetch-depth: 0", rev)
	case isCommit(root, rev):
		return "", fmt.Errorf("%s and HEAD share no commit; give -since a branch that this one came from", rev)
	case rev == "HEAD":
		return "", nil
	}
	return "", fmt.Errorf("git knows no commit %s; give -since a branch, tag or commit, or fetch it first, "+
		"as actions/checkout does with fetch-depth: 0", rev)
}

// stripAncestry turns a revision such as "main~2" or "main^" into "main". A shallow clone might have a branch but not
// its ancestors, so the suffix must be removed to test whether the branch exists.
func stripAncestry(rev string) string {
	if i := strings.IndexAny(rev, "~^"); i >= 0 {
		return rev[:i]
	}
	return rev
}

// mergeHeads returns the commits that are being merged into HEAD, if a merge is in progress. An octopus merge has
// several such commits, but git resolves the name MERGE_HEAD to the first commit only. So mergeHeads reads the
// MERGE_HEAD file directly.
func mergeHeads(root string) ([]string, error) {
	path, err := output(root, "rev-parse", "--git-path", "MERGE_HEAD")
	if err != nil {
		return nil, err
	}
	heads, err := os.ReadFile(fsys.Join(root, path))
	if errors.Is(err, fs.ErrNotExist) {
		return mergeHeadsFromEnv(), nil
	}
	return strings.Fields(string(heads)), err
}

// mergeHeadsFromEnv returns the commits that are being merged, which "git merge" lists in environment variables named
// GITHEAD_<commit>. When cfnfmt runs in a pre-merge-commit hook, these variables are the only way to find the commits,
// because git has not written the MERGE_HEAD file yet.
func mergeHeadsFromEnv() []string {
	var heads []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if commit, ok := strings.CutPrefix(name, "GITHEAD_"); ok {
			heads = append(heads, commit)
		}
	}
	return heads
}

// isCommit reports whether rev names a commit that exists in the repository at root.
func isCommit(root, rev string) bool {
	_, err := output(root, "cat-file", "-e", "--", rev+"^{commit}")
	return err == nil
}
