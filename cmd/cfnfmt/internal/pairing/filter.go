package pairing

import (
	"bytes"
	"cmp"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/git"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/job"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// These are reasons for skipping a changed file.
const (
	skipNoTemplate = "not a CloudFormation template"
	skipRepository = "another repository"
	skipNoTarget   = "a link that leads to no file"
)

// filter decides whether the change is skipped. A file that still exists is skipped only if the old and the new
// configuration both skip it. Otherwise a commit could hide a change to a template by also excluding the template.
func (c *change) filter() {
	before, after := &c.before, &c.after
	before.filter(c.isNamed)
	after.filter(c.isNamed)
	switch {
	case !c.hasFile() && before.skip == walk.SkipExcluded && after.skip == walk.SkipExcluded:
		c.skip, before.Err, after.Err = walk.SkipExcluded, nil, nil
	case !c.hasFile() && c.isLink():
		c.skip = skipNoTarget
	case !c.hasFile():
		c.skip = skipRepository
	case c.isGone(), before.skip != "" && after.skip != "":
		c.skip = before.skip
	case before.isGeneratedOrMissing() && after.isGeneratedOrMissing():
		c.skip = walk.SkipToolFolder
	}
}

func (f *file) filter(isNamed bool) {
	switch f.isIncluded = f.configs.Included(f.Place); {
	case isNamed && f.Kind != git.Repository:
	case f.configs.Excluded(f.Place):
		f.skip = walk.SkipExcluded
	case !f.isIncluded && !hasTemplateName(f.Abs):
		f.skip = skipNoTemplate
	}
}

// isGeneratedOrMissing reports whether the file does not exist, or is an untracked file in a folder such as cdk.out.
func (f *file) isGeneratedOrMissing() bool {
	return !f.exists() || f.IsUntracked && walk.IsInToolFolder(f.side.Real, f.Abs)
}

// hasTemplateName reports whether the file name has an extension that YAML or JSON templates use.
func hasTemplateName(path string) bool {
	return job.HasTemplateExtension(path) || job.HasJSONExtension(path)
}

// isDeclaredTemplate reports whether the file is to be compared even if its content does not look like a template.
func (c *change) isDeclaredTemplate() bool {
	return c.isNamed || c.before.isIncluded || c.after.isIncluded
}

// pairOf reads the two versions of a file, and returns them as a pair. It reports false if there is nothing to report,
// because the file has not changed after all.
func (r *run) pairOf(c *change) (p Pair, isReported bool) {
	before, after := &c.before, &c.after
	isMoved := c.formerPath != ""
	if p.IsUnchanged = !isMoved && c.isIdentical(); p.IsUnchanged && (!r.keepsUnchanged || c.skip != "") {
		return Pair{}, false
	}
	p.IsRenamed = isMoved && !isConversion(c.formerPath, after.Abs)
	if before.exists() {
		p.Old.Path = r.relative(before.Abs)
	}
	if !c.isGone() {
		p.New.Path = r.relative(after.Abs)
	}
	if p.Skip = c.skip; p.Skip == "" {
		p.Old.Src, p.New.Src = before.read(), after.read()
	}
	if c.isNamed {
		p.Old.unwrap()
		p.New.unwrap()
	}
	if p.Skip == "" && !c.isDeclaredTemplate() && !p.HasTemplate() {
		p.Skip = skipNoTemplate
	}
	// An invalid new configuration is an error, because its "include" list might be incomplete.
	_, p.OldConfigErr = before.configs.Style(before.Place)
	_, configErr := after.configs.Style(after.Place)
	if p.Err = cmp.Or(before.Err, after.Err, configErr); p.Err != nil {
		p.Skip = ""
	}
	p.MayHoldResources = p.Skip != "" && p.Skip != skipNoTemplate && (!c.hasFile() || hasTemplateName(p.Path()))
	return p, !p.IsUnchanged || p.Skip == ""
}

// isIdentical reports whether the two versions have the same content.
func (c *change) isIdentical() bool {
	before, after := &c.before, &c.after
	switch {
	case isSame(before.File, after.File):
		return true
	case !before.exists() || !after.exists(), c.skip != "" && before.ID != "" && after.ID != "":
		return false // there is no need to read a skipped file, which might be large
	}
	// A file over the size limit is read only in part, so equal bytes do not prove that nothing changed.
	return bytes.Equal(before.read(), after.read()) && len(after.src) <= format.MaxSize && cmp.Or(before.Err, after.Err) == nil
}
