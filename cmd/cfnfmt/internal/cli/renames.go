package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
)

// pairRenames gives each new file its old name, and drops those names from the files that are gone.
// NAME.yaml succeeds the NAME.json beside it, or the reverse, whatever git makes of their text.
func (l *lister) pairRenames(all []git.Change) []git.Change {
	gone, goneByStem := map[string]bool{}, map[string]string{}
	for _, c := range all {
		if c.WasThere && !c.IsThere {
			gone[c.Path] = true
			if mayBeTemplate(c.Path) {
				goneByStem[stem(c.Path)] = c.Path
			}
		}
	}
	paired := slices.Clone(all)
	tryPair := func(i int, oldPath string) {
		if paired[i].OldPath == "" && gone[oldPath] && l.succeeds(paired[i].Path, oldPath) {
			paired[i].OldPath = oldPath
			delete(gone, oldPath)
		}
	}
	for i, c := range all {
		paired[i].OldPath = ""
		if !c.WasThere && mayBeTemplate(c.Path) {
			tryPair(i, goneByStem[stem(c.Path)])
		}
	}
	for i, c := range all {
		if c.IsThere {
			tryPair(i, c.OldPath)
		}
	}
	return slices.DeleteFunc(paired, func(c git.Change) bool { return c.WasThere && !c.IsThere && !gone[c.Path] })
}

// succeeds reports whether a renamed file is compared with its old version. A template that moves out of the files
// that the command takes is removed instead, and one that moves into them is added.
func (l *lister) succeeds(newPath, oldPath string) bool {
	was, is := l.side(l.before, oldPath), l.side(l.after, newPath)
	switch {
	case is.skipReason != "":
		return was.skipReason != "" // then it counts as one skipped file, and not as two
	case l.isNamed(newPath), isConversion(oldPath, newPath):
		return true
	}
	return was.skipReason == "" && l.covers(oldPath) && l.covers(newPath)
}

// isConversion reports whether two paths are the JSON and the YAML name of one template.
func isConversion(a, b string) bool {
	return stem(a) == stem(b) && mayBeTemplate(a) && mayBeTemplate(b) &&
		job.HasJSONExtension(a) != job.HasJSONExtension(b)
}

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

func mayBeTemplate(name string) bool {
	return job.HasTemplateExtension(name) || job.HasJSONExtension(name)
}
