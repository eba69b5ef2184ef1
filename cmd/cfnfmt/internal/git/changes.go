package git

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A Change describes a path whose content might differ from its content in the base commit (the commit that -since
// compares with). Git also lists files that turn out to be unchanged, so the caller must compare the old and the new
// content to be sure. Every symbolic link counts as a Change, because the link's target file might have changed.
type Change struct {
	Path          string
	ExistedBefore bool   // whether the path is in the base commit
	ExistsNow     bool   // whether the path is in the working tree; a file omitted by a sparse checkout counts too
	IsTracked     bool   // whether the path is in git's index
	IsStaged      bool   // whether the change is staged, in which case the file has certainly changed
	IsLink        bool   // whether the path is a symbolic link, before or after the change
	OldPath       string // the path in the base commit if git detects a rename, and otherwise ""
	// IsSubmodule is true if the path is a nested repository whose files cannot be compared with an earlier version.
	// That is the case for an untracked repository, and for a submodule that was added, removed or switched to another
	// commit.
	IsSubmodule bool
}

// Changes returns the changed paths of the repository that contains dir, sorted by path. It includes the changes in
// submodules that are checked out. It also includes untracked files, unless a .gitignore file excludes them.
func (h *History) Changes(dir string) ([]Change, error) {
	r := h.repositoryOf(dir)
	if r.err == nil && r.changes == nil {
		r.changes, r.err = h.listChanges(r.repository)
	}
	if r.err != nil {
		return nil, r.err
	}
	return r.changes, nil
}

func (h *History) listChanges(r *repository) ([]Change, error) {
	untracked, err := r.untracked()
	if err != nil {
		return nil, err
	}
	base := r.comparisons[0]
	candidates := slices.Concat(
		keys(base.touched), keys(untracked), keys(r.unchecked), keys(base.submodules), keys(r.submodules))
	for path, b := range r.tracked {
		// Any symbolic link might have changed, because its target file might have. If there is no base commit to
		// compare with, every file is new.
		if b.isLink || base.blobs == nil {
			candidates = append(candidates, path)
		}
	}
	slices.Sort(candidates)
	changes := []Change{}
	for _, path := range slices.Compact(candidates) {
		if base.submodules[path] != "" && IsRoot(path) {
			inner, err := h.Changes(path)
			if err != nil {
				return nil, err
			}
			changes = append(changes, inner...)
		} else if change, ok := r.changeAt(path); ok {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

func keys[V any](m map[string]V) []string { return slices.Collect(maps.Keys(m)) }

// changeAt describes the change at path. It reports false if there is no change to list, for example if the file is
// neither in the base commit nor in the working tree.
func (r *repository) changeAt(path string) (Change, bool) {
	base := r.comparisons[0]
	info, err := os.Lstat(path)
	isOnDisk := err == nil && !info.IsDir()
	isOmitted := r.isSparseOmitted(path)
	c := Change{
		Path: path, OldPath: base.oldNames[path], IsTracked: r.tracked[path].exists(), IsStaged: base.staged[path],
		ExistedBefore: base.blobs[path].exists(), ExistsNow: isOnDisk || isOmitted,
		IsLink: base.blobs[path].isLink || r.tracked[path].isLink || isOnDisk && info.Mode()&os.ModeSymlink != 0,
	}
	switch {
	case isOmitted:
		return c, base.touched[path] || c.IsLink
	case c.ExistedBefore || c.ExistsNow:
		return c, true
	}
	isUntrackedRepository := err == nil && !c.IsTracked && IsRoot(path)
	c.IsSubmodule = base.submodules[path] != r.submodules[path] || isUntrackedRepository
	return c, c.IsSubmodule
}

// isSparseOmitted reports whether path is a tracked file that is missing from the disk because of a sparse checkout.
func (r *repository) isSparseOmitted(path string) bool {
	return r.skipWorktree[path] && r.submodules[path] == "" && fsys.Disk{}.Lstat(path) != nil
}

// InBase reports whether the base commit has a file or a symbolic link at path.
func (h *History) InBase(path string) bool {
	r := h.repositoryOf(filepath.Dir(path))
	return r.err == nil && r.comparisons[0].blobs[path].exists()
}

// MayDiffer reports whether the file at path might have changed since the base commit. It reports false for files that
// git ignores and for files outside any repository, because such files have no earlier version.
func (h *History) MayDiffer(path string) bool {
	r := h.repositoryInScope(path)
	return r != nil && r.mayDiffer(path)
}

func (r *repository) mayDiffer(path string) bool {
	base := r.comparisons[0]
	untracked, _ := r.untracked() // The error can be ignored here, because Changes reports it.
	// Check the parent folders too: if a folder was replaced by a symbolic link, the paths below it now lead to other
	// files.
	for ; len(path) > len(r.root); path = filepath.Dir(path) {
		isUnchecked := r.unchecked[path] && !r.isSparseOmitted(path)
		if base.touched[path] || untracked[path] || isUnchecked || base.blobs == nil && r.tracked[path].exists() {
			return true
		}
	}
	return false
}

// repositoryInScope returns the repository that contains path. It returns nil unless path is inside the working
// directory's repository, or inside a repository that h has already opened. Any other repository, such as one in the
// home folder, is unrelated to this run, and the -since revision has no meaning there.
func (h *History) repositoryInScope(path string) *repository {
	dir := filepath.Dir(path)
	isInScope := Contains(h.currentRoot, dir)
	for root := range h.byRoot {
		isInScope = isInScope || Contains(root, dir)
	}
	if !isInScope {
		return nil
	}
	return h.repositoryOf(dir).repository
}

func (r *repository) read(id, path string) ([]byte, error) {
	content, err := r.blobs.read(id, path)
	if err != nil {
		return nil, &Error{Path: path, Err: fmt.Errorf("git cannot read the earlier version: %w", err)}
	}
	return content, nil
}
