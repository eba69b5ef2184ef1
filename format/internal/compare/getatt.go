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

// convertedGetAtts counts the places where a GetAtt has changed between its two operands, and in nothing else.
type convertedGetAtts struct {
	anywhere    int
	inResources int
	first       text.Span // the first place in Resources
}

// ConvertedGetAtts returns the number of places, in any section, where GetAtt's
// operand is a list in one file and the equal dotted string in the other.
func ConvertedGetAtts(was, is *meaning.Reader) (int, error) {
	c := run(was, is, true)
	return c.getAtts.anywhere, c.err
}

// noteConvertedGetAtt counts the node n of the new file, which is at the current path.
func (c *comparer) noteConvertedGetAtt(n *syntax.Node) {
	c.getAtts.anywhere++
	if c.path.section() != "Resources" {
		return
	}
	if c.getAtts.inResources == 0 {
		c.getAtts.first = c.placeOf(n)
	}
	c.getAtts.inResources++
}

// reportConvertedGetAtts adds one difference for all the places in Resources. A reformatting can convert hundreds, and
// a line for each would bury the real changes. The other sections are left out, since a change set lists only resources.
func (c *comparer) reportConvertedGetAtts() {
	places := "places"
	switch c.getAtts.inResources {
	case 0:
		return
	case 1:
		places = "place"
	}
	c.path = path{{name: "Resources", index: isKey}}
	c.report(Respelled, c.getAtts.first, fmt.Sprintf(
		"GetAtt changed between the list [A, B] and the string A.B in %d %s; a change set may show those resources as modified",
		c.getAtts.inResources, places))
}
