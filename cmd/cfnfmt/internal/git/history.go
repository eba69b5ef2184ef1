package git

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/place"
)

// An Error says why git cannot tell what has changed.
type Error struct {
	Path string // of the repository, or else of the file or its folder
	Err  error
}

func (e *Error) Error() string { return e.Path + ": " + e.Err.Error() }

// A History compares files with the merge base of a revision and HEAD, each in the
// repository that holds it. Paths are absolute and without links, and errors are of
// type [*Error]. It is not safe for concurrent use.
type History struct {
	rev    string
	home   string            // the root of the working directory's repository, if any
	byRoot map[string]opened // "" stands for no repository
	byDir  map[string]opened
}

// An opened repository keeps its error, so that git is asked once.
type opened struct {
	*repository
	err error
}

// Since returns the history since rev. It has not run git yet, and must be closed.
func Since(rev string) *History {
	h := &History{rev: rev, byRoot: map[string]opened{}, byDir: map[string]opened{}}
	if dir, err := place.Of("."); err == nil {
		h.home, _ = Root(dir.Real)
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

// Untouched reports whether git knows that the file on disk has not changed.
func (h *History) Untouched(path string) bool {
	r := h.holding(filepath.Dir(path))
	if r.err != nil {
		return false
	}
	f, existed := r.files[path]
	return existed && !f.touched
}

// Before returns what a file held, under its old name if it was renamed. It
// reports false for a file that is new, or that git does not track.
func (h *History) Before(path string) (content []byte, existed bool, err error) {
	r := h.holding(filepath.Dir(path))
	if r.err != nil {
		return nil, false, r.err
	}
	f, existed := r.files[path]
	if !existed {
		return nil, false, nil
	}
	content, err = r.blobs.read(f.blob)
	if err != nil {
		return nil, false, &Error{Path: path, Err: fmt.Errorf("git cannot read the earlier version: %w", err)}
	}
	return content, true, nil
}

// holding returns the repository that holds dir.
func (h *History) holding(dir string) opened {
	if r, ok := h.byDir[dir]; ok {
		return r
	}
	root, _ := Root(dir)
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
	commit, err := h.base(root)
	if err != nil {
		return nil, err
	}
	return openRepository(root, commit)
}

// base returns the commit to compare the repository at root with. The revision means
// nothing in a submodule, so that takes the commit which the repository around it had.
func (h *History) base(root string) (string, error) {
	if !h.isBelowHome(root) {
		return mergeBase(root, h.rev)
	}
	outer := h.holding(filepath.Dir(root))
	if outer.err != nil || outer.submodules[root] == "" {
		return mergeBase(root, h.rev)
	}
	commit := outer.submodules[root]
	if !isCommit(root, commit) {
		return "", fmt.Errorf("this submodule lacks its earlier commit %s; fetch that, or exclude the folder", commit)
	}
	return commit, nil
}

func (h *History) isBelowHome(root string) bool {
	rel, err := filepath.Rel(h.home, root)
	return err == nil && rel != "." && filepath.IsLocal(rel)
}
