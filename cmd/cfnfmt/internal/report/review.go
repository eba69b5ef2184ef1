package report

import (
	"bufio"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Change is the result of comparing two versions of a template.
type Change struct {
	Path        string
	OldPath     string // the former path of a renamed template, and otherwise ""
	Src         []byte // the new version
	Differences []format.Difference
	format.Forecast
	Diff []byte // what -compare -d prints; needed only for the format "markdown"
}

// A Review is the report of -compare. Its method File is for errors.
type Review interface {
	Report
	// Change adds one compared template.
	Change(Change)
	// Skip counts a changed file that is not compared, and says whether that file might be a template or contain some.
	Skip(mayBeTemplate bool)
}

// A coverage counts what a comparison has and has not looked at.
type coverage struct{ compared, errors, skipped, skippedTemplates int }

func (c *coverage) Skip(mayBeTemplate bool) {
	if c.skipped++; mayBeTemplate {
		c.skippedTemplates++
	}
}

// gaps returns why the forecast cannot speak for the whole change, such as "1 error", or "" if it can.
func (c *coverage) gaps() string {
	var gaps []string
	if c.errors > 0 {
		gaps = append(gaps, display.Count(c.errors, "error"))
	}
	if c.compared+c.errors == 0 && c.skipped > 0 {
		gaps = append(gaps, display.Count(c.skipped, "changed file")+" skipped, and no template compared")
	} else if c.skippedTemplates > 0 {
		gaps = append(gaps, display.Count(c.skippedTemplates, "changed file")+" skipped that might hold resources")
	}
	return strings.Join(gaps, "; ")
}

// NewReview starts the report of a comparison. The name must be one of [Formats] or [ReviewFormats]. If isVerbose is
// true, the text report lists every respelled value.
func NewReview(name string, w *bufio.Writer, version string, isVerbose bool) Review {
	switch name {
	case "summary":
		return &summaryReport{w: w}
	case "markdown":
		return &markdownReport{w: w, effects: map[format.Effect]int{}}
	case "json":
		return &jsonReview{Report: jsonReport{openArray(w, `{"findings":`, ",")}, w: w}
	}
	return findingsReview{Report: New(name, w, version), sumsUp: name == "text" && !isVerbose}
}

// A findingsReview prints each difference as a finding.
type findingsReview struct {
	Report
	sumsUp bool // whether many respelled values get one line
}

// maxListedRespellings is the number of respelled values that the text report lists for one template. Any more would
// hide the real changes among them.
const maxListedRespellings = 5

func (findingsReview) Skip(bool) {}

func (r findingsReview) Change(c Change) {
	differences := c.Differences
	if count := countFunc(differences, IsHarmless); r.sumsUp && count > maxListedRespellings {
		total := differences[slices.IndexFunc(differences, IsHarmless)]
		total.Path, total.Message = "", fmt.Sprintf("%d values are written differently but mean the same; -v lists them", count)
		differences = append(slices.DeleteFunc(slices.Clone(differences), IsHarmless), total)
	}
	r.File(c.Path, c.Src, findingsOf(differences))
}

// IsHarmless reports whether the difference is a respelling that not even a change set shows.
func IsHarmless(d format.Difference) bool { return d.Kind == format.Respelled && !d.AffectsChangeSet }

// IsChange reports whether the difference changes what the template means.
func IsChange(d format.Difference) bool {
	return d.Kind != format.Respelled && d.Kind != format.Suppression
}

func countFunc[T any](all []T, matches func(T) bool) (count int) {
	for _, element := range all {
		if matches(element) {
			count++
		}
	}
	return count
}

func findingsOf(differences []format.Difference) []format.Finding {
	findings := make([]format.Finding, len(differences))
	for i, d := range differences {
		findings[i] = format.Finding{
			Edit: format.Edit{Start: d.Start, End: d.End}, At: d.Start,
			Rule: style.RuleID(d.Kind), Severity: format.SeverityWarning, Message: messageOf(d),
		}
		if IsChange(d) {
			findings[i].Severity = SeverityError
		}
	}
	return findings
}

func messageOf(d format.Difference) string { return cmp.Or(d.Path, "the template") + ": " + d.Message }
