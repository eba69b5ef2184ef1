package report

import (
	"github.com/cfnfmt/cfnfmt/format"
	"github.com/cfnfmt/cfnfmt/style"
)

// IsBlock reports whether f is shown on its first line only. Its edit may hold
// most of the file, and marking all that would hide every other finding.
func IsBlock(f format.Finding) bool {
	switch f.Rule {
	case style.Indentation, style.FunctionForm, style.FlowLines:
		return f.End.Line > f.Start.Line
	}
	return f.Folded != "" && f.End.Line > f.Start.Line
}
