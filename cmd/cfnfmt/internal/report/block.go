package report

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// IsBlock reports whether the edit of f rewrites the layout of several lines, as when a whole block is indented again.
// Such a finding is marked on its first line only. Its edit may cover most of the file, and marking all of those lines
// would hide every other finding.
func IsBlock(f format.Finding) bool {
	movesText := f.May().Has(style.ChangeSpace) && strings.TrimSpace(f.Replacement) != ""
	return movesText && f.End.Line > f.Place().Line
}
