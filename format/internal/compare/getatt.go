package compare

import (
	"fmt"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// This file counts converted GetAtts: GetAtts whose operand changed from the list [A, B] to the string A.B, or the
// reverse. Both forms name the same attribute. But users report that after such a conversion, a change set lists the
// resource as modified, which blocks a resource import. See
// https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/290 and /issues/1045.

// convertedGetAtts counts the GetAtts whose only change is that the operand went from [A, B] to A.B, or the reverse.
type convertedGetAtts struct {
	anywhere    int       // the count in the whole template
	inResources int       // the count in the Resources section
	first       text.Span // the span of the first such GetAtt in Resources
}

// ConvertedGetAtts returns the number of GetAtts whose operand is the list [A, B] in one file and the string A.B in the
// other. It counts them in every section of the template.
func ConvertedGetAtts(before, after *meaning.Reader) (int, error) {
	c := newComparer(before, after, true)
	c.compareFiles()
	return c.getAtts.anywhere, c.err
}

// noteConvertedGetAtt counts one GetAtt whose operand changed between the list [A, B] and the string A.B. The GetAtt is
// at the current path, and n is its node in the new file.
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

// reportConvertedGetAtts records a single difference for all the GetAtts in Resources that changed between the list
// [A, B] and the string A.B. Formatting can change hundreds of them, and a line for each would hide the real changes.
// GetAtts in other sections are not reported, because a change set lists only resources.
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
