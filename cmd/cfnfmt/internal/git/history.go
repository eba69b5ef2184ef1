package git

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// An Error says why git cannot tell what has changed.
type Error struct {
	Path string // of the repository, or else of the file or its folder
	Err  error
}

func (e *Error) Error() string { return e.Path + ": " + e.Err.Error() }

// A History compares files with the merge base of a revision and HEAD, and with the commits
// that are being merged, each in the repository that holds it. Paths are absolute and
// without links, and errors are of type [*Error]. It is not safe for concurrent use.
type History struct {
	rev    string
	home   string            // the root of the working directory's repository, if any
	named  string            // the root that GIT_DIR gives, if the working directory is below no .git
	byRoot map[string]opened // "" stands for no repository
	byDir  map[string]opened
}

// An opened repository keeps its error, so that git is asked once.
type opened struct {
	*repository
	err error
}

// Since returns the history since rev. It must be closed.
func Since(rev string) *History {
	h := &History{rev: rev, byRoot: map[string]opened{}, byDir: map[string]opened{}}
	if dir, err := fsys.PlaceOf("."); err == nil {
		h.home, _ = Root(dir.Real)
	}
	if h.home == "" {
		h.named = namedRoot()
		h.home = h.named
	}
	return h
}

// Close ends the processes that h started.
func (h *History) Close() {
	for _, r := range h.byRoot {
		if r.err == nil {
			r.blobs.close()
		}
	}
}

// Untouched reports whether git knows that the file on disk is as one of the commits has it.
func (h *History) Untouched(path string) bool {
	r := h.holding(filepath.Dir(path))
	if r.err != nil || r.unwatched[path] {
		return false
	}
	return slices.ContainsFunc(r.comparisons, func(c comparison) bool {
		return c.blobs[path].exists() && !c.touched[path]
	})
}

// Earlier returns what each commit has of a file, under its old name if it was renamed.
// It returns nothing for a file that is new, or that git does not track.
func (h *History) Earlier(path string) ([][]byte, error) {
	r := h.holding(filepath.Dir(path))
	if r.err != nil || !r.tracked[path].exists() {
		return nil, r.err
	}
	var versions [][]byte
	for _, c := range r.comparisons {
		id, ok := c.blob(path)
		if !ok {
			continue
		}
		content, err := r.read(id, path)
		if err != nil {
			return nil, err
		}
		versions = append(versions, content)
	}
	return versions, nil
}

// holding returns the repository that holds dir.
func (h *History) holding(dir string) opened {
	if r, ok := h.byDir[dir]; ok {
		return r
	}
	root, ok := Root(dir)
	if !ok && Contains(h.named, dir) {
		root = h.named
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

func (h *History) open(root string) (*repository, error) {
	if root == "" {
		return nil, errors.New("not in a git repository; run cfnfmt on a clone, or leave out -since")
	}
	recorded := h.recorded(root)
	base, err := h.base(root, recorded)
	if err != nil {
		return nil, err
	}
	merging, err := mergeHeads(root)
	if err != nil {
		return nil, err
	}
	// A submodule may not have fetched what is being merged, and then holds no line of it.
	merging = slices.DeleteFunc(append(merging, recorded[1:]...), func(commit string) bool {
		return commit == "" || !isCommit(root, commit)
	})
	return openRepository(root, append([]string{base}, merging...))
}

// recorded returns the commit of the submodule at root in each comparison of the repository
// around it, or "" where it is none. There is always one for the base.
func (h *History) recorded(root string) []string {
	if root == h.home || !Contains(h.home, root) {
		return []string{""}
	}
	outer := h.holding(filepath.Dir(root))
	if outer.err != nil {
		return []string{""}
	}
	var commits []string
	for _, c := range outer.comparisons {
		commits = append(commits, c.submodules[root])
	}
	return commits
}

// base returns the commit to compare the repository at root with. The revision
// means nothing in a submodule, so that takes the commit which was recorded of it.
func (h *History) base(root string, recorded []string) (string, error) {
	if cmp.Or(recorded...) == "" {
		return mergeBase(root, h.rev)
	}
	commit := recorded[0] // "" if only the merged side has the submodule
	if commit != "" && !isCommit(root, commit) {
		return "", fmt.Errorf("this submodule lacks its earlier commit %s; fetch that, or exclude the folder", commit)
	}
	return commit, nil
}

// Contains reports whether dir is root, or lies below it.
func Contains(root, dir string) bool {
	rel, err := filepath.Rel(root, dir)
	return err == nil && filepath.IsLocal(rel)
}
