package git

import (
	"cmp"
	"path/filepath"
	"slices"
)

// An Error explains why git could not determine what has changed.
type Error struct {
	Path string // the repository's root, or the specific file or folder that the error is about
	Err  error
}

func (e *Error) Error() string { return e.Path + ": " + e.Err.Error() }

func (e *Error) Unwrap() error { return e.Err }

// A History compares files with the base commit, which is the merge base of a revision and HEAD. During a merge it also
// compares them with the commits that are being merged. Each file is looked up in the repository that contains it.
//
// All paths must be absolute and free of symbolic links. Errors are of type [*Error]. A History is not safe for
// concurrent use.
type History struct {
	rev         string
	currentRoot string // the root of the working directory's repository, or ""
	// byRoot caches each repository by its root folder. The entry with the key "" caches the error for paths that are
	// outside any repository.
	byRoot map[string]openResult
	// byDir caches the repository of each folder that has been looked up.
	byDir map[string]openResult
}

// An openResult is a repository, or the error from opening it. Caching the error avoids running git again for each
// file.
type openResult struct {
	*repository
	err error
}

// Since returns a History that compares files with the merge base of the revision rev and HEAD. The caller must call
// Close on the History.
func Since(rev string) *History {
	h := &History{rev: rev, byRoot: map[string]openResult{}, byDir: map[string]openResult{}}
	h.currentRoot, _ = CurrentRoot() // a bare repository has no files to format
	return h
}

// Close ends the git processes that h started.
func (h *History) Close() {
	for _, r := range h.byRoot {
		if r.err == nil {
			r.close()
		}
	}
}

// Untouched reports whether git knows that the file at path has not been edited. That is so if the file is identical to
// its version in the base commit, or to its version in a commit that is being merged. The caller can skip such a file
// without reading it.
func (h *History) Untouched(path string) bool {
	r := h.repositoryOf(filepath.Dir(path))
	if r.err != nil {
		return false
	}
	if _, isUnchecked := r.unchecked[path]; isUnchecked {
		return false
	}
	return slices.ContainsFunc(r.comparisons, func(c comparison) bool {
		return c.files[path].isBlob() && !c.touched[path]
	})
}

// EarlierVersions returns the content that the file at path has in the base commit, and in each commit that is being
// merged. A renamed file is looked up under its old path. For a new or untracked file, the result is empty.
func (h *History) EarlierVersions(path string) ([][]byte, error) {
	r := h.repositoryOf(filepath.Dir(path))
	if r.err != nil || !r.files[path].isBlob() {
		return nil, r.err
	}
	var versions [][]byte
	for _, c := range r.comparisons {
		f := c.earlier(path)
		if !f.isBlob() {
			continue
		}
		content, err := r.contents.read(f.ID, path)
		if err != nil {
			return nil, err
		}
		versions = append(versions, content)
	}
	return versions, nil
}

// repositoryOf returns the repository that contains dir. Each repository is opened on first use, and then cached.
func (h *History) repositoryOf(dir string) openResult {
	if r, ok := h.byDir[dir]; ok {
		return r
	}
	root, ok := Root(dir)
	if !ok && Contains(h.currentRoot, dir) {
		root = h.currentRoot // which the variable GIT_DIR selected
	}
	r, ok := h.byRoot[root]
	if !ok {
		r.repository, r.err = h.open(root)
		if r.err != nil {
			r.err = &Error{Path: cmp.Or(root, dir), Err: r.err}
		}
		h.byRoot[root] = r
	}
	h.byDir[dir] = r
	return r
}

// open opens the repository at root. It finds the base commit and any commits that are being merged, and compares the
// working tree with each of them. The caller passes "" as the root for a path outside any repository, and gets an
// error.
func (h *History) open(root string) (*repository, error) {
	if root == "" {
		return nil, ErrNoRepository
	}
	recorded := h.recordedCommits(root)
	base, err := h.baseCommit(root, recorded)
	if err != nil {
		return nil, err
	}
	merging, err := mergeHeads(root)
	if err != nil {
		return nil, err
	}
	// Skip the commits that this repository does not have. For example, a merge in the outer repository can refer to a
	// commit that this submodule has not fetched. Skipping is safe, because no line on the disk can have come from a
	// commit that was never fetched.
	merging = slices.DeleteFunc(append(merging, recorded[1:]...), func(commit string) bool {
		return commit == "" || !isCommit(root, commit)
	})
	return openRepository(root, append([]string{base}, merging...))
}

// recordedCommits returns the commits to compare the submodule at root with. Each commit of the outer repository
// records which commit the submodule was at.
//
// The result is never empty. Its first element is what the outer repository's base commit records. If the outer
// repository is in a merge, there is one more element for each commit that is being merged. An element is "" if that
// outer commit has no submodule at root.
func (h *History) recordedCommits(root string) []string {
	if root == h.currentRoot || !Contains(h.currentRoot, root) {
		return []string{""}
	}
	outer := h.repositoryOf(filepath.Dir(root))
	if outer.err != nil {
		return []string{""}
	}
	var commits []string
	for _, c := range outer.comparisons {
		commit := ""
		if f := c.files[root]; f.Kind == Repository {
			commit = f.ID
		}
		commits = append(commits, commit)
	}
	return commits
}

// baseCommit returns the commit to compare the repository at root with. Normally that is the merge base of the -since
// revision and HEAD. But the -since revision belongs to the outer repository, so a submodule is compared with
// recorded[0] instead (see [History.recordedCommits]).
func (h *History) baseCommit(root string, recorded []string) (string, error) {
	if cmp.Or(recorded...) == "" {
		return mergeBase(root, h.rev)
	}
	// The first recorded commit is "" if the submodule is new, which happens when a merge in progress adds it.
	commit := recorded[0]
	if commit != "" && !isCommit(root, commit) {
		return "", missingCommit(commit)
	}
	return commit, nil
}
