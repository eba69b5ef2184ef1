package cfn

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The functions that rules know by name.
const (
	GetAtt = "GetAtt" // its operand differs between the forms: A.B, or [A, B]
	Join   = "Join"
	Sub    = "Sub"
)

// FunctionOfTag returns the function that a tag calls, such as Sub, or "".
func FunctionOfTag(tag string) string {
	if shortForm(tag) == nil {
		return ""
	}
	return tag[len("!"):]
}

// FunctionOfMapping returns the function that a mapping's one key calls, or "". It
// takes Condition for a function, which [Template.MayUseLongForm] settles.
func FunctionOfMapping(n *syntax.Node) string {
	if n.Kind != syntax.Mapping || len(n.Content) != 2 {
		return ""
	}
	key := n.Content[0]
	if f := longForm(key.Text(), true, condition); f == nil || f == forEach || key.Head != key.Start {
		return ""
	}
	return strings.TrimPrefix(key.Value, "Fn::")
}

// LongFormKey returns the key of a function's long form.
func LongFormKey(name string) string {
	if name == "Ref" || name == "Condition" {
		return name
	}
	return "Fn::" + name
}

// MayUseLongForm reports whether every reader takes the function at n alike in
// its long form. operand is n itself if the function is short.
func (t Template) MayUseLongForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	role := t.Role(n)
	switch {
	case n.Parent == nil, n.IsKey, n.InKey, role.Zone == InForeign, t.isMerged(n):
		return false
	case name == "Condition" && !role.IsCondition:
		return false
	case n.Anchor != "" || operand.Anchor != "":
		return false // the CDK misreads &x !Sub y
	case operand.Kind == syntax.Mapping:
		inner := FunctionOfMapping(operand)
		return inner != "" && inner != "Condition"
	}
	// Readers disagree on the type of an empty or ambiguous scalar under a tag.
	isTyped := operand.IsUnquoted() && scalar.IsAmbiguous(operand.Value)
	return operand.Kind != syntax.Alias && !isTyped
}

// MayUseShortForm is [Template.MayUseLongForm] for the short form.
func (t Template) MayUseShortForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	switch {
	case operand.HoldsAnchor, operand.HoldsAlias:
		return false // the CDK refuses these under a tag
	case operand.Form == syntax.BlockScalar && t.Header(operand).IndentIndicator() > 0:
		return false // under a tag, the CDK reads its text with extra spaces
	case name == GetAtt && !t.mayShortenAttribute(n, operand):
		return false
	}
	return t.AllowsTag(n, name) && t.MayUseLongForm(n, name, operand)
}

func (t Template) mayShortenAttribute(n, operand *syntax.Node) bool {
	if operand.Kind == syntax.Scalar {
		// The short form loads as a list, which changes the logical ids that SAM hashes from it.
		_, _, splits := SplitAttribute(operand)
		return splits && !t.Role(n).HasTransform
	}
	// cfn-flip reads !GetAtt [A, !Ref B] as [A, B].
	return !slices.ContainsFunc(operand.Content, func(item *syntax.Node) bool { return item.Tagged || item.IsCollection() })
}

// AllowsTag reports whether readers take the tag of the function name at n.
func (t Template) AllowsTag(n *syntax.Node, name string) bool {
	role := t.Role(n)
	// A snippet for AWS::Include cannot hold tags. Among data, a key named Ref is data too.
	return !role.InFragment && role.Zone != InParameters && role.Zone != InData && !functions[name].distrustsTag
}

// isMerged reports whether n is a mapping for <<, which must stay one.
func (t Template) isMerged(n *syntax.Node) bool {
	return t.KeyOf(n) == "<<" || n.IsItem() && t.KeyOf(n.Parent) == "<<"
}

// SplitAttribute returns the two strings of a GetAtt operand in either
// spelling. Readers split A.B.C at the first dot only. It reports false for text
// with ${, since the dot may be inside a variable such as ${self:custom.network}.
func SplitAttribute(operand *syntax.Node) (resource, attribute string, ok bool) {
	if operand.Kind == syntax.Scalar {
		resource, attribute, ok = strings.Cut(operand.Value, ".")
		return resource, attribute, ok && !strings.Contains(operand.Value, "${")
	}
	if operand.Kind != syntax.Sequence || len(operand.Content) != 2 {
		return "", "", false
	}
	for _, part := range operand.Content {
		isString := part.IsQuoted() || part.Form == syntax.Plain && !scalar.IsAmbiguous(part.Value)
		if !isString || part.Head != part.Start || strings.Contains(part.Value, "${") {
			return "", "", false
		}
	}
	resource, attribute = operand.Content[0].Value, operand.Content[1].Value
	return resource, attribute, !strings.Contains(resource, ".")
}

// CountShortDottedGetAtts returns the number of functions that are written as !GetAtt A.B.
func (t Template) CountShortDottedGetAtts() int {
	count := 0
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Kind == syntax.Scalar && n.Tag == "!"+GetAtt {
			count++
		}
	}
	return count
}
