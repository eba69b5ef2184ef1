package warnings

import (
	"fmt"
	"slices"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/style"
)

// A SizeLimit is one of CloudFormation's limits on the size of a template.
type SizeLimit struct {
	bytes      int
	name       string
	workaround string // how to deploy a template that exceeds the limit
}

// sizeLimits has the largest limit first, because that is the limit to report if a template grows past both.
var sizeLimits = []SizeLimit{
	{bytes: 1_000_000, name: "1,000,000 bytes for a template in S3", workaround: "shrink it before you deploy it"},
	{bytes: 51_200, name: "51,200 bytes for a direct upload", workaround: "deploy it from S3"},
}

// CrossedLimit returns the limit that a template exceeds at newSize bytes, but not at oldSize bytes. It reports false
// if there is no such limit, or if the style st has disabled the warning about these limits.
func CrossedLimit(oldSize, newSize int, st *style.Style) (SizeLimit, bool) {
	for _, limit := range sizeLimits {
		if oldSize <= limit.bytes && newSize > limit.bytes {
			return limit, !slices.Contains(st.Disable, style.SizeLimit)
		}
	}
	return SizeLimit{}, false
}

// NotFormatted returns the warning for a template that was left unformatted, to keep it within the limit l.
func (l SizeLimit) NotFormatted(oldSize, newSize int) edit.Edit {
	const message = "not formatted, because the template would grow from %d to %d bytes, past the limit of %s; " +
		"if you %s, disable: [size-limit] formats it anyway"
	return edit.Edit{Rule: style.SizeLimit, Message: fmt.Sprintf(message, oldSize, newSize, l.name, l.workaround)}
}

// Exceeded returns the warning for a template that does grow past the limit l, as it can in a conversion.
func (l SizeLimit) Exceeded(oldSize, newSize int) edit.Edit {
	const message = "the template grows from %d to %d bytes, past the limit of %s; %s"
	return edit.Edit{Rule: style.SizeLimit, Message: fmt.Sprintf(message, oldSize, newSize, l.name, l.workaround)}
}
