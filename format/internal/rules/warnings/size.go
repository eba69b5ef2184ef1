package warnings

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/edit"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// sizeLimits lists CloudFormation's limits on the size of a template in bytes. The largest comes first, because it is
// the limit to report if formatting exceeds both.
var sizeLimits = []struct {
	size   int
	advice string
}{
	{size: 1_000_000, advice: "1,000,000 bytes for a template in S3; split the template"},
	{size: 51_200, advice: "51,200 bytes for a direct upload; deploy it from S3"},
}

// CheckSize returns a warning and true if the edits would make the file t grow past one of CloudFormation's size
// limits. A limit that the file already exceeds gives no warning. Sizes are measured in the encoding of the file.
func CheckSize(t text.Text, edits []edit.Edit) (edit.Edit, bool) {
	before := len(t.Raw)
	after := before
	for _, e := range edits {
		after += t.EncodedSize(e.Replacement) - t.EncodedSize(t.Slice(e.Span))
	}
	for _, limit := range sizeLimits {
		if before <= limit.size && after > limit.size {
			message := fmt.Sprintf("formatting grows the template from %d to %d bytes, past the limit of %s",
				before, after, limit.advice)
			return edit.Edit{Rule: style.SizeLimit, Message: message}, true
		}
	}
	return edit.Edit{}, false
}
