package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"slices"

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
	oldPath string

	// isTemplate is true if the command line or the configuration says that the file is a template. The file is then
	// compared even if its content does not look like a template.
	isTemplate bool

	// These fields are true for a template that was extracted from a string in the output of "aws cloudformation
	// get-template". Line numbers then refer to the extracted template, and not to the file.
	oldWasString, wasString bool

	// The fields in this group are used only for files that were found in folders. [changeLister.pairFor] sets them.
	isNew, isDeleted, isRenamed bool
	omitIfIdentical             bool   // whether to leave the file out of the report if its two versions are identical
	skipReason                  string // why the file is not to be compared, or ""; reported only if the file has changed
	oldConfigErr                error  // the error from loading the old version of the configuration

	// The compare method stores its result in these fields.
	isUnchanged bool // the file has the same name and bytes as before, so it is not reported
	differences []format.Difference
	forecast    format.Forecast
	hunks       []format.Hunk
}

// failedPair returns a pair that only reports an error about the given path.
func failedPair(path string, err error) pair {
	return pair{input: input{Entry: walk.Entry{Path: path, Err: err}}}
}

func (p pair) size() int64 { return p.input.size() + int64(len(p.old)) }

// A detail says how much of a comparison a report needs.
type detail uint8

const (
	onlyDifferences detail = iota
	withForecast
	withHunks // the forecast too
)

// compare compares the old and the new version of the file, and returns a copy of p with the result filled in. It is
// called concurrently for different pairs.
func (p pair) compare(needed detail) pair {
	if !p.Pending() {
		return p
	}
	// A file over the size limit might have been read only in part. For such a file, equal bytes do not prove that
	// nothing changed.
	p.isUnchanged = p.omitIfIdentical && !p.isNew && !p.isDeleted && len(p.src) <= format.MaxSize && bytes.Equal(p.old, p.src)
	switch {
	case p.skipReason != "":
		p.Skip = p.skipReason
	case !p.isTemplate && format.Detect(p.src) == format.NotATemplate && format.Detect(p.old) == format.NotATemplate:
		p.Skip = skipNoTemplate
	case p.isUnchanged:
	case p.isDeleted:
		// Ignore the error, because deleting an invalid template is fine. It then has no diff.
		if p.findDifferences(needed) != nil {
			p.forecast.Resources = []format.Resource{{ID: "Resources", Effect: format.Unknown, Reason: "the old template cannot be read"}}
		}
		p.differences = []format.Difference{wholeTemplateDifference(format.Removed, "is gone")}
	case p.isNew:
		// There is nothing to compare a new template with, but a syntax error in it must still be reported.
		p.Err = p.findDifferences(needed)
		suppressions := slices.DeleteFunc(p.differences, report.IsChange)
		p.differences = slices.Insert(suppressions, 0, wholeTemplateDifference(format.Added, "is new"))
	default:
		p.Err = p.findDifferences(needed)
	}
	// If the old version has a path of its own, report an error in it with that path and that text.
	if old, ok := errors.AsType[*format.OldError](p.Err); ok && p.oldPath != p.Path && !p.isRenamed {
		p.Path, p.src, p.wasString, p.Err = p.oldPath, p.old, p.oldWasString, old.Err
	}
	return p
}

// findDifferences compares the two versions, and stores as much of the result as is needed. The missing version of an
// added or deleted file counts as an empty file.
func (p *pair) findDifferences(needed detail) error {
	c, err := format.NewComparison(p.old, p.src)
	if err != nil {
		return err
	}
	p.differences = append(c.Differences(), c.Suppressions()...)
	slices.SortStableFunc(p.differences, func(a, b format.Difference) int { return a.Start.Offset - b.Start.Offset })
	if needed >= withForecast {
		p.forecast, err = c.Forecast()
	}
	if needed >= withHunks && err == nil {
		p.hunks, err = c.Hunks()
	}
	return err
}

// wholeTemplateDifference returns the difference that is reported, at line 1, for an added or deleted template.
func wholeTemplateDifference(kind format.DifferenceKind, message string) format.Difference {
	start := format.Position{Line: 1, Column: 1}
	return format.Difference{Start: start, End: start, Kind: kind, Message: message}
}

// paths returns the names of the two versions for the header of a diff. The name of a missing version is empty.
func (p pair) paths() (oldPath, newPath string) {
	switch {
	case p.isNew:
		return "", p.Path
	case p.isDeleted:
		return p.oldPath, ""
	}
	return p.oldPath, p.Path
}

func (p pair) diff(mode diff.Mode) []byte {
	oldPath, newPath := p.paths()
	return diff.Meaning(oldPath, newPath, p.hunks, p.forecast.Resources, mode)
}

// printWhatDiffOmits prints the differences that the pair's diff does not show. It also prints the resources that are
// affected only through something else, and so have no hunk.
func (p pair) printWhatDiffOmits(w *bufio.Writer, isVerbose bool) {
	omitted := p.differences
	if len(p.hunks) > 0 {
		omitted = slices.DeleteFunc(slices.Clone(omitted), report.IsChange)
	}
	report.NewReview("text", w, "", isVerbose).Change(report.Change{Path: p.Path, Differences: omitted})
	hasHunk := map[string]bool{}
	for _, h := range p.hunks {
		for _, id := range h.Resources {
			hasHunk[id] = true
		}
	}
	for _, r := range p.forecast.Resources {
		if !hasHunk[r.ID] && r.Reason != "" && !p.isNew && !p.isDeleted {
			fmt.Fprintf(w, "%s: %s\n", display.Path(p.Path), display.Text(diff.DescribeEffect(r, true)+"; "+r.Reason))
		}
	}
	for _, export := range p.forecast.Exports {
		fmt.Fprintf(w, "%s: %s: %s\n", display.Path(p.Path), report.ExportLabel, display.Text(export))
	}
}
