// Package pipeline runs the formatting passes in order and collects their edits, along with the warnings.
//
// Each pass works on the output of the pass before it. The pipeline maps every edit back to the original input, so that
// a caller gets a single list of edits in the offsets of the file that the user wrote.
package pipeline

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Result is everything that the pipeline found in a file. All spans refer to the original input.
type Result struct {
	// Edits lists the edits that turn the input into the formatted file. They are sorted and do not overlap.
	Edits []edit.Edit
	// Held lists the repairs that became part of a larger edit in Edits. A repair fixes an error that CloudFormation
	// would reject, such as an unquoted *. If the * is in a block that is also reindented, Edits reports only the
	// indentation, so the repair is listed here to tell the user about the error.
	Held []edit.Edit
	// Warnings lists the warnings to show to the user. The Replacement of a warning is only a suggestion.
	Warnings []edit.Edit
}

// Run finds the edits that format the template t in the style st. It edits only the part of the file that the given
// limit selects. A JSON file is never formatted, so its Result is empty. If formatting would make the
// template too large for CloudFormation, the only edits are the repairs.
//
// Run fails if the output would exceed a maximum such as the largest file size, or if a pass produces text that does
// not parse.
func Run(t cfn.Template, st style.Style, limit scope.Limit) (Result, error) {
	if t.JSON {
		return Result{}, nil
	}
	input := pass.Start(t, st, limit)
	edits, err := runPasses(input, Passes)
	if err != nil {
		return Result{}, err
	}
	completeFunctionMessages(input.Body, edits)
	edits, sizeWarnings := withinSizeLimits(input, edits)
	reported := slices.Concat(sizeWarnings, reportedWarnings(input))
	return Result{Edits: edits, Held: heldRepairs(input, edits), Warnings: reported}, nil
}

// Warnings returns the warnings to report for the whole template t, without running any pass. Unlike [Run], Warnings
// also checks JSON files.
func Warnings(t cfn.Template, st style.Style) []edit.Edit {
	return reportedWarnings(pass.Start(t, st, scope.Limit{}))
}

// runPasses runs the passes in order, each on the output of the previous pass, and skips the passes that are not
// wanted. It combines all their edits into one list that applies to the original input.
//
// The edits of a pass are applied only when another pass needs the result. A file that is already formatted has no
// edits, so it is never parsed again.
func runPasses(input *pass.File, passes []pass.Pass) ([]edit.Edit, error) {
	var composed []edit.Edit
	var last pass.Pass
	var pending []edit.Edit // the edits of the most recent pass, which have not been applied yet
	current := input
	for waiting := passes; len(waiting) > 0; {
		p := waiting[0]
		waiting = waiting[1:]
		if !p.IsWanted(input) {
			continue
		}
		var err error
		if current, err = current.After(last, pending); err == nil {
			pending, err = p.Run(current)
		}
		if err != nil {
			return nil, verify.Unreadable(input.File, err)
		}
		composed = edit.Compose(composed, current.Body, pending)
		last = p
		if p.Restarts && len(pending) > 0 {
			waiting = passes
		}
	}
	return composed, nil
}

// heldRepairs returns the repairs (edits that add missing quotes) that were merged into larger edits. A repair was
// merged if the given list has no edit with the same rule and the same start.
func heldRepairs(input *pass.File, edits []edit.Edit) []edit.Edit {
	return slices.DeleteFunc(quoting.Repairs(input), func(repair edit.Edit) bool {
		i := sort.Search(len(edits), func(i int) bool { return edits[i].End >= repair.End })
		return edits[i].Rule == repair.Rule && edits[i].Start == repair.Start
	})
}

// reportedWarnings returns the warnings to show to the user. It leaves out each warning that is disabled in the style,
// exempted by a directive, or outside the part of the file being formatted.
func reportedWarnings(input *pass.File) []edit.Edit {
	var reported []edit.Edit
	for _, warning := range input.Warnings() {
		if !input.Scope.IsExempt(warning.Start) && input.Scope.TouchesLimit(warning.Span) {
			reported = append(reported, warning)
		}
	}
	isDisabled := func(warning edit.Edit) bool { return slices.Contains(input.Style.Disable, warning.Rule) }
	return slices.DeleteFunc(reported, isDisabled)
}
