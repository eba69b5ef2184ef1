package cli

import (
	"cmp"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
)

// A fileTree is one version of a set of files: a revision, the working tree, or a folder on the disk.
type fileTree interface {
	fsys.FileSystem
	// IsFile reports whether there is a file, and not a folder, at path. The path must be free of symbolic links.
	IsFile(path string) bool
	// FilesBelow lists the files and symbolic links below dir, with names relative to dir.
	FilesBelow(dir string) ([]string, error)
}

// A snapshot is the old or the new version of all files, together with the configuration that applies to that version.
type snapshot struct {
	fileTree
	configs *config.Resolver
}

// filesAt lists the files below the given path, with names relative to that path. If the path is itself a file, the
// only name in the list is ".". The path must not contain symbolic links.
func (s snapshot) filesAt(path string) ([]string, error) {
	if s.IsFile(path) {
		return []string{"."}, nil
	}
	return s.FilesBelow(path)
}

// A fileVersion describes either the old or the new version of a changed file. It records where the file is, with
// symbolic links resolved, and how the configuration of that time treats the file.
type fileVersion struct {
	fsys.Place
	isTemplate bool   // whether the command line or the key "include" says that the file is a template
	skipReason string // why the file is skipped (it is excluded, or has the wrong extension), or ""
	err        error  // the error from resolving the path
}

// versionIn describes the file at path as it is in the given snapshot.
func (l *changeLister) versionIn(s snapshot, path string) fileVersion {
	at, err := s.PlaceOf(path)
	if err != nil {
		return fileVersion{err: err}
	}
	v := fileVersion{Place: at, isTemplate: l.isNamed(path) || s.configs.Included(at)}
	switch {
	case s.configs.Excluded(at):
		v.skipReason = walk.SkipExcluded
	case !v.isTemplate && !mayBeTemplate(path):
		v.skipReason = skipNoTemplate
	}
	return v
}

// pairFor reads the old and the new version of a changed file, and returns them as a pair to compare. It returns false
// if an earlier call has already handled the file, or if the file is a symbolic link that needs no comparison (see
// [changeLister.linkNeedsPair]).
func (l *changeLister) pairFor(c change) (pair, bool) {
	if _, isListed := l.compared[c.Path]; isListed {
		return pair{}, false
	}
	oldPath := l.inOld(cmp.Or(c.OldPath, c.Path))
	oldVersion, newVersion := l.versionIn(l.before, oldPath), l.versionIn(l.after, c.Path)
	p := pair{isNew: !c.ExistedBefore && c.OldPath == "", isDeleted: !c.ExistsNow}
	p.Place, p.Path, p.Err = newVersion.Place, l.relative(c.Path), cmp.Or(oldVersion.err, newVersion.err)
	if p.Err != nil {
		return p, true
	}
	if c.IsLink {
		p.isNew, p.isDeleted = !l.before.IsFile(oldVersion.Real), !l.after.IsFile(newVersion.Real)
	}
	p.oldPath, p.isRenamed = l.relative(oldPath), c.OldPath != "" && !isConversion(c.OldPath, c.Path)
	if p.omitIfIdentical = c.OldPath == ""; p.isDeleted {
		p.Path = p.oldPath
	}
	p.isTemplate = oldVersion.isTemplate || newVersion.isTemplate || l.isNamed(c.OldPath)
	p.skipReason = skipReason(c, p, oldVersion, newVersion)
	keepsTarget := c.IsLink && c.OldPath == "" && oldVersion.Real == l.inOld(newVersion.Real)
	if keepsTarget && !l.linkNeedsPair(newVersion.Real, p) {
		return pair{}, false
	}
	l.compared[c.Path] = p.skipReason == ""
	if keepsTarget {
		l.compared[newVersion.Real] = p.skipReason == ""
	}
	_, p.oldConfigErr = l.before.configs.Style(oldVersion.Place)
	if p.skipReason != "" && (c.IsStaged || c.IsSubmodule || p.isNew || p.isDeleted) {
		// The file will be skipped, and it is already known to have changed. So there is no need to read its two
		// versions, which might be large.
		p.Skip = p.skipReason
		return p, true
	}
	p.Err = l.read(&p, oldVersion, newVersion)
	return p, true
}

// linkNeedsPair reports whether to compare a symbolic link that still points to the same target. Comparing the link
// means comparing the target's content, which should happen only once. So the result is true only if the target might
// have changed, and one of these is also true:
//   - [changeLister.pairFor] has not handled the target yet.
//   - pairFor skipped the target, but has no reason to skip the link. For example, app.txt is skipped for its
//     extension, but app.yaml links to it.
//
// The parameter p contains the link's old and new version.
func (l *changeLister) linkNeedsPair(target string, p pair) bool {
	wasCompared, isListed := l.compared[target]
	return l.mayDiffer(target) && (!isListed || !wasCompared && p.skipReason == "")
}

// skipReason returns the reason not to compare a changed file, or "" to compare it. A file that still exists is
// excluded only if the old and the new configuration both exclude it. Otherwise a commit could hide a change to a
// template by also adding the template to the "exclude" list.
func skipReason(c change, p pair, oldVersion, newVersion fileVersion) string {
	switch {
	case c.IsSubmodule:
		return "another repository"
	case p.isNew && p.isDeleted:
		return "a link that leads to no file"
	case p.isDeleted, oldVersion.skipReason != "" && newVersion.skipReason != "":
		return oldVersion.skipReason
	case !c.IsTracked && walk.IsInToolFolder(c.root, c.Path):
		return walk.SkipToolFolder
	}
	return ""
}

// read reads the old and the new version of the file into p.
func (l *changeLister) read(p *pair, oldVersion, newVersion fileVersion) error {
	// Return an error if the current configuration is invalid. Its "include" list might then be incomplete, so a
	// changed template could be skipped without anyone noticing.
	_, err := l.after.configs.Style(newVersion.Place)
	if err == nil && !p.isNew {
		p.old, err = l.before.ReadFile(oldVersion.Real)
	}
	if err == nil && !p.isDeleted {
		p.src, err = l.after.ReadFile(newVersion.Real)
		p.Size = int64(len(p.src))
	}
	return err
}

// relative returns the given path relative to the working directory.
func (l *changeLister) relative(path string) string { return relativeTo(l.workDir, path) }

func relativeTo(dir fsys.Place, path string) string {
	if rel, err := filepath.Rel(dir.Real, path); err == nil {
		return rel
	}
	return display.Relative(path)
}
