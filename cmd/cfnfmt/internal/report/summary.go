package report

import (
	"bufio"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
	"github.com/cfnfmt/cfnfmt/format"
)

// A summaryReport prints one line for each affected resource, and counts the other differences:
//
//	stack.yaml
//	  replaced  Data    AWS::S3::Bucket  holds data; BucketName orders → invoices
//	  created   Orders  AWS::SQS::Queue
//	  also changed: 2 parameters, 1 output
type summaryReport struct {
	w *bufio.Writer
	coverage
}

func (s *summaryReport) Change(c Change) {
	s.compared++
	notes := c.notes()
	if len(c.Resources)+len(notes) == 0 {
		return
	}
	fmt.Fprintln(s.w, display.Path(c.Path))
	var widths [3]int
	rows := make([][4]string, len(c.Resources))
	for i, r := range c.Resources {
		rows[i] = [4]string{string(r.Effect), display.Text(r.ID), display.Text(r.Type), display.Text(strings.Join(append(labelsOf(r), reasonsOf(r)...), "; "))}
		for column := range widths {
			widths[column] = max(widths[column], min(utf8.RuneCountInString(rows[i][column]), maxColumnWidth))
		}
	}
	for _, row := range rows {
		line := fmt.Sprintf("  %-*s  %-*s  %-*s  %s", widths[0], row[0], widths[1], row[1], widths[2], row[2], row[3])
		fmt.Fprintln(s.w, strings.TrimRight(line, " "))
	}
	for _, n := range notes {
		fmt.Fprintln(s.w, " ", n.label+":", display.Text(n.text))
	}
}

// maxColumnWidth keeps one very long logical id from pushing the rest of every line off the screen.
const maxColumnWidth = 48

// File only counts an error, because errors are on standard error, as with the text report.
func (s *summaryReport) File(string, []byte, []format.Finding) { s.errors++ }

func (s *summaryReport) Close() {
	if gaps := s.gaps(); gaps != "" {
		fmt.Fprintln(s.w, "The full effect is unknown:", gaps)
	}
}

// labelsOf returns the notes on a resource's effect.
func labelsOf(r format.Resource) (labels []string) {
	if r.Fails {
		labels = append(labels, "AWS will probably refuse this")
	}
	if r.RisksData() {
		labels = append(labels, "holds data")
	}
	if r.Access {
		labels = append(labels, "access")
	}
	return labels
}

func reasonsOf(r format.Resource) []string {
	if r.Reason == "" {
		return nil
	}
	return strings.Split(r.Reason, "; ")
}

// ExportLabel introduces each of the Exports of a forecast.
const ExportLabel = "export (fails while a stack imports it)"

// A note is one line of a summary that is not about a resource's effect. Only its text can come from a template.
type note struct{ label, text string }

// notes returns everything that a summary must say about the change besides its resources.
func (c Change) notes() []note {
	var notes []note
	if c.OldPath != "" {
		notes = append(notes, note{"renamed from", c.OldPath})
	}
	for _, export := range c.Exports {
		notes = append(notes, note{ExportLabel, export})
	}
	isExplained := len(c.Resources)+len(c.Others) > 0
	for _, d := range c.Differences {
		switch {
		case d.Kind == format.Suppression, d.AffectsChangeSet:
			notes = append(notes, note{string(d.Kind), messageOf(d)})
		case IsChange(d) && (d.Path == "" || !isExplained):
			// Either the whole template is new or gone, or it has no sections by which to sum up the change.
			notes = append(notes, note{string(d.Kind), messageOf(d)})
		}
	}
	if label := "also changed"; c.Others != nil {
		if len(c.Resources) == 0 {
			label = "changed"
		}
		notes = append(notes, note{label, strings.Join(c.Others, ", ")})
	}
	if count := countFunc(c.Differences, IsHarmless); count > 0 {
		notes = append(notes, note{"respelled", display.Count(count, "value") + ", with no effect"})
	}
	return notes
}
