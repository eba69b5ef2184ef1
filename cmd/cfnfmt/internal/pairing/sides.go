package pairing

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
)

// itself is the name of a file below the side that is that very file.
const itself = "."

// A side is a file or a folder in one snapshot.
type side struct {
	*snapshot
	arg string
	// Place has the path as it was named, and the path that its symbolic links lead to in this snapshot. It is empty for
	// standard input, and at first for a revision without a path.
	fsys.Place
	files      map[string]git.File // the files, by their names below the side
	isUnlisted bool                // whether git knows no file of the side, so that the files come from a search of the disk
	ifMissing  error               // the error to report if nothing is at the path
}

// A scope is two sides, whose files correspond if they have the same name below their side.
type scope struct{ before, after *side }

func (s scope) isOnePath() bool {
	return s.before.Abs == s.after.Abs && (s.before.IsCommit || s.after.IsCommit)
}

// isTwoFiles reports whether the sides are two files that have nothing to do with each other in a repository.
func (s scope) isTwoFiles() bool {
	return !s.isOnePath() && !s.before.isFolder() && !s.after.isFolder()
}

func (s *side) isFolder() bool {
	if _, isFile := s.files[itself]; isFile || s.arg == StdinArg {
		return false
	}
	return len(s.files) > 0 || s.Real == s.Root || !s.IsCommit && (fsys.Disk{}).IsFolder(s.Real)
}

func (s *side) exists() bool { return len(s.files) > 0 || s.arg == StdinArg || s.isFolder() }

// list finds the files of the side.
func (s *side) list() (err error) {
	if s.arg == StdinArg {
		return nil
	}
	if s.Place, err = s.PlaceOf(s.Abs); err != nil {
		return err
	}
	if s.files, err = s.FilesAt(s.Real); err != nil || len(s.files) > 0 || s.IsCommit {
		return err
	}
	// The user named this path, so it counts even if git ignores it.
	names := []string{itself}
	if s.isUnlisted = true; (fsys.Disk{}).IsFolder(s.Real) {
		names, err = walk.FilesBelow(s.Real)
	}
	for _, name := range names {
		if f := s.File(filepath.Join(s.Real, name)); f.Kind != 0 {
			s.files[name] = f
		}
	}
	return err
}

// scopeSince returns the scope of one path for -since.
func (r *run) scopeSince(rev, arg string) (scope, error) {
	if _, err := r.currentRoot(); err != nil {
		return scope{}, err
	}
	path := r.absolute(walk.Root(arg))
	root := r.rootOf(path)
	if root == "" {
		return scope{}, &git.Error{Path: path, Err: git.ErrNoRepository}
	}
	s := scope{&side{Place: fsys.Place{Abs: path}}, &side{Place: fsys.Place{Abs: path}}}
	var beforeErr, afterErr error
	var group sync.WaitGroup
	group.Go(func() { s.before.snapshot, beforeErr = r.snapshot(root, rev, git.OpenMergeBase) })
	if s.after.snapshot, afterErr = r.workingTree(root); afterErr == nil {
		afterErr = s.after.list()
	}
	group.Wait()
	if err := cmp.Or(beforeErr, afterErr); err != nil {
		return scope{}, err
	}
	switch err := s.before.list(); {
	case err != nil:
		return scope{}, err
	case s.before.Real == s.after.Real && s.after.Real != path && !s.after.Covers(s.after.Real):
		return r.scopeSince(rev, s.after.Real) // an unchanged link leads to another repository
	case !s.before.exists() && !s.after.exists():
		_, err = os.Stat(path)
		return s, err
	}
	return s, nil
}

// scopeBetween returns the scope of the two arguments of -compare, or else a pair that has the error.
func (r *run) scopeBetween(oldArg, newArg string) (_ scope, failure Pair) {
	sides := [2]*side{{arg: oldArg}, {arg: newArg}}
	isFile := func(arg string) bool { return arg == StdinArg || fsys.Disk{}.IsFile(arg) }
	needsGit := !isFile(oldArg) || !isFile(newArg)
	var errs [2]error
	var group sync.WaitGroup
	for i, s := range sides {
		group.Go(func() { errs[i] = r.open(s, needsGit) })
	}
	group.Wait()
	for i, s := range sides {
		if errs[i] != nil {
			return scope{}, failed(cmp.Or(s.arg, `""`), errs[i])
		}
	}
	for i, s := range sides {
		// As with git diff, a revision without a path takes the other side's path, if that is in the repository.
		if other := sides[1-i].Abs; s.IsCommit && s.Abs == "" {
			switch s.Abs = s.Root; {
			case git.Contains(s.Root, other):
				s.Abs = other
			case other != "" && git.Contains(s.Root, realPath(other)):
				s.Abs, sides[1-i].Abs = realPath(other), realPath(other)
			}
		}
	}
	for _, s := range sides {
		if err := s.list(); err != nil {
			return scope{}, failed(s.arg, err)
		}
	}
	s := scope{sides[0], sides[1]}
	return s, s.check()
}

// check returns a pair with an error if the two sides of the command line cannot be compared.
func (s scope) check() (failure Pair) {
	for _, this := range []*side{s.before, s.after} {
		// A path that is gone from the disk is no mistake if the revision on the other side has it.
		isDeleted := s.isOnePath() && !this.IsCommit && (s.before.exists() || s.after.exists())
		if this.ifMissing != nil && !this.exists() && !isDeleted {
			return failed(this.arg, this.ifMissing)
		}
	}
	if !s.isOnePath() && s.before.isFolder() != s.after.isFolder() {
		return failed(s.after.arg, fmt.Errorf("a file cannot be compared with a folder; the other side is %s", s.before.arg))
	}
	return Pair{}
}

// open finds the snapshot and the path that an argument of -compare names. An existing path wins over a revision of the
// same name.
func (r *run) open(s *side, needsGit bool) (err error) {
	if s.arg == "" {
		return errors.New("a side of -compare is empty; is a shell variable not set?")
	}
	if s.arg == "HEAD" { // a bare repository has a file of that name, which must not win over the revision
		if _, err := r.currentRoot(); err != nil {
			return err
		}
	}
	root := ""
	if s.arg != StdinArg {
		path := walk.Root(s.arg)
		_, s.ifMissing = os.Stat(path)
		if _, err := os.Lstat(path); err != nil && !errors.Is(err, fs.ErrPermission) && !filepath.IsAbs(path) {
			if isDone, err := r.openRevision(s); isDone {
				return err
			}
		}
		if s.Abs = r.absolute(path); needsGit {
			root = r.rootOf(s.Abs)
		}
	}
	s.snapshot, err = r.workingTree(root)
	return err
}

// openRevision opens an argument that is not on the disk as a revision, or as REV:path. It reports false if the argument
// can still be a path, such as one that a sparse checkout omits.
func (r *run) openRevision(s *side) (isDone bool, err error) {
	root, err := r.currentRoot()
	if root == "" {
		return err != nil, err
	}
	rev, path, hasPath := git.SplitRevision(s.arg)
	s.snapshot, err = r.snapshot(root, rev, git.OpenRevision)
	switch {
	case err != nil && !hasPath:
		s.ifMissing = fmt.Errorf("there is no such file or folder, and %w", err)
		return false, nil
	case !hasPath:
		s.ifMissing = nil
	case isRelativeToWorkDir(path):
		s.Abs = r.absolute(path)
	default:
		s.Abs = filepath.Join(root, path)
	}
	if hasPath {
		s.ifMissing = fmt.Errorf("%s has no file or folder %s", rev, display.FromRoot(s.Abs))
	}
	return true, err
}

// isRelativeToWorkDir reports whether the path in REV:path starts with ./ or ../. As in git, any other path starts at the
// repository's root.
func isRelativeToWorkDir(path string) bool {
	first, _, _ := strings.Cut(path, "/")
	return first == "." || first == ".."
}
