package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/walk"
	"github.com/cfnfmt/cfnfmt/format"
)

const skipNoTemplate = "not a CloudFormation template"

// A pair is two versions of a file. The input is the new one.
type pair struct {
	input
	old     []byte
	oldFile *input // if the old version is a file of its own

	isTemplate bool // whatever its content looks like

	// Only -since sets these. It also reads both versions.
	isNew, isGone bool
	oldPath       string // if the file was renamed
	mayBeSame     bool   // equal bytes mean that the file has not changed, and is not counted
	skipReason    string // why the file is not compared, should it have changed
	oldConfigErr  error  // why the configuration in the merge base cannot be read

	isUnchanged bool
	differences []format.Difference
}

func (p pair) size() int64 { return p.input.size() + int64(len(p.old)) }

// A comparison counts the templates by their worst difference.
type comparison struct {
	*console
	same, respelled, differing, renamed, others int
}

// compare reports where the meanings of two files differ, or those of each changed template and its old self.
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
	inOrder(pairs, pair.compared, c.show)
	c.finish(false)
	fmt.Fprintln(c.err, c.summary())
	status := c.exit(streams, nil)
	if status == exitOK && (c.differing > 0 || c.respelled > 0 && o.strict) {
		return exitFindings
	}
	return status
}

func namedInput(path string, stdin io.Reader) input {
	if path == stdinPath {
		return input{Entry: walk.Entry{Path: stdinName}, stdin: stdin}
	}
	return input{Entry: walk.Entry{Path: path}}
}

// compared does the work for one pair. It runs on all cores.
func (p pair) compared() pair {
	if p.oldFile != nil {
		p.load()
	}
	if !p.Pending() {
		return p
	}
	keepsName := !p.isNew && !p.isGone && p.oldPath == ""
	p.isUnchanged = p.mayBeSame && keepsName && len(p.src) <= format.MaxSize && bytes.Equal(p.old, p.src)
	switch {
	case p.isUnchanged:
	case p.skipReason != "":
		p.Skip = p.skipReason
	case !p.isTemplate && !isTemplate(p.src) && !isTemplate(p.old):
		p.Skip = skipNoTemplate
	case p.isGone:
		p.differences = wholeTemplate(format.Removed, "is gone")
	case p.isNew:
		_, p.Err = format.Compare(nil, p.src) // a broken one is an error
		p.differences = wholeTemplate(format.Added, "is new")
	default:
		p.differences, p.Err = format.Compare(p.old, p.src)
	}
	if old, ok := errors.AsType[*format.OldError](p.Err); ok && p.oldFile != nil {
		p.Path, p.src, p.Err = p.oldFile.Path, p.old, old.Err
	}
	return p
}

// isTemplate takes more files than a walk does. A walk must not start to format files that
// a release left alone, but a comparison that skips a template proves nothing.
func isTemplate(src []byte) bool {
	return format.Detect(src) != format.NotATemplate || format.DeclaresResources(src)
}

// load reads the two files that the command line names.
func (p *pair) load() {
	if p.old, p.Err = p.oldFile.read(false); p.Err != nil {
		p.Path = p.oldFile.Path
		return
	}
	p.src, p.Err = p.read(false)
}

func wholeTemplate(kind format.DifferenceKind, message string) []format.Difference {
	start := format.Position{Line: 1, Column: 1}
	return []format.Difference{{Start: start, End: start, Kind: kind, Message: message}}
}

// show reports one pair. It runs in the order of the pairs.
func (c *comparison) show(p pair) {
	if p.isUnchanged {
		return
	}
	if p.Skip != "" {
		c.others++
	}
	if p.oldConfigErr != nil && p.Err == nil {
		c.tellOldConfiguration(p)
	}
	c.handle(p.input, func() {
		// The path often decides where a template is deployed, so a rename matters even if the meaning is the same.
		if p.oldPath != "" && !isConversion(p.oldPath, p.Path) {
			c.renamed++
			fmt.Fprintf(c.err, "%s: renamed from %s\n", display.Path(p.Path), display.Path(p.oldPath))
		}
		findings := make([]format.Finding, len(p.differences))
		for i, d := range p.differences {
			findings[i] = report.FindingOf(d)
		}
		c.report.File(p.Path, p.src, findings)
		switch {
		case len(findings) == 0:
			c.same++
		case slices.ContainsFunc(p.differences, func(d format.Difference) bool { return d.Kind != format.Respelled }):
			c.differing++
		default:
			c.respelled++
		}
	})
}

// tellOldConfiguration says once that a configuration was broken in the merge base.
// That is no error, or the change that repairs the configuration could never pass.
func (c *comparison) tellOldConfiguration(p pair) {
	e := report.Describe(p.Path, p.oldConfigErr)
	if c.isFirst("was broken " + e.Path) {
		e.Message = "the earlier version excludes nothing, because it cannot be read: " + e.Message
		c.progress.step(func() { fmt.Fprintln(c.err, e) })
	}
}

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
	line := "cfnfmt: " + count(c.templates, "template") + " compared"
	if parts != nil {
		line += ": " + strings.Join(parts, ", ")
	}
	if c.renamed > 0 {
		line += fmt.Sprintf("; %d renamed", c.renamed)
	}
	if c.errors > 0 {
		line += "; " + count(c.errors, "error")
	}
	if c.others > 0 {
		line += "; " + count(c.others, "other changed file") + " not compared"
		if !c.verbose {
			line += " (-v names them)"
		}
	}
	return line
}
