package report

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// IsBlock reports whether the finding f rewrites the layout of several lines, for example by reindenting a whole block.
// Reports and editors mark only the first line of such a finding. The finding can cover most of the file, so marking
// all its lines would hide every other finding.
func IsBlock(f format.Finding) bool {
	movesText := f.May().Has(style.ChangeSpace) && strings.TrimSpace(f.Replacement) != ""
	return movesText && f.End.Line > f.Place().Line
}
