package pairing

import (
	"errors"
	"path/filepath"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// A run is the state of one call of [Between] or [Since].
type run struct {
	Options
	keepsUnchanged bool // whether identical templates are paired too
	workDir        fsys.Place
	currentRoot    func() (string, error) // gives the root of the working directory's repository, or ""
	configs        *config.Resolver

	mu        sync.Mutex
	snapshots map[snapshotKey]func() (*snapshot, error)
}

// A snapshot is one version of all files, together with the configuration that applies to that version.
type snapshot struct {
	*git.Tree
	configs *config.Resolver
}

// A snapshotKey names a snapshot. The revision of a working tree is "", and so is the root of the plain disk.
type snapshotKey struct{ root, rev string }

func newRun(o Options) *run {
	r := &run{
		Options: o, currentRoot: sync.OnceValues(git.CurrentRoot), configs: config.NewResolver(o.Config),
		snapshots: map[snapshotKey]func() (*snapshot, error){},
	}
	r.workDir, _ = fsys.PlaceOf(".")
	return r
}

func (r *run) close() {
	for _, open := range r.snapshots {
		if s, err := open(); err == nil {
			s.Close()
		}
	}
}

// snapshot returns the snapshot that the function open gives for the root and the revision. Each snapshot is opened only
// once. The method is safe for concurrent use, so that the git processes of two sides can run at the same time.
func (r *run) snapshot(root, rev string, open func(root, rev string) (*git.Tree, error)) (*snapshot, error) {
	key := snapshotKey{root, rev}
	r.mu.Lock()
	if r.snapshots[key] == nil {
		r.snapshots[key] = sync.OnceValues(func() (*snapshot, error) {
			tree, err := open(root, rev)
			return &snapshot{Tree: tree, configs: r.configs.In(tree)}, err
		})
	}
	once := r.snapshots[key]
	r.mu.Unlock()
	return once()
}

// workingTree returns the working tree at root. That is the plain disk if root is "", or if git is not installed.
func (r *run) workingTree(root string) (*snapshot, error) {
	return r.snapshot(root, "", func(root, _ string) (*git.Tree, error) {
		if root == "" {
			return git.Disk(), nil
		}
		tree, err := git.OpenWorkingTree(root)
		if errors.Is(err, git.ErrNotInstalled) {
			return git.Disk(), nil
		}
		return tree, err
	})
}

// rootOf returns the root of the repository that has the versions of the given absolute path, or "" if there is none. For
// a submodule of the working directory's repository, it is that outer repository, to which revisions refer.
func (r *run) rootOf(path string) string {
	root, isFound := git.Root(path)
	if !isFound {
		root, isFound = git.Root(realPath(path))
	}
	current, _ := r.currentRoot()
	switch {
	case !isFound && git.Contains(current, realPath(path)):
		return current // which the variable GIT_DIR selected
	case !isFound:
		return ""
	}
	if root = realPath(root); root != current && git.Contains(current, root) {
		if outer, err := r.workingTree(current); err == nil && outer.Covers(root) {
			return current
		}
	}
	return root
}

// realPath returns an absolute path with the symbolic links on the disk resolved.
func realPath(path string) string {
	at, _ := fsys.PlaceOf(path) // only a relative path can fail
	return at.Real
}

// absolute returns the absolute form of a path on the command line. It keeps the symbolic links in the path, because
// their targets can differ between the two sides.
func (r *run) absolute(path string) string {
	return filepath.Clean(fsys.Cleanable(fsys.Join(r.workDir.Real, path)))
}

// relative returns an absolute path relative to the working directory.
func (r *run) relative(path string) string {
	if rel, err := filepath.Rel(r.workDir.Real, path); err == nil {
		return rel
	}
	return display.Relative(path)
}
