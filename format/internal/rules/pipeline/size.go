package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/scope"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
)

// withinSizeLimits returns the given edits, unless they would take the template past one of CloudFormation's size
// limits. It then returns only the repairs, and a warning that says why.
func withinSizeLimits(input *pass.File, edits []edit.Edit) (allowed, sizeWarnings []edit.Edit) {
	sizeWarnings, isHeldBack := checkSize(input, edits)
	if !isHeldBack && len(edits) > 0 && input.Scope.IsLimited() {
		// A part of a template is held back whenever the whole is. Otherwise a file that formatting leaves alone would
		// fail a check of its changed lines. An error is about lines that the caller did not ask for, so it is ignored.
		whole := pass.Start(input.Template(), *input.Style, scope.Limit{})
		wholeEdits, _ := runPasses(whole, Passes)
		if wholeWarnings, isWholeHeldBack := checkSize(whole, wholeEdits); isWholeHeldBack {
			sizeWarnings, isHeldBack = wholeWarnings, true
		}
	}
	if isHeldBack {
		return quoting.Repairs(input), sizeWarnings
	}
	return edits, sizeWarnings
}

// checkSize returns a warning if the edits would take the template past a size limit. It also reports whether holding
// back every edit but the repairs avoids that.
func checkSize(input *pass.File, edits []edit.Edit) (sizeWarnings []edit.Edit, isHeldBack bool) {
	size, formattedSize := len(input.Raw), sizeAfter(input, edits)
	limit, isCrossed := warnings.CrossedLimit(size, formattedSize, input.Style)
	if !isCrossed {
		return nil, false
	}
	if _, isAvoidable := warnings.CrossedLimit(sizeAfter(input, quoting.Repairs(input)), formattedSize, input.Style); !isAvoidable {
		// The repairs alone cross the limit, and the template does not deploy without them. Holding back the other
		// edits would only leave them for the next run.
		return []edit.Edit{limit.Exceeded(size, formattedSize)}, false
	}
	return []edit.Edit{limit.NotFormatted(size, formattedSize)}, true
}

// sizeAfter returns the size in bytes that the input would have after the edits, in the input's own encoding.
func sizeAfter(input *pass.File, edits []edit.Edit) int {
	size := len(input.Raw)
	for _, e := range edits {
		size += input.EncodedSize(e.Replacement) - input.EncodedSize(input.Slice(e.Span))
	}
	return size
}
