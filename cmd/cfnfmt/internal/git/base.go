package git

import "fmt"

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
	case shallow == "true":
		return "", fmt.Errorf("this shallow clone does not reach the commit that %s and HEAD share; fetch %[1]s "+
			"and run git fetch --unshallow, or give actions/checkout fetch-depth: 0", rev)
	case isCommit(root, rev):
		return "", fmt.Errorf("%s and HEAD share no commit; give -since a branch that this one came from", rev)
	case rev == "HEAD":
		return "", nil
	}
	return "", fmt.Errorf("git knows no commit %s; give -since a branch, tag or commit, or fetch it first", rev)
}

func isCommit(root, rev string) bool {
	_, err := output(root, "cat-file", "-e", "--", rev+"^{commit}")
	return err == nil
}
