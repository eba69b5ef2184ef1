package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/pairing"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// A comparison is one run of -compare. It prints each pair's differences, and keeps the counts for the summary.
type comparison struct {
	*console
	review   report.Review
	diffMode diff.Mode

	// These fields count the compared templates. Each template is counted in one field only, according to its most
	// serious difference. A template is "respelled" if its versions differ only in ways that CloudFormation ignores but
	// other tools might notice, such as "20" and 20.
	same, respelled, suppressing, differing int

	renamed int // the number of compared templates that were renamed
	skipped int // the number of changed files that were not compared
}

// compare implements -compare, and returns the exit status. It reports where two versions of some templates differ in
// meaning. The versions are the two sides on the command line, or with -since, the merge base and the working tree.
func compare(o *options, streams Streams) int {
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	c := comparison{console: newConsole(o, streams), diffMode: diffMode(o.color, streams.Out)}
	c.review = c.report.(report.Review)
	needed := onlyDifferences
	switch {
	case o.diff, o.format == "markdown":
		needed = withHunks
	case o.format == "summary", o.format == "json":
		needed = withForecast
	}
	which := pairing.Options{Config: o.config, TemplatesOnly: o.templatesOnly}
	pairs := pairing.Since(o.since, o.paths, which)
	if o.since == "" {
		pairs = pairing.Between(o.paths[0], o.paths[1], streams.In, which)
		// Unless the sides are two folders, finding no template only means that none has changed.
		c.allowEmpty = c.allowEmpty || !isFolder(o.paths[0]) || !isFolder(o.paths[1])
	}
	inOrder(o.workers(), pairs, sizeOfPair, func(p pairing.Pair) compared { return comparePair(p, needed) }, c.show)
	c.finish(false)
	fmt.Fprintln(c.err, c.summary())
	status := c.exit(streams, nil)
	if status == exitOK && (c.differing > 0 || c.respelled+c.suppressing > 0 && o.strict) {
		return exitFindings
	}
	return status
}

// show prints the differences of one pair, and updates the counts for the summary. It is never called concurrently, and
// it receives the pairs in their original order.
func (c *comparison) show(p compared) {
	path, shown := p.Path(), p.New
	// If the old version has a path of its own, report an error in it with that path and that text.
	if old, ok := errors.AsType[*format.OldError](p.Err); ok && p.Old.Path != path && !p.IsRenamed {
		path, shown, p.Err = p.Old.Path, p.Old, old.Err
	}
	if p.Skip != "" {
		c.skipped++
		c.review.Skip(p.MayHoldResources)
	}
	if p.OldConfigErr != nil && p.Err == nil {
		c.reportOldConfigError(path, p.OldConfigErr)
	}
	c.handle(input{Entry: walk.Entry{Path: path, Skip: p.Skip, Err: p.Err}, src: shown.Src}, func() {
		change := report.Change{Path: path, Src: shown.Src, Differences: p.differences, Forecast: p.forecast}
		// Report a rename even if the template means the same as before. Deployment scripts often select templates by
		// path, so a move can change where a template is deployed.
		if p.IsRenamed {
			c.renamed++
			change.OldPath = p.Old.Path
			if c.format != "summary" {
				fmt.Fprintf(c.err, "%s: renamed from %s\n", display.Path(path), display.Path(p.Old.Path))
			}
		}
		if !p.hasBothVersions() {
			change.Others = nil // nobody needs a count of a new template's parameters
		}
		if c.diff {
			_, _ = c.out.Write(p.diff(c.diffMode)) // c.out remembers any write error, and the final flush reports it
			p.printWhatDiffOmits(c.err, c.verbose)
		} else {
			change.Diff = p.diff(diff.Readable)
			c.review.Change(change)
		}
		c.count(p.differences)
	})
	if shown.WasString && (p.Err != nil || len(p.differences) > 0) {
		fmt.Fprintf(c.err, "%s: the line numbers are those of the template inside TemplateBody\n", display.Path(path))
	}
}

// count counts one compared template, given its differences.
func (c *comparison) count(differences []format.Difference) {
	switch {
	case len(differences) == 0:
		c.same++
	case slices.ContainsFunc(differences, report.IsChange):
		c.differing++
	case slices.ContainsFunc(differences, func(d format.Difference) bool { return d.Kind == format.Suppression }):
		c.suppressing++
	default:
		c.respelled++
	}
}

// reportOldConfigError prints a notice that the old version of a configuration file is invalid.
// Each such file is reported once. The notice does not count as an error, because otherwise a commit that fixes the
// configuration could never pass -compare.
func (c *comparison) reportOldConfigError(path string, err error) {
	e := report.Describe(path, err)
	if c.isFirstMention("was broken " + e.Path) {
		e.Message = "the earlier version excludes nothing, because it cannot be read: " + e.Message
		c.progress.step(func() { fmt.Fprintln(c.err, e) })
	}
}

// summary returns the last line of the output, such as "cfnfmt: 3 templates compared: 2 the same, 1 differs".
func (c *comparison) summary() string {
	var parts []string
	add := func(n int, words string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", words))
		}
	}
	if c.same == c.templates && c.same > 1 && c.errors == 0 {
		parts = append(parts, "all the same")
	} else {
		add(c.same, "the same")
	}
	add(c.respelled, "respelled")
	add(c.suppressing, "with changed suppressions")
	if c.differing == 1 {
		add(c.differing, "differs")
	} else {
		add(c.differing, "differ")
	}
	line := "cfnfmt: " + display.Count(c.templates, "template") + " compared"
	if parts != nil {
		line += ": " + strings.Join(parts, ", ")
	}
	if c.renamed > 0 {
		line += fmt.Sprintf("; %d renamed", c.renamed)
	}
	if c.errors > 0 {
		line += "; " + display.Count(c.errors, "error")
	}
	if c.skipped > 0 {
		line += "; " + display.Count(c.skipped, "other changed file") + " not compared"
		if !c.verbose {
			line += " (-v names them)"
		}
	}
	return line
}
