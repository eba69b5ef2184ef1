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

// changedPairs lists the files for "-compare -since REV". It yields the old and the new version of each file under
// o.paths that might have changed. The old version comes from the merge base, the latest commit that REV and HEAD
// share.
//
// The list comes from git, because a search of the folders would miss two kinds of file: deleted files, and files that
// git tracks even though they match a pattern in .gitignore.
func changedPairs(o *options) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		history := git.Since(o.since)
		defer history.Close()
		l := newChangeLister(o, history)
		var files, links []change
		for _, arg := range o.paths {
			changes, err := l.changesUnder(walk.Root(arg))
			if err != nil && !yield(pair{input: input{Entry: walk.Entry{Path: arg, Err: err}}}) {
				return
			}
			for _, c := range changes {
				if c.IsLink {
					links = append(links, c)
				} else {
					files = append(files, c)
				}
			}
		}
		// Process symbolic links last, as a search of the folders does. If both a file and a link to that file are
		// listed, the file is then reported under its own name and not under the link's name.
		for _, c := range slices.Concat(files, links) {
			if p, ok := l.pairFor(c); ok && !yield(p) {
				return
			}
		}
	}
}

// A changeLister turns the changes that git reports into pairs of file versions to compare.
type changeLister struct {
	*options
	history       *git.History
	before, after snapshot        // the files in the merge base, and in the working tree
	workDir       fsys.Place      // the working directory
	roots         []string        // the paths on the command line, absolute and with symbolic links resolved
	compared      map[string]bool // for each path listed so far: true if it is compared, false if it is skipped
}

// A change is a changed file, together with the command-line path under which it was found.
type change struct {
	git.Change
	root string // the path on the command line: the file itself, or a folder above it
}

func newChangeLister(o *options, history *git.History) *changeLister {
	configs := config.NewResolver(o.config)
	l := &changeLister{
		options: o, history: history, compared: map[string]bool{},
		before: snapshot{Tree: history.Before(), configs: configs.In(history.Before())},
		after:  snapshot{Tree: history.After(), configs: configs.In(history.After())},
	}
	l.workDir, _ = fsys.PlaceOf(".")
	for _, arg := range o.paths {
		// An error is ignored here, because changesUnder resolves the same path and reports the error.
		if at, err := fsys.PlaceOf(walk.Root(arg)); err == nil {
			l.roots = append(l.roots, at.Real)
		}
	}
	return l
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
func (l *changeLister) changesUnder(path string) ([]change, error) {
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	// Call l.history.Changes first, because it opens the git repository. Without an open repository, l.before.PlaceOf
	// could not ask git where a symbolic link pointed in the merge base.
	all, listErr := l.history.Changes(at.Real)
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
		c := git.Change{Path: at.Real, ExistedBefore: l.history.InBase(at.Real), ExistsNow: true, IsTracked: true}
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
