package warnings

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

var serviceLimits = []struct {
	size   int
	advice string
}{
	{size: 1_000_000, advice: "1,000,000 bytes for a template in S3; split the template"},
	{size: 51_200, advice: "51,200 bytes for a direct upload; deploy it from S3"},
}

// OfSize reports that the edits take t past a limit of the service.
func OfSize(t text.Text, edits []edit.Edit) (edit.Edit, bool) {
	before := len(t.Raw)
	after := before
	for _, e := range edits {
		after += t.EncodedSize(e.Replacement) - t.EncodedSize(t.Slice(e.Span))
	}
	for _, limit := range serviceLimits {
		if before <= limit.size && after > limit.size {
			message := fmt.Sprintf("formatting grows the template from %d to %d bytes, past the limit of %s",
				before, after, limit.advice)
			return edit.Edit{Rule: style.SizeLimit, Message: message}, true
		}
	}
	return edit.Edit{}, false
}
