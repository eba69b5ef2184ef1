package cli

import (
	"cmp"
	"path/filepath"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/config"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/fsys"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
)

// A snapshot is the state of all files at one time, either in the merge base or in the working tree, together with the
// configuration that applied at that time.
type snapshot struct {
	git.Tree
	configs *config.Resolver
}

// filesAt returns the files at or below path, relative to path: "." if path is itself a file. Symbolic links in path
// must already be resolved.
func (s snapshot) filesAt(path string) ([]string, error) {
	if s.IsFile(path) {
		return []string{"."}, nil
	}
	return s.FilesBelow(path)
}

// A fileVersion describes the old or the new version of a changed file: where its path leads in one snapshot, and what
// that snapshot's configuration says about it.
type fileVersion struct {
	fsys.Place
	isTemplate bool   // the file is on the command line or matches "include", so its content is not tested
	skipReason string // set if the configuration excludes the file, or its extension is not a template's
	err        error  // the error from resolving the path
}

// versionIn looks up path in the snapshot s.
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

// pairFor returns the pair to compare for a change, with both versions read. It returns false if the change needs no
// pair: the file has been listed already, or it is a symbolic link that adds nothing to the report about its target.
func (l *changeLister) pairFor(c change) (pair, bool) {
	if _, isListed := l.compared[c.Path]; isListed {
		return pair{}, false
	}
	oldVersion, newVersion := l.versionIn(l.before, cmp.Or(c.OldPath, c.Path)), l.versionIn(l.after, c.Path)
	p := pair{isNew: !c.ExistedBefore && c.OldPath == "", isDeleted: !c.ExistsNow, omitIfIdentical: true}
	p.Place, p.Path, p.Err = newVersion.Place, l.relative(c.Path), cmp.Or(oldVersion.err, newVersion.err)
	if p.Err != nil {
		return p, true
	}
	if c.IsLink {
		p.isNew, p.isDeleted = !l.before.IsFile(oldVersion.Real), !l.after.IsFile(newVersion.Real)
	}
	if c.OldPath != "" {
		p.oldPath = l.relative(c.OldPath)
	}
	p.isTemplate = oldVersion.isTemplate || newVersion.isTemplate || l.isNamed(c.OldPath)
	p.skipReason = skipReason(c, p, oldVersion, newVersion)
	keepsTarget := c.IsLink && c.OldPath == "" && oldVersion.Real == newVersion.Real
	if keepsTarget && !l.linkNeedsPair(newVersion.Real, p) {
		return pair{}, false
	}
	l.compared[c.Path] = p.skipReason == ""
	if keepsTarget {
		l.compared[newVersion.Real] = p.skipReason == ""
	}
	_, p.oldConfigErr = l.before.configs.Style(oldVersion.Place)
	if p.skipReason != "" && (c.IsStaged || c.IsSubmodule || p.isNew || p.isDeleted) {
		// The file has certainly changed and will be skipped, so neither version is read. It may be large.
		p.Skip = p.skipReason
		return p, true
	}
	p.Err = l.read(&p, oldVersion, newVersion)
	return p, true
}

// linkNeedsPair reports whether to keep p, the pair for a symbolic link that leads to the same target as before. The
// pair is needed if the target may have changed, and either the target has not been listed, or it was skipped under its
// own name but can be compared under the link's name.
func (l *changeLister) linkNeedsPair(target string, p pair) bool {
	wasCompared, isListed := l.compared[target]
	return l.history.MayDiffer(target) && (!isListed || !wasCompared && p.skipReason == "")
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
	// An invalid current configuration is an error. The files that it includes are then unknown, so a changed template
	// could be skipped unnoticed.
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

// relative returns path relative to the working directory.
func (l *changeLister) relative(path string) string {
	if rel, err := filepath.Rel(l.workDir.Real, path); err == nil {
		return rel
	}
	return display.Relative(path)
}
