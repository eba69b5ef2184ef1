package report

import (
	"iter"
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
)

// IsBlock reports whether the finding f rewrites several lines, for example by reindenting a whole block.
// Reports and editors mark only the first line of such a finding. The finding can cover most of the file, so marking
// all its lines would hide every other finding.
func IsBlock(f format.Finding) bool {
	return f.Severity == format.SeverityStyle && f.End.Line > f.At.Line && strings.TrimSpace(f.Replacement) != ""
}

// withEnclosure yields each finding, and whether it is a repair that lies inside the edit of an earlier finding. That
// edit already makes the repair, so a program that applies a report's edits must not be given the repair's own edit
// too.
func withEnclosure(findings []format.Finding) iter.Seq2[format.Finding, bool] {
	return func(yield func(f format.Finding, isEnclosed bool) bool) {
		done := 0
		for _, f := range findings {
			isEdit := f.Severity == format.SeverityStyle
			if !yield(f, isEdit && f.Start.Offset < done) {
				return
			}
			if isEdit {
				done = max(done, f.End.Offset)
			}
		}
	}
}
