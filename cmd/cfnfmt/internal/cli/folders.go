package cli

import (
	"iter"
	"maps"
	"path/filepath"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
)

// folderPairs yields the pairs for two sides that are folders, either of which can be in a revision. Files correspond
// if they have the same name below their folders.
func folderPairs(o *options, before, after side) iter.Seq[pair] {
	l := newChangeLister(o, before.files(), after.files())
	l.roots = []string{after.path}
	l.inOld = func(path string) string {
		if name, isInside := git.NameIn(after.path, path); isInside {
			return filepath.Join(before.path, name)
		}
		return path
	}
	l.mayDiffer = func(path string) bool {
		if before.commit == nil || after.commit == nil {
			return true
		}
		content := after.commit.ContentID(path)
		return content == "" || content != before.commit.ContentID(l.inOld(path))
	}
	oldNames, err := l.before.FilesBelow(before.path)
	if err != nil {
		return slices.Values([]pair{failedPair(before.arg, err)})
	}
	newNames, err := l.after.FilesBelow(after.path)
	if err != nil {
		return slices.Values([]pair{failedPair(after.arg, err)})
	}
	oldSubmodules, newSubmodules := before.submodules(), after.submodules()
	submodules := slices.Concat(slices.Collect(maps.Keys(oldSubmodules)), slices.Collect(maps.Keys(newSubmodules)))
	var found []git.Change
	for _, name := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(oldNames, newNames, submodules)))) {
		c := git.Change{Path: filepath.Join(after.path, name), IsTracked: true}
		isInSubmodule := slices.ContainsFunc(submodules, func(dir string) bool { return git.Contains(dir, name) })
		switch c.IsSubmodule = oldSubmodules[name] != newSubmodules[name]; {
		case c.IsSubmodule:
			found = append(found, c)
		case !isInSubmodule && l.mayDiffer(c.Path):
			if c, isListed := l.inspect(c, before.commit != nil && after.commit != nil); isListed {
				found = append(found, c)
			}
		}
	}
	l.detectRenames(found)
	var changes []change
	for _, c := range l.pairRenames(found) {
		changes = append(changes, change{Change: c, root: after.path})
	}
	return l.pairsFor(changes)
}

// inspect returns the change c with the facts about its two versions filled in. isCertain is true if the content of a
// regular file is known to have changed. The second result is false for an unchanged link that leads to no file.
func (l *changeLister) inspect(c git.Change, isCertain bool) (_ git.Change, isListed bool) {
	oldPath := l.inOld(c.Path)
	oldPlace, _ := l.before.PlaceOf(oldPath) // pairFor reports these errors
	newPlace, _ := l.after.PlaceOf(c.Path)
	c.ExistedBefore, c.ExistsNow = l.before.IsFile(oldPlace.Real), l.after.IsFile(newPlace.Real)
	c.IsLink = oldPlace.Real != oldPath || newPlace.Real != c.Path
	c.IsStaged = isCertain && !c.IsLink
	return c, c.ExistedBefore || c.ExistsNow || oldPlace.Real != l.inOld(newPlace.Real)
}

// submodules returns the commit at which each submodule below the side's folder is, by the submodule's name in that
// folder.
func (s side) submodules() map[string]string {
	if s.commit == nil {
		return nil
	}
	below := map[string]string{}
	for path, commit := range s.commit.Submodules() {
		if name, isInside := git.NameIn(s.path, path); isInside {
			below[name] = commit
		}
	}
	return below
}
