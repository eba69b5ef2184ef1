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

// A snapshot is the files before or after the changes, with the configuration that they had then.
type snapshot struct {
	git.Tree
	configs *config.Resolver
}

// filesAt returns the files that a path without links stands for, relative to that path.
func (s snapshot) filesAt(path string) ([]string, error) {
	if s.IsFile(path) {
		return []string{"."}, nil
	}
	return s.Below(path)
}

// A side is one side of a change: a path in one snapshot.
type side struct {
	fsys.Place
	isTemplate bool   // it is named or included, so its content need not look like a template
	skipReason string // why the snapshot's configuration or the file's name rules it out
	err        error
}

func (l *lister) side(s snapshot, path string) side {
	at, err := s.PlaceOf(path)
	if err != nil {
		return side{err: err}
	}
	v := side{Place: at, isTemplate: l.isNamed(path) || s.configs.Included(at)}
	switch {
	case s.configs.Excluded(at):
		v.skipReason = walk.SkipExcluded
	case !v.isTemplate && !mayBeTemplate(path):
		v.skipReason = skipNoTemplate
	}
	return v
}

// pairFor reads both versions of a change. It reports false if the change needs no pair of its own.
func (l *lister) pairFor(c change) (pair, bool) {
	if _, isListed := l.compared[c.Path]; isListed {
		return pair{}, false
	}
	was, is := l.side(l.before, cmp.Or(c.OldPath, c.Path)), l.side(l.after, c.Path)
	p := pair{isNew: !c.WasThere && c.OldPath == "", isGone: !c.IsThere, mayBeSame: true}
	p.Place, p.Path, p.Err = is.Place, l.relative(c.Path), cmp.Or(was.err, is.err)
	if p.Err != nil {
		return p, true
	}
	if c.IsLink {
		p.isNew, p.isGone = !l.before.IsFile(was.Real), !l.after.IsFile(is.Real)
	}
	if c.OldPath != "" {
		p.oldPath = l.relative(c.OldPath)
	}
	p.isTemplate = was.isTemplate || is.isTemplate || l.isNamed(c.OldPath)
	p.skipReason = skipReason(c, p, was, is)
	keepsTarget := c.IsLink && c.OldPath == "" && was.Real == is.Real
	if keepsTarget && !l.needsLink(is.Real, p) {
		return pair{}, false
	}
	l.compared[c.Path] = p.skipReason == ""
	if keepsTarget {
		l.compared[is.Real] = p.skipReason == ""
	}
	_, p.oldConfigErr = l.before.configs.Style(was.Place)
	if p.skipReason != "" && (c.IsStaged || c.IsSubmodule || p.isNew || p.isGone) {
		p.Skip = p.skipReason // it has surely changed, so neither version is read: it may be large
		return p, true
	}
	p.Err = l.read(&p, was, is)
	return p, true
}

// needsLink reports whether the pair for a link that still leads to target says anything new about target.
func (l *lister) needsLink(target string, p pair) bool {
	wasCompared, isListed := l.compared[target]
	return l.history.MayDiffer(target) && (!isListed || !wasCompared && p.skipReason == "")
}

// skipReason says why a changed file is not compared, or returns "". Both configurations must
// agree to skip a file that still exists, so that a change cannot hide itself.
func skipReason(c change, p pair, was, is side) string {
	switch {
	case c.IsSubmodule:
		return "another repository"
	case p.isNew && p.isGone:
		return "a link that leads to no file"
	case p.isGone, was.skipReason != "" && is.skipReason != "":
		return was.skipReason
	case !c.IsTracked && walk.IsInToolFolder(c.root, c.Path):
		return walk.SkipToolFolder
	}
	return ""
}

// read fills in the content of both versions.
func (l *lister) read(p *pair, was, is side) error {
	// What a broken configuration includes is not known, so a template could pass unseen.
	_, err := l.after.configs.Style(is.Place)
	if err == nil && !p.isNew {
		p.old, err = l.before.ReadFile(was.Real)
	}
	if err == nil && !p.isGone {
		p.src, err = l.after.ReadFile(is.Real)
		p.Size = int64(len(p.src))
	}
	return err
}

// relative returns path as seen from the working directory.
func (l *lister) relative(path string) string {
	if rel, err := filepath.Rel(l.here.Real, path); err == nil {
		return rel
	}
	return display.Relative(path)
}
