package compare

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// GetAtt's operand is either the list [A, B] or the dotted string A.B. Both name the same attribute, but users report
// that a change set lists a resource as modified when one becomes the other, and that this blocks an import. See
// https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/290 and /issues/1045.

// convertedGetAtts counts the GetAtts whose only change is that the operand went from [A, B] to A.B, or the reverse.
type convertedGetAtts struct {
	anywhere    int       // the count in the whole template
	inResources int       // the count in the Resources section
	first       text.Span // the span of the first converted GetAtt in Resources
}

// ConvertedGetAtts returns the number of places, in any section, where GetAtt's
// operand is a list in one file and the equal dotted string in the other.
func ConvertedGetAtts(before, after *meaning.Reader) (int, error) {
	c := newComparer(before, after, true)
	c.compareFiles()
	return c.getAtts.anywhere, c.err
}

// noteConvertedGetAtt counts one converted GetAtt, which is at the current path and at the node n of the new file.
func (c *comparer) noteConvertedGetAtt(n *syntax.Node) {
	c.getAtts.anywhere++
	if c.path.section() != "Resources" {
		return
	}
	if c.getAtts.inResources == 0 {
		c.getAtts.first = c.spanOf(n)
	}
	c.getAtts.inResources++
}

// reportConvertedGetAtts records a single difference for all the converted GetAtts in Resources. Reformatting can
// convert hundreds, and a line for each would hide the real changes. GetAtts in other sections are not reported,
// because a change set lists only resources.
func (c *comparer) reportConvertedGetAtts() {
	if c.getAtts.inResources == 0 {
		return
	}
	c.path = path{keyStepTo("Resources")}
	c.report(Respelled, c.getAtts.first, fmt.Sprintf(
		"GetAtt changed between the list [A, B] and the string A.B in %s; "+
			"a change set may show those resources as modified",
		countOf(c.getAtts.inResources, "place")))
}
