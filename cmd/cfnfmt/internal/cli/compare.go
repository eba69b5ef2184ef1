package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

// skipNoTemplate is the reason that -compare gives for skipping a changed file that is not a template.
const skipNoTemplate = "not a CloudFormation template"

// A pair is the old and the new version of a file, and the result of comparing them. The embedded input is the new
// version.
type pair struct {
	input
	old     []byte // the content of the old version
	oldFile *input // the file OLD of -compare OLD NEW; nil with -since, where git supplies the old version

	// isTemplate is set if the user or the configuration says that the file is a template, so its content is not
	// tested.
	isTemplate bool

	// The fields in this group are set only with -since, by the changeLister, which also reads both versions.
	isNew, isDeleted bool   // the file was added, or deleted, since the merge base
	oldPath          string // the file's former path if it was renamed, and otherwise ""
	omitIfIdentical  bool   // if both versions have the same bytes, the file is left out of the report
	skipReason       string // the reason to skip the file if it turns out to have changed, or ""
	oldConfigErr     error  // the error from loading the file's configuration in the merge base

	// The compare method stores its result in these fields.
	isUnchanged bool // the file has the same name and bytes as before, so it is not reported
	differences []format.Difference
	hunks       []format.Hunk // only with -d
	wasString   bool          // the version that positions refer to was a string in the output of get-template
}

func (p pair) size() int64 { return p.input.size() + int64(len(p.old)) }

// A comparison is one run of -compare. It prints each pair's differences, and keeps the counts for the summary.
type comparison struct {
	*console
	diffMode diff.Mode

	// Each template counts once as same, respelled or differing, according to its most serious difference. Respelled
	// means that CloudFormation treats the two versions alike, but other tools may not.
	same, respelled, differing int

	renamed int // the number of compared templates that were renamed
	skipped int // the number of changed files that were not compared
}

// compare implements -compare, and returns the exit status. It reports where the meanings of two files differ or, with
// -since, where each changed template differs from its version in the merge base.
func compare(o *options, streams Streams) int {
	if len(o.paths) == 0 {
		o.paths = []string{"."}
	}
	pairs := changedPairs(o)
	if o.since == "" {
		old := namedInput(o.paths[0], streams.In)
		pairs = slices.Values([]pair{{input: namedInput(o.paths[1], streams.In), oldFile: &old, isTemplate: true}})
	}
	c := comparison{console: newConsole(o, streams)}
	if o.diff {
		c.diffMode = diffMode(o.color, streams.Out)
	}
	inOrder(pairs, func(p pair) pair { return p.compare(o.diff) }, c.show)
	c.finish(false)
	fmt.Fprintln(c.err, c.summary())
	status := c.exit(streams, nil)
	if status == exitOK && (c.differing > 0 || c.respelled > 0 && o.strict) {
		return exitFindings
	}
	return status
}

// namedInput returns the input for a path on the command line, where "-" means standard input.
func namedInput(path string, stdin io.Reader) input {
	if path == stdinPath {
		return input{Entry: walk.Entry{Path: stdinName}, stdin: stdin}
	}
	return input{Entry: walk.Entry{Path: path}}
}

// compare compares the two versions, and returns p with the result filled in. Several calls run concurrently.
func (p pair) compare(withHunks bool) pair {
	oldWasString := false
	if p.oldFile != nil {
		p.load()
		p.old, oldWasString = format.TemplateBody(p.old)
		p.src, p.wasString = format.TemplateBody(p.src)
	}
	if !p.Pending() {
		return p
	}
	// A file over the size limit may have been read only in part, so equal bytes do not prove that it is unchanged.
	keepsName := !p.isNew && !p.isDeleted && p.oldPath == ""
	p.isUnchanged = p.omitIfIdentical && keepsName && len(p.src) <= format.MaxSize && bytes.Equal(p.old, p.src)
	switch {
	case p.isUnchanged:
	case p.skipReason != "":
		p.Skip = p.skipReason
	case !p.isTemplate && !looksLikeTemplate(p.src) && !looksLikeTemplate(p.old):
		p.Skip = skipNoTemplate
	case p.isDeleted:
		// Deleting a broken template is not an error. Such a template has no hunks, so its difference is printed
		// instead.
		_ = p.findDifferences(withHunks)
		p.differences = wholeTemplateDifference(format.Removed, "is gone")
	case p.isNew:
		// There is nothing to compare a new template with, but a syntax error in it must still be reported.
		p.Err = p.findDifferences(withHunks)
		p.differences = wholeTemplateDifference(format.Added, "is new")
	default:
		p.Err = p.findDifferences(withHunks)
	}
	// An error in the file OLD is reported with that file's path and text.
	if old, ok := errors.AsType[*format.OldError](p.Err); ok && p.oldFile != nil {
		p.Path, p.src, p.wasString, p.Err = p.oldFile.Path, p.old, oldWasString, old.Err
	}
	return p
}

// findDifferences sets the differences of p and, if asked, its hunks. A missing version counts as an empty file.
func (p *pair) findDifferences(withHunks bool) (err error) {
	if withHunks {
		p.differences, p.hunks, err = format.Diff(p.old, p.src)
	} else {
		p.differences, err = format.Compare(p.old, p.src)
	}
	return err
}

// looksLikeTemplate reports whether -compare treats src as a template. It accepts more than the test that formatting
// uses when it walks a folder. That test cannot be widened, because cfnfmt would then format files that an earlier
// release left alone. But a comparison that skipped a template would wrongly suggest that nothing changed.
func looksLikeTemplate(src []byte) bool {
	return format.Detect(src) != format.NotATemplate || format.DeclaresResources(src)
}

// load reads the two files of -compare OLD NEW. If OLD cannot be read, p takes its path, so that the error names OLD.
func (p *pair) load() {
	if p.old, p.Err = p.oldFile.read(false); p.Err != nil {
		p.Path = p.oldFile.Path
		return
	}
	p.src, p.Err = p.read(false)
}

// wholeTemplateDifference returns the single difference that is reported, at line 1, for an added or deleted template.
func wholeTemplateDifference(kind format.DifferenceKind, message string) []format.Difference {
	start := format.Position{Line: 1, Column: 1}
	return []format.Difference{{Start: start, End: start, Kind: kind, Message: message}}
}

// show prints the differences of one pair and counts it. It is called for one pair at a time, in the order of the
// pairs.
func (c *comparison) show(p pair) {
	if p.isUnchanged {
		return
	}
	if p.Skip != "" {
		c.skipped++
	}
	if p.oldConfigErr != nil && p.Err == nil {
		c.reportOldConfigError(p)
	}
	c.handle(p.input, func() {
		// A template's path often decides where it is deployed, so a rename is reported even if the meaning is the
		// same.
		if p.oldPath != "" && !isConversion(p.oldPath, p.Path) {
			c.renamed++
			fmt.Fprintf(c.err, "%s: renamed from %s\n", display.Path(p.Path), display.Path(p.oldPath))
		}
		if c.diff {
			c.showDiff(p)
		} else {
			c.report.File(p.Path, p.src, findingsOf(p.differences))
		}
		switch {
		case len(p.differences) == 0:
			c.same++
		case slices.ContainsFunc(p.differences, isChange):
			c.differing++
		default:
			c.respelled++
		}
	})
	if p.wasString && (p.Err != nil || len(p.differences) > 0 && !c.diff) {
		fmt.Fprintf(c.err, "%s: the line numbers are those of the template inside TemplateBody\n", display.Path(p.Path))
	}
}

// showDiff prints the hunks of one pair. The differences that are not in the hunks go to standard error.
func (c *comparison) showDiff(p pair) {
	oldPath, newPath := cmp.Or(p.oldPath, p.Path), p.Path
	switch {
	case p.oldFile != nil:
		oldPath = p.oldFile.Path
	case p.isNew:
		oldPath = ""
	case p.isDeleted:
		newPath = ""
	}
	_, _ = c.out.Write(diff.Meaning(oldPath, newPath, p.hunks, c.diffMode)) // the last flush returns the error
	notShown := p.differences
	if len(p.hunks) > 0 {
		notShown = slices.DeleteFunc(slices.Clone(notShown), isChange)
	}
	report.New("text", c.err, "").File(p.Path, p.src, findingsOf(notShown))
}

func isChange(d format.Difference) bool { return d.Kind != format.Respelled }

func findingsOf(differences []format.Difference) []format.Finding {
	findings := make([]format.Finding, len(differences))
	for i, d := range differences {
		findings[i] = report.FindingOf(d)
	}
	return findings
}

// reportOldConfigError prints a notice that a configuration file was invalid in the merge base, once for each such
// file. It does not count as an error, because the change that fixes the configuration could then never pass the check.
func (c *comparison) reportOldConfigError(p pair) {
	e := report.Describe(p.Path, p.oldConfigErr)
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
	if c.differing == 1 {
		add(c.differing, "differs")
	} else {
		add(c.differing, "differ")
	}
	line := "cfnfmt: " + countOf(c.templates, "template") + " compared"
	if parts != nil {
		line += ": " + strings.Join(parts, ", ")
	}
	if c.renamed > 0 {
		line += fmt.Sprintf("; %d renamed", c.renamed)
	}
	if c.errors > 0 {
		line += "; " + countOf(c.errors, "error")
	}
	if c.skipped > 0 {
		line += "; " + countOf(c.skipped, "other changed file") + " not compared"
		if !c.verbose {
			line += " (-v names them)"
		}
	}
	return line
}
