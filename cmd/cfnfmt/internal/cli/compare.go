package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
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

// A pair contains the old and the new version of a file, and the result of comparing them. The embedded input field is
// the new version.
type pair struct {
	input
	old     []byte // the content of the old version
	oldFile *input // the first file in "-compare OLD NEW"; nil with -since, which reads the old version from git

	// isTemplate is true if the command line or the configuration says that the file is a template. The file is then
	// compared even if its content does not look like a template.
	isTemplate bool

	// The fields in this group are used only with -since. [changeLister.pairFor] sets them.
	isNew, isDeleted bool   // the file was added, or deleted, since the merge base
	oldPath          string // the file's former path if it was renamed, and otherwise ""
	omitIfIdentical  bool   // whether to leave the file out of the report if its two versions are identical
	skipReason       string // why the file is not to be compared, or ""; reported only if the file has changed
	oldConfigErr     error  // the error from loading the configuration as it was in the merge base

	// The compare method stores its result in these fields.
	isUnchanged bool // the file has the same name and bytes as before, so it is not reported
	differences []format.Difference
	hunks       []format.Hunk // the parts of the diff to print; set only with -d

	// wasString is true if the template was extracted from a string in the output of "aws cloudformation get-template".
	// The reported line numbers then refer to the extracted template, and not to the file.
	wasString bool
}

func (p pair) size() int64 { return p.input.size() + int64(len(p.old)) }

// A comparison is one run of -compare. It prints each pair's differences, and keeps the counts for the summary.
type comparison struct {
	*console
	diffMode diff.Mode

	// These fields count the compared templates. Each template is counted in one field only, according to its most
	// serious difference. A template is "respelled" if its versions differ only in ways that CloudFormation ignores but
	// other tools might notice, such as "20" and 20.
	same, respelled, differing int

	renamed int // the number of compared templates that were renamed
	skipped int // the number of changed files that were not compared
}

// compare implements -compare, and returns the exit status. Given two files, it reports where they differ in meaning.
// With -since, it compares each changed template with the version in the merge base.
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

// compare compares the old and the new version of the file, and returns a copy of p with the result filled in. It is
// called concurrently for different pairs.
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
	// A file over the size limit might have been read only in part. For such a file, equal bytes do not prove that
	// nothing changed.
	keepsName := !p.isNew && !p.isDeleted && p.oldPath == ""
	p.isUnchanged = p.omitIfIdentical && keepsName && len(p.src) <= format.MaxSize && bytes.Equal(p.old, p.src)
	switch {
	case p.isUnchanged:
	case p.skipReason != "":
		p.Skip = p.skipReason
	case !p.isTemplate && format.Detect(p.src) == format.NotATemplate && format.Detect(p.old) == format.NotATemplate:
		p.Skip = skipNoTemplate
	case p.isDeleted:
		// This call only builds the diff for -d. Ignore its error, because deleting an invalid template is fine. For an
		// invalid template, -d prints the message "is gone" and no diff.
		_ = p.findDifferences(withHunks)
		p.differences = wholeTemplateDifference(format.Removed, "is gone")
	case p.isNew:
		// There is nothing to compare a new template with, but a syntax error in it must still be reported.
		p.Err = p.findDifferences(withHunks)
		p.differences = wholeTemplateDifference(format.Added, "is new")
	default:
		p.Err = p.findDifferences(withHunks)
	}
	// If the error is in the first file of "-compare OLD NEW", report it with the path and the text of that file.
	if old, ok := errors.AsType[*format.OldError](p.Err); ok && p.oldFile != nil {
		p.Path, p.src, p.wasString, p.Err = p.oldFile.Path, p.old, oldWasString, old.Err
	}
	return p
}

// findDifferences compares the two versions and sets p.differences. If withHunks is true, it also sets p.hunks, the
// parts of the diff that -d prints. The missing version of an added or deleted file counts as an empty file.
func (p *pair) findDifferences(withHunks bool) (err error) {
	if withHunks {
		p.differences, p.hunks, err = format.Diff(p.old, p.src)
	} else {
		p.differences, err = format.Compare(p.old, p.src)
	}
	return err
}

// load reads the two files of "-compare OLD NEW". If the old file cannot be read, load sets p.Path to the old file's
// path, so that the error message names the right file.
func (p *pair) load() {
	if p.old, p.Err = p.oldFile.readTemplate(); p.Err != nil {
		p.Path = p.oldFile.Path
		return
	}
	p.src, p.Err = p.readTemplate()
}

// readTemplate reads one side of "-compare OLD NEW". An empty side is an error, because it usually means that the
// command which should have printed the template has failed. Only the null device is empty on purpose.
func (in *input) readTemplate() ([]byte, error) {
	src, err := in.read(false)
	if err == nil && len(bytes.TrimSpace(format.Decode(src))) == 0 && in.Path != os.DevNull {
		return nil, errors.New("empty, so there is no template to compare; did the command that prints it fail?")
	}
	return src, err
}

// wholeTemplateDifference returns the single difference that is reported, at line 1, for an added or deleted template.
func wholeTemplateDifference(kind format.DifferenceKind, message string) []format.Difference {
	start := format.Position{Line: 1, Column: 1}
	return []format.Difference{{Start: start, End: start, Kind: kind, Message: message}}
}

// show prints the differences of one pair, and updates the counts for the summary. It is never called concurrently, and
// it receives the pairs in their original order.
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
		// Report a rename even if the template means the same as before. Deployment scripts often select templates by
		// path, so a move can change where a template is deployed.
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

// showDiff prints the diff of one pair, for -d. Any difference that the diff does not show is printed as a message on
// standard error.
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
	// c.out remembers any write error, and the final flush reports it.
	_, _ = c.out.Write(diff.Meaning(oldPath, newPath, p.hunks, c.diffMode))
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

// reportOldConfigError prints a notice that the old version of a configuration file, in the merge base, is invalid.
// Each such file is reported once. The notice does not count as an error, because otherwise a commit that fixes the
// configuration could never pass -compare.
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
