package cli

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
)

// changedPairs yields the old and the new version of each file under the given paths that might have changed between
// the history's base commit and the working tree.
//
// The list comes from git, because a search of the folders would miss two kinds of file: deleted files, and files that
// git tracks even though they match a pattern in .gitignore.
func changedPairs(o *options, history *git.History, paths []string) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		defer history.Close()
		l := newChangeLister(o, history.Before(), history.After())
		l.mayDiffer = history.MayDiffer
		for _, arg := range paths {
			// An error is ignored here, because changesUnder resolves the same path and reports the error.
			if at, err := fsys.PlaceOf(walk.Root(arg)); err == nil {
				l.roots = append(l.roots, at.Real)
			}
		}
		var all []change
		for _, arg := range paths {
			changes, err := l.changesUnder(history, walk.Root(arg))
			if err != nil && !yield(failedPair(arg, err)) {
				return
			}
			all = append(all, changes...)
		}
		l.pairsFor(all)(yield)
	}
}

// A changeLister turns a list of changed paths into pairs of file versions to compare. All its paths are absolute, and
// are those of the new version.
type changeLister struct {
	*options
	before, after snapshot
	inOld         func(path string) string // converts a path to that of the same file in the old version
	mayDiffer     func(path string) bool   // returns false if the file is known to be unchanged
	workDir       fsys.Place               // the working directory
	roots         []string                 // the paths on the command line, with symbolic links resolved
	compared      map[string]bool          // for each path listed so far: true if it is compared, false if it is skipped
}

// A change is a changed file, together with the command-line path under which it was found.
type change struct {
	git.Change
	root string // the path on the command line: the file itself, or a folder above it
}

func newChangeLister(o *options, before, after fileTree) *changeLister {
	configs := config.NewResolver(o.config)
	l := &changeLister{
		options: o, compared: map[string]bool{},
		before: snapshot{before, configs.In(before)}, after: snapshot{after, configs.In(after)},
		inOld: func(path string) string { return path }, mayDiffer: func(string) bool { return true },
	}
	l.workDir, _ = fsys.PlaceOf(".")
	return l
}

// pairsFor yields the pairs for the given changes. It yields symbolic links last, as a search of the folders does. If
// both a file and a link to that file are listed, the file is then reported under its own name and not under the link's
// name.
func (l *changeLister) pairsFor(changes []change) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		for _, wantsLinks := range []bool{false, true} {
			for _, c := range changes {
				if c.IsLink != wantsLinks {
					continue
				}
				if p, ok := l.pairFor(c); ok && !yield(p) {
					return
				}
			}
		}
	}
}

// isUnderRoots reports whether path is on the command line, or is inside a folder that is on the command line.
func (l *changeLister) isUnderRoots(path string) bool {
	return slices.ContainsFunc(l.roots, func(root string) bool { return git.Contains(root, path) })
}

// isNamed reports whether the user named this exact path on the command line. A named file is treated as a template,
// whatever it contains. The flag -templates-only turns that behavior off, so isNamed then returns false.
func (l *changeLister) isNamed(path string) bool {
	return !l.templatesOnly && slices.Contains(l.roots, path)
}

// changesUnder returns the changed files at or below the given path. A renamed file is included if either its old or
// its new name is at or below that path.
func (l *changeLister) changesUnder(history *git.History, path string) ([]change, error) {
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	// Call history.Changes first, because it opens the git repository. Without an open repository, l.before.PlaceOf
	// could not ask git where a symbolic link pointed in the merge base.
	all, listErr := history.Changes(at.Real)
	name := filepath.Clean(fsys.Cleanable(fsys.Join(l.workDir.Real, path)))
	oldPlace, oldErr := l.before.PlaceOf(name)
	newPlace, newErr := l.after.PlaceOf(name)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return nil, err
	}
	if oldPlace.Real != newPlace.Real {
		return l.retargetedChanges(name, oldPlace.Real, newPlace.Real)
	}
	if listErr != nil {
		return nil, listErr
	}
	var changes []change
	for _, c := range l.pairRenames(all) {
		if git.Contains(at.Real, c.Path) || git.Contains(at.Real, c.OldPath) {
			changes = append(changes, change{Change: c, root: at.Real})
		}
	}
	if len(changes) > 0 {
		return changes, nil
	}
	if l.after.IsFile(at.Real) {
		// Git reports no changes for a file that .gitignore lists. The user named this file on the command line, so
		// compare it anyway.
		c := git.Change{Path: at.Real, ExistedBefore: history.InBase(at.Real), ExistsNow: true, IsTracked: true}
		return []change{{Change: c, root: at.Real}}, nil
	}
	if _, err = os.Stat(path); err != nil {
		if names, _ := l.after.FilesBelow(at.Real); len(names) > 0 {
			// Git knows of files in this folder, so the folder is missing from the disk only because of a sparse
			// checkout. That is not an error.
			return nil, nil
		}
	}
	return nil, err
}

// retargetedChanges lists the changed files when a symbolic link in a command-line path has a new target. For example,
// the user runs cfnfmt on the link "current". The link led to the folder v1 (oldTarget) in the merge base, and leads to
// v2 (newTarget) now. Every file in either folder then counts as changed, and is reported under a name such as
// current/app.yaml.
func (l *changeLister) retargetedChanges(path, oldTarget, newTarget string) ([]change, error) {
	l.roots = append(l.roots, path)
	oldNames, oldErr := l.before.filesAt(oldTarget)
	newNames, newErr := l.after.filesAt(newTarget)
	if err := cmp.Or(oldErr, newErr); err != nil {
		return nil, err
	}
	names := slices.Concat(oldNames, newNames)
	if len(names) == 0 {
		_, err := os.Stat(path)
		return nil, err
	}
	slices.Sort(names)
	var changes []change
	for _, name := range slices.Compact(names) {
		c := git.Change{Path: filepath.Join(path, name), IsTracked: true, IsLink: true}
		changes = append(changes, change{Change: c, root: path})
	}
	return changes, nil
}
