// Package pipeline runs the passes in order, and gives their edits against the input.
package pipeline

import (
	"slices"
	"sort"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
	"github.com/cfnfmt/cfnfmt/format/internal/verify"
	"github.com/cfnfmt/cfnfmt/style"
)

// A Result is what the passes found, as spans of the input.
type Result struct {
	Edits    []edit.Edit
	Held     []edit.Edit // the repairs that are folded into one of Edits
	Warnings []edit.Edit
}

// Run runs the passes that st wants. It parses again only after a pass that
// edited, so a clean file costs no parse. It fails if the output would pass a
// limit, or a pass breaks the file.
func Run(t cfn.Template, st style.Style, limit scope.Limit) (Result, error) {
	if t.JSON {
		return Result{}, nil
	}
	input := pass.Start(t, st, limit)
	edits, err := compose(input, passes)
	if err != nil {
		return Result{}, err
	}
	spellOut(input.Body, edits)
	return Result{Edits: edits, Held: heldRepairs(input, edits), Warnings: reportedWarnings(input, edits)}, nil
}

// Warnings returns those that [Run] would if it made no edit.
func Warnings(t cfn.Template, st style.Style) []edit.Edit {
	return reportedWarnings(pass.Start(t, st, scope.Limit{}), nil)
}

func compose(input *pass.File, passes []pass.Pass) ([]edit.Edit, error) {
	var composed []edit.Edit
	var last pass.Pass
	var pending []edit.Edit // of the last pass, and not yet made in current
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

func heldRepairs(input *pass.File, edits []edit.Edit) []edit.Edit {
	return slices.DeleteFunc(quoting.Repairs(input), func(repair edit.Edit) bool {
		i := sort.Search(len(edits), func(i int) bool { return edits[i].End >= repair.End })
		return edits[i].Rule == repair.Rule && edits[i].Start == repair.Start
	})
}

func reportedWarnings(input *pass.File, edits []edit.Edit) []edit.Edit {
	var reported []edit.Edit
	if warning, ok := warnings.OfSize(input.Text, edits); ok {
		reported = append(reported, warning)
	}
	for _, warning := range input.Warnings() {
		if !input.Scope.IsExempt(warning.Start) && input.Scope.TouchesLimit(warning.Span) {
			reported = append(reported, warning)
		}
	}
	return slices.DeleteFunc(reported, func(w edit.Edit) bool { return slices.Contains(input.Style.Disable, w.Rule) })
}
