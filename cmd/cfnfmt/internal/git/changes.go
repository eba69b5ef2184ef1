package git

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
)

// A Change is a path whose content may differ from the merge base's. Git's
// guess is generous, so only a look at both versions tells. Every link
// counts, because the file that it leads to may have changed.
type Change struct {
	Path      string
	WasThere  bool   // in the merge base
	IsThere   bool   // in the working tree
	IsTracked bool   // in the index
	IsStaged  bool   // the index differs too, so this is more than a guess
	IsLink    bool   // in the merge base or in the working tree
	OldPath   string // if git sees a rename
	// IsSubmodule marks one whose commit has changed, and whose files cannot be compared.
	IsSubmodule bool
}

// Changes returns those of the repository that holds dir, and of the submodules that are checked
// out in it, in the order of their paths. It passes over no file but those that .gitignore excludes.
func (h *History) Changes(dir string) ([]Change, error) {
	r := h.holding(dir)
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
	suspects := slices.Concat(
		keys(base.touched), keys(untracked), keys(r.unwatched), keys(base.submodules), keys(r.submodules))
	for path, b := range r.tracked {
		if b.isLink || base.blobs == nil { // before the first commit, every file is new
			suspects = append(suspects, path)
		}
	}
	slices.Sort(suspects)
	changes := []Change{}
	for _, path := range slices.Compact(suspects) {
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

func (r *repository) changeAt(path string) (Change, bool) {
	base := r.comparisons[0]
	info, err := os.Lstat(path)
	isOnDisk := err == nil && !info.IsDir()
	isLeftOut := r.isLeftOut(path)
	c := Change{
		Path: path, OldPath: base.oldNames[path], IsTracked: r.tracked[path].exists(), IsStaged: base.staged[path],
		WasThere: base.blobs[path].exists(), IsThere: isOnDisk || isLeftOut,
		IsLink: base.blobs[path].isLink || r.tracked[path].isLink || isOnDisk && info.Mode()&os.ModeSymlink != 0,
	}
	switch {
	case isLeftOut:
		return c, base.touched[path] || c.IsLink
	case c.WasThere || c.IsThere:
		return c, true
	}
	isUntrackedRepository := err == nil && !c.IsTracked && IsRoot(path)
	c.IsSubmodule = base.submodules[path] != r.submodules[path] || isUntrackedRepository
	return c, c.IsSubmodule
}

// isLeftOut reports whether a sparse checkout keeps a tracked file off the disk.
func (r *repository) isLeftOut(path string) bool {
	return r.sparse[path] && r.submodules[path] == "" && fsys.Disk{}.Lstat(path) != nil
}

// InBase reports whether the merge base has a file or a link at path.
func (h *History) InBase(path string) bool {
	r := h.holding(filepath.Dir(path))
	return r.err == nil && r.comparisons[0].blobs[path].exists()
}

// MayDiffer reports whether what is at path may have changed since the merge base.
// Files that git ignores, and files outside any repository, have no earlier version to differ from.
func (h *History) MayDiffer(path string) bool {
	r := h.covering(path)
	return r != nil && r.mayDiffer(path)
}

func (r *repository) mayDiffer(path string) bool {
	base := r.comparisons[0]
	untracked, _ := r.untracked() // Changes reports the error
	// Once a folder has become a link, the disk shows other files below its name.
	for ; len(path) > len(r.root); path = filepath.Dir(path) {
		isUnwatched := r.unwatched[path] && !r.isLeftOut(path)
		if base.touched[path] || untracked[path] || isUnwatched || base.blobs == nil && r.tracked[path].exists() {
			return true
		}
	}
	return false
}

// covering returns the repository that holds path, or nil. It opens only the working directory's repository and
// those inside one that is open, because the revision means nothing in others, such as one in the home folder.
func (h *History) covering(path string) *repository {
	dir := filepath.Dir(path)
	isCovered := Contains(h.home, dir)
	for root := range h.byRoot {
		isCovered = isCovered || Contains(root, dir)
	}
	if !isCovered {
		return nil
	}
	return h.holding(dir).repository
}

func (r *repository) read(id, path string) ([]byte, error) {
	content, err := r.blobs.read(id, path)
	if err != nil {
		return nil, &Error{Path: path, Err: fmt.Errorf("git cannot read the earlier version: %w", err)}
	}
	return content, nil
}
