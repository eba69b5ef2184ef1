package cli

import (
	"bufio"
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/diff"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/pairing"
	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/report"
	"github.com/cfnfmt/cfnfmt/format"
)

// A compared is a pair of versions together with the result of comparing them.
type compared struct {
	pairing.Pair
	differences    []format.Difference
	forecast       format.Forecast
	hunks          []format.Hunk
	hasNewComments bool // whether a comment was added, removed or edited
}

func sizeOfPair(p pairing.Pair) int64 { return int64(len(p.Old.Src) + len(p.New.Src)) }

func (p compared) hasBothVersions() bool { return p.Old.Exists() && p.New.Exists() }

// A detail says how much of a comparison a report needs.
type detail uint8

const (
	onlyDifferences detail = iota
	withForecast
	withHunks    // the forecast too
	withComments // the hunks too
)

// comparePair compares the old and the new version of a file. It is called concurrently for different pairs.
func comparePair(pair pairing.Pair, needed detail) compared {
	p := compared{Pair: pair}
	switch {
	case p.Skip != "", p.Err != nil, p.IsUnchanged:
	case !p.New.Exists():
		// Ignore the error, because deleting an invalid template is fine. It then has no diff.
		if p.findDifferences(needed) != nil {
			p.forecast.Resources = []format.Resource{{ID: "Resources", Effect: format.Unknown, Reason: "the old template cannot be read"}}
		}
		p.differences = []format.Difference{wholeTemplateDifference(format.Removed, "is gone")}
	case !p.Old.Exists():
		// There is nothing to compare a new template with, but a syntax error in it must still be reported.
		p.Err = p.findDifferences(needed)
		suppressions := slices.DeleteFunc(p.differences, report.IsChange)
		p.differences = slices.Insert(suppressions, 0, wholeTemplateDifference(format.Added, "is new"))
	default:
		p.Err = p.findDifferences(needed)
	}
	return p
}

// findDifferences compares the two versions, and stores as much of the result as is needed. The missing version of an
// added or deleted file counts as an empty file.
func (p *compared) findDifferences(needed detail) error {
	c, err := format.NewComparison(p.Old.Src, p.New.Src)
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
	p.hasNewComments = needed >= withComments && c.CommentsDiffer()
	return err
}

// wholeTemplateDifference returns the difference that is reported, at line 1, for an added or deleted template.
func wholeTemplateDifference(kind format.DifferenceKind, message string) format.Difference {
	start := format.Position{Line: 1, Column: 1}
	return format.Difference{Start: start, End: start, Kind: kind, Message: message}
}

func (p compared) diff(mode diff.Mode) []byte {
	return diff.Meaning(p.Old.Path, p.New.Path, p.hunks, p.forecast.Resources, mode)
}

// printWhatDiffOmits prints the differences that the pair's diff does not show. It also prints the resources that are
// affected only through something else, and so have no hunk.
func (p compared) printWhatDiffOmits(w *bufio.Writer, isVerbose bool) {
	omitted := p.differences
	if len(p.hunks) > 0 {
		omitted = slices.DeleteFunc(slices.Clone(omitted), report.IsChange)
	}
	report.NewReview("text", w, "", isVerbose).Change(report.Change{Path: p.Path(), Differences: omitted})
	hasHunk := map[string]bool{}
	for _, h := range p.hunks {
		for _, id := range h.Resources {
			hasHunk[id] = true
		}
	}
	for _, r := range p.forecast.Resources {
		if !hasHunk[r.ID] && r.Reason != "" && p.hasBothVersions() {
			fmt.Fprintf(w, "%s: %s\n", display.Path(p.Path()), display.Text(diff.DescribeEffect(r, true)+"; "+r.Reason))
		}
	}
	for _, export := range p.forecast.Exports {
		fmt.Fprintf(w, "%s: %s: %s\n", display.Path(p.Path()), report.ExportLabel, display.Text(export))
	}
}
