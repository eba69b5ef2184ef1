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

// changedPairs yields each file under o.paths that may have changed since the merge base, with its old version.
// The list is git's and not a walk's, which would miss what is deleted, or tracked although it is ignored.
func changedPairs(o *options) iter.Seq[pair] {
	return func(yield func(pair) bool) {
		history := git.Since(o.since)
		defer history.Close()
		l := newLister(o, history)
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
		// As in a walk, links come last, so that a file goes by its own name where it can.
		for _, c := range slices.Concat(files, links) {
			if p, ok := l.pairFor(c); ok && !yield(p) {
				return
			}
		}
	}
}

// A lister turns git's changes into the pairs to compare.
type lister struct {
	*options
	history       *git.History
	before, after snapshot
	here          fsys.Place
	roots         []string        // the paths on the command line, without links
	compared      map[string]bool // for each path that has been listed, whether it was compared
}

// A change is a [git.Change] that was found at or below root, a path on the command line.
type change struct {
	git.Change
	root string
}

func newLister(o *options, history *git.History) *lister {
	configs := config.NewResolver(o.config)
	l := &lister{
		options: o, history: history, compared: map[string]bool{},
		before: snapshot{Tree: history.Before(), configs: configs.In(history.Before())},
		after:  snapshot{Tree: history.After(), configs: configs.In(history.After())},
	}
	l.here, _ = fsys.PlaceOf(".")
	for _, arg := range o.paths {
		if at, err := fsys.PlaceOf(walk.Root(arg)); err == nil { // changesUnder reports the error
			l.roots = append(l.roots, at.Real)
		}
	}
	return l
}

// covers reports whether path is on the command line, or below a folder that is.
func (l *lister) covers(path string) bool {
	return slices.ContainsFunc(l.roots, func(root string) bool { return git.Contains(root, path) })
}

// isNamed reports whether the user calls path a template by naming it.
func (l *lister) isNamed(path string) bool { return !l.templatesOnly && slices.Contains(l.roots, path) }

// changesUnder returns the changes that have either of their names at or below path.
func (l *lister) changesUnder(path string) ([]change, error) {
	at, err := fsys.PlaceOf(path)
	if err != nil {
		return nil, err
	}
	// This opens the repository, which the snapshots need in order to follow its links.
	all, listErr := l.history.Changes(at.Real)
	name := filepath.Clean(fsys.Cleanable(fsys.Join(l.here.Real, path)))
	was, wasErr := l.before.PlaceOf(name)
	is, isErr := l.after.PlaceOf(name)
	if err := cmp.Or(wasErr, isErr); err != nil {
		return nil, err
	}
	if was.Real != is.Real {
		return l.retargeted(name, was.Real, is.Real)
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
		// A file that is named counts even if git ignores it.
		c := git.Change{Path: at.Real, WasThere: l.history.InBase(at.Real), IsThere: true, IsTracked: true}
		return []change{{Change: c, root: at.Real}}, nil
	}
	if _, err = os.Stat(path); err != nil {
		if names, _ := l.after.Below(at.Real); len(names) > 0 {
			return nil, nil // a sparse checkout leaves the folder out
		}
	}
	return nil, err
}

// retargeted returns the changes for a path on the command line that led to oldTarget, and now leads to newTarget
// because a link has changed. For a folder, they are all the files in either target, named through the link.
func (l *lister) retargeted(path, oldTarget, newTarget string) ([]change, error) {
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
