package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/format"
)

// pairRenames merges the two halves of each rename, a deletion and an addition, into a single change. It sets OldPath
// on the added file, and removes the deletion from the list. Replacing NAME.json with NAME.yaml in the same folder, or
// the reverse, counts as a rename even if git does not detect it as one.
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
	// First match each added file with a deleted file whose name differs only in the extension. These matches take
	// priority over the renames that git detects.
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

// countsAsRename reports whether to treat a move from oldPath to newPath as a rename, so that the two versions are
// compared. As a rule, both paths must be ones that this run checks. So a template that moves into an excluded folder
// is reported as removed, and a template that moves out of an excluded folder is reported as added.
func (l *changeLister) countsAsRename(newPath, oldPath string) bool {
	oldVersion, newVersion := l.versionIn(l.before, l.inOld(oldPath)), l.versionIn(l.after, newPath)
	switch {
	case newVersion.skipReason != "":
		// If the file is skipped under both its old and its new name, treat the move as a rename. The summary then
		// counts one skipped file instead of two.
		return oldVersion.skipReason != ""
	case l.isNamed(newPath), isConversion(oldPath, newPath):
		return true
	}
	return oldVersion.skipReason == "" && l.isUnderRoots(oldPath) && l.isUnderRoots(newPath)
}

// isConversion reports whether the paths a and b name the same template in JSON and in YAML, such as app.json and
// app.yaml.
func isConversion(a, b string) bool {
	return trimExtension(a) == trimExtension(b) && mayBeTemplate(a) && mayBeTemplate(b) &&
		job.HasJSONExtension(a) != job.HasJSONExtension(b)
}

// trimExtension returns path without its file extension.
func trimExtension(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// mayBeTemplate reports whether the file name has an extension that YAML or JSON templates use.
func mayBeTemplate(name string) bool {
	return job.HasTemplateExtension(name) || job.HasJSONExtension(name)
}

// detectRenames does for two folders what git does for -since. It sets OldPath on each added file that shares more than
// half of its lines with a deleted file. The most similar files are matched first.
func (l *changeLister) detectRenames(all []git.Change) {
	var added, deleted []int
	for i, c := range all {
		if c.ExistedBefore && !c.ExistsNow && mayBeTemplate(c.Path) {
			deleted = append(deleted, i)
		} else if !c.ExistedBefore && c.ExistsNow && mayBeTemplate(c.Path) {
			added = append(added, i)
		}
	}
	if len(added) == 0 || len(deleted) == 0 {
		return
	}
	filesWith, sizes := map[string][]int{}, map[int]int{}
	for _, i := range deleted {
		for _, line := range distinctLines(l.before, l.inOld(all[i].Path)) {
			filesWith[line] = append(filesWith[line], i)
			sizes[i]++
		}
	}
	type match struct {
		deleted, added int
		share          float64
	}
	var matches []match
	for _, j := range added {
		lines, shared := distinctLines(l.after, all[j].Path), make([]int, len(all))
		for _, line := range lines {
			for _, i := range filesWith[line] {
				shared[i]++
			}
		}
		for _, i := range deleted {
			if size := max(sizes[i], len(lines)); 2*shared[i] > size {
				matches = append(matches, match{i, j, float64(shared[i]) / float64(size)})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.share, a.share) })
	isTaken := map[int]bool{}
	for _, m := range matches {
		if !isTaken[m.deleted] && all[m.added].OldPath == "" {
			isTaken[m.deleted], all[m.added].OldPath = true, all[m.deleted].Path
		}
	}
}

var unquoter = strings.NewReplacer(`"`, "", "'", "")

// distinctLines returns the different lines of a file, without their indentation and quotes, so that formatting does
// not hide a rename. An unreadable file has no lines, and its error is reported when the file is compared.
func distinctLines(s snapshot, path string) []string {
	src, _ := s.ReadFile(path)
	lines := strings.FieldsFunc(unquoter.Replace(string(format.Decode(src))), func(r rune) bool { return r == '\n' || r == '\r' })
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}
