package pipeline

import (
	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/pass"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/quoting"
	"github.com/cfnfmt/cfnfmt/format/internal/rules/warnings"
)

// withinSizeLimits returns the given edits, unless they would take the template past one of CloudFormation's size
// limits. It then returns only the repairs, and a warning that says why.
func withinSizeLimits(input *pass.File, edits []edit.Edit) (allowed, sizeWarnings []edit.Edit) {
	size, formattedSize := len(input.Raw), sizeAfter(input, edits)
	limit, isCrossed := warnings.CrossedLimit(size, formattedSize, input.Style)
	if !isCrossed {
		return edits, nil
	}
	repairs := quoting.Repairs(input)
	if _, isAvoidable := warnings.CrossedLimit(sizeAfter(input, repairs), formattedSize, input.Style); !isAvoidable {
		// The repairs alone cross the limit, and the template does not deploy without them. Holding back the other
		// edits would only leave them for the next run.
		return edits, []edit.Edit{limit.Exceeded(size, formattedSize)}
	}
	return repairs, []edit.Edit{limit.NotFormatted(size, formattedSize)}
}

// sizeAfter returns the size in bytes that the input would have after the edits, in the input's own encoding.
func sizeAfter(input *pass.File, edits []edit.Edit) int {
	size := len(input.Raw)
	for _, e := range edits {
		size += input.EncodedSize(e.Replacement) - input.EncodedSize(input.Slice(e.Span))
	}
	return size
}
