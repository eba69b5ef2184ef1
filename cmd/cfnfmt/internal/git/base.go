package git

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// mergeBase returns the last commit that rev and HEAD share. It returns "" for
// HEAD itself before the first commit, when everything is new.
func mergeBase(root, rev string) (string, error) {
	base, err := output(root, "merge-base", "--", rev, "HEAD")
	if err == nil {
		return base, nil
	}
	// Git's own message does not say what to do. If this fails too, the fault is not with rev.
	shallow, err := output(root, "rev-parse", "--is-shallow-repository")
	switch {
	case err != nil:
		return "", err
	case shallow == "true" && isCommit(root, startOf(rev)):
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

// startOf returns the revision that rev counts back from, such as main for main~2.
// A shallow clone may have that commit, and lack its ancestors.
func startOf(rev string) string {
	if i := strings.IndexAny(rev, "~^"); i >= 0 {
		return rev[:i]
	}
	return rev
}

// mergeHeads returns the commits that are being merged. It reads the file, since
// git resolves the name MERGE_HEAD to the first of them alone.
func mergeHeads(root string) ([]string, error) {
	path, err := output(root, "rev-parse", "--git-path", "MERGE_HEAD")
	if err != nil {
		return nil, err
	}
	heads, err := os.ReadFile(fsys.Join(root, path))
	if errors.Is(err, fs.ErrNotExist) {
		return announcedHeads(), nil
	}
	return strings.Fields(string(heads)), err
}

// announcedHeads returns the commits that git merge names in the environment.
// Its pre-merge-commit hook runs before MERGE_HEAD is written.
func announcedHeads() []string {
	var heads []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if commit, ok := strings.CutPrefix(name, "GITHEAD_"); ok {
			heads = append(heads, commit)
		}
	}
	return heads
}

func isCommit(root, rev string) bool {
	_, err := output(root, "cat-file", "-e", "--", rev+"^{commit}")
	return err == nil
}
