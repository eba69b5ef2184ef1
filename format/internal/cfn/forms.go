package cfn

import (
	"slices"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// The names of the intrinsic functions that other packages treat specially.
const (
	GetAtt = "GetAtt"
	Join   = "Join"
	Sub    = "Sub"
)

// FunctionOfTag returns the name of the intrinsic function that a tag calls, such as "Sub" for !Sub. It returns "" for
// any other tag.
func FunctionOfTag(tag string) string {
	if lookUpTag(tag) == nil {
		return ""
	}
	return tag[len("!"):]
}

// FunctionOfMapping returns the name of the intrinsic function that n calls in long form, such as "Sub" for
// {Fn::Sub: x}. It returns "" for any other node, for ForEach, and if the key has a tag or an anchor.
//
// It returns "Condition" for every {Condition: x}, although that is a function only inside And, Or and Not.
// [Template.MayUseLongForm] checks the position.
func FunctionOfMapping(n *syntax.Node) string {
	if n.Kind != syntax.Mapping || len(n.Content) != 2 {
		return ""
	}
	key := n.Content[0]
	if f := lookUpKey(key.Text(), true, conditionArg); f == nil || f == forEach || key.Head != key.Start {
		return ""
	}
	return strings.TrimPrefix(key.Value, "Fn::")
}

// LongFormKey returns the mapping key that calls the named function, such as "Fn::Sub" for "Sub".
func LongFormKey(name string) string {
	if name == "Ref" || name == "Condition" {
		return name
	}
	return "Fn::" + name
}

// MayUseLongForm reports whether the call at n of the named function can be written in long form without changing what
// CloudFormation or any other tool reads. For a call in short form, operand is n itself.
func (t Template) MayUseLongForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	role := t.Role(n)
	switch {
	// As a whole document, in a key, under an unknown tag or after <<, n may not be read as a function at all.
	case n.Parent == nil, n.IsKey, n.InKey, role.Zone == InForeign, t.isMerged(n):
		return false
	case name == "Condition" && !role.IsCondition:
		return false
	case n.Anchor != "" || operand.Anchor != "":
		// The CDK misreads a node that has both an anchor and a tag, such as "&x !Sub y".
		return false
	case operand.Kind == syntax.Mapping:
		// A mapping is a safe operand only if it is itself a function call, and not data.
		inner := FunctionOfMapping(operand)
		return inner != "" && inner != "Condition"
	}
	// YAML parsers disagree on the type of an empty or ambiguous scalar under a tag, as in "!Base64 123".
	isTyped := operand.IsUnquoted() && scalar.IsAmbiguous(operand.Value)
	return operand.Kind != syntax.Alias && !isTyped
}

// MayUseShortForm reports whether the call at n of the named function can be written in short form without changing
// what CloudFormation or any other tool reads. Every condition of [Template.MayUseLongForm] applies too.
func (t Template) MayUseShortForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	switch {
	case operand.ContainsAnchor, operand.ContainsAlias:
		// The CDK rejects anchors and aliases under a tag.
		return false
	case operand.Form == syntax.BlockScalar && t.Header(operand).IndentIndicator() > 0:
		// The CDK reads a tagged block scalar with an indentation indicator, such as "!Sub |2", with extra spaces.
		return false
	case name == GetAtt && !t.mayShortenGetAtt(n, operand):
		return false
	}
	return t.AllowsTag(n, name) && t.MayUseLongForm(n, name, operand)
}

// mayShortenGetAtt reports whether the operand of the GetAtt at n is read the same way under the tag !GetAtt.
func (t Template) mayShortenGetAtt(n, operand *syntax.Node) bool {
	if operand.Kind == syntax.Scalar {
		// "Fn::GetAtt: A.B" loads as a string, but "!GetAtt A.B" loads as a list. SAM hashes the loaded value into the
		// logical ids that it generates, so with a transform the short form could rename resources.
		_, _, splits := SplitAttribute(operand)
		return splits && !t.Role(n).HasTransform
	}
	// The list must not contain a function, because cfn-flip reads !GetAtt [A, !Ref B] as [A, B].
	return !slices.ContainsFunc(operand.Content, func(item *syntax.Node) bool {
		return item.Tagged || item.IsCollection()
	})
}

// AllowsTag reports whether the short-form tag of the named function, such as !Sub, may be written at n.
func (t Template) AllowsTag(n *syntax.Node, name string) bool {
	role := t.Role(n)
	// A fragment may be a snippet for AWS::Include, which cannot contain tags. In Parameters, Mappings and Metadata, a
	// key named Ref is data and not a function.
	return !role.InFragment && role.Zone != InParameters && role.Zone != InData && !functions[name].longFormOnly
}

// isMerged reports whether n is the value of a << merge key, or an item of its list. YAML can merge only mappings, so n
// must not become a tagged scalar or list.
func (t Template) isMerged(n *syntax.Node) bool {
	return t.KeyOf(n) == "<<" || n.IsItem() && t.KeyOf(n.Parent) == "<<"
}

// SplitAttribute returns the resource and the attribute that a GetAtt operand names, whether it is written A.B or
// [A, B]. The string A.B.C is split at its first dot, as the AWS CLI splits it.
//
// It reports false unless the operand can be written both ways. That excludes text that contains ${, because the dot
// may be inside a variable such as ${self:custom.network}.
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
