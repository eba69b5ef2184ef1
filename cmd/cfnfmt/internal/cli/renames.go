package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// pairRenames returns the changes with each rename as a single change: the new file gets its OldPath, and the deletion
// of the old path is dropped. If NAME.json was deleted and NAME.yaml added beside it, or the reverse, that counts as a
// rename even if git finds their text too different.
func (l *changeLister) pairRenames(all []git.Change) []git.Change {
	deleted, deletedByStem := map[string]bool{}, map[string]string{}
	for _, c := range all {
		if c.ExistedBefore && !c.ExistsNow {
			deleted[c.Path] = true
			if mayBeTemplate(c.Path) {
				deletedByStem[trimExtension(c.Path)] = c.Path
			}
		}
	}
	paired := slices.Clone(all)
	tryPair := func(i int, oldPath string) {
		if paired[i].OldPath == "" && deleted[oldPath] && l.countsAsRename(paired[i].Path, oldPath) {
			paired[i].OldPath = oldPath
			delete(deleted, oldPath)
		}
	}
	// Files that changed only their extension are paired first, so that they win over the renames that git guesses.
	for i, c := range all {
		paired[i].OldPath = ""
		if !c.ExistedBefore && mayBeTemplate(c.Path) {
			tryPair(i, deletedByStem[trimExtension(c.Path)])
		}
	}
	for i, c := range all {
		if c.ExistsNow {
			tryPair(i, c.OldPath)
		}
	}
	return slices.DeleteFunc(paired, func(c git.Change) bool { return c.ExistedBefore && !c.ExistsNow && !deleted[c.Path] })
}

// countsAsRename reports whether a file that moved from oldPath to newPath is compared with its old version. If not,
// the move counts as a deletion and an addition. So a template that moves out of the files being compared, for example
// into an excluded folder, is reported as removed, and a template that moves into them is reported as added.
func (l *changeLister) countsAsRename(newPath, oldPath string) bool {
	oldVersion, newVersion := l.versionIn(l.before, oldPath), l.versionIn(l.after, newPath)
	switch {
	case newVersion.skipReason != "":
		// If both names are skipped, treating the move as a rename counts it as one skipped file and not as two.
		return oldVersion.skipReason != ""
	case l.isNamed(newPath), isConversion(oldPath, newPath):
		return true
	}
	return oldVersion.skipReason == "" && l.isUnderRoots(oldPath) && l.isUnderRoots(newPath)
}

// isConversion reports whether a and b name the same template in JSON and in YAML, such as app.json and app.yaml.
func isConversion(a, b string) bool {
	return trimExtension(a) == trimExtension(b) && mayBeTemplate(a) && mayBeTemplate(b) &&
		job.HasJSONExtension(a) != job.HasJSONExtension(b)
}

// trimExtension returns path without its file extension.
func trimExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// mayBeTemplate reports whether name has an extension that YAML or JSON templates use.
func mayBeTemplate(name string) bool {
	return job.HasTemplateExtension(name) || job.HasJSONExtension(name)
}
