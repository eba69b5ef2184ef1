package cfn

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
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
// {Fn::Sub: x}. It returns "" if n is not a call, if the function is ForEach, or if the key has a tag or an anchor.
//
// {Condition: x} is a function only inside And, Or and Not, but FunctionOfMapping returns "Condition" for it anywhere.
// The caller must check the position, as [Template.MayUseLongForm] does.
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

// IsNestedCall reports whether the operand of a function is another function in long form, as in "Fn::Base64: {Ref:
// A}". {Condition: x} counts as data here, because it is a function only as an item of And, Or or Not.
func IsNestedCall(operand *syntax.Node) bool {
	name := FunctionOfMapping(operand)
	return name != "" && name != "Condition"
}

// LongFormKey returns the mapping key that calls the named function, such as "Fn::Sub" for "Sub".
func LongFormKey(name string) string {
	if name == "Ref" || name == "Condition" {
		return name
	}
	return "Fn::" + name
}

// MayUseLongForm reports whether the function call n can safely be written in long form, as in "Fn::Sub: x". The long
// form is safe if CloudFormation and every other tool still read the same value.
//
// For the call "Fn::Sub: x", name is "Sub" and operand is the node x. The short form "!Sub x" is a single node, so pass
// that node as both n and operand.
func (t Template) MayUseLongForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	role := t.Role(n)
	switch {
	// Leave n alone in the positions where it might not be read as a function at all. These are the root of a document,
	// any part of a key, the value of a << merge key, and anything under an unknown tag.
	case n.Parent == nil, n.IsKey, n.InKey, role.Zone == InForeign, t.isMerged(n):
		return false
	case name == "Condition" && !role.IsCondition:
		return false
	case n.Anchor != "" || operand.Anchor != "":
		// The CDK misreads a node that has both an anchor and a tag, such as "&x !Sub y".
		return false
	}
	// YAML parsers disagree on whether the 123 in "!Base64 123" is a string, so changing the form could change its
	// type. The same is true of any unquoted operand that is empty, or that looks like a number or a boolean.
	isTyped := operand.IsUnquoted() && scalar.IsAmbiguous(operand.Value)
	return operand.Kind != syntax.Alias && !isTyped
}

// MayUseShortForm reports whether the function call n can safely be written in short form, as in "!Sub x". That is safe
// if CloudFormation and every other tool still read the same value. The call must also pass every check of
// [Template.MayUseLongForm], which takes the same arguments.
func (t Template) MayUseShortForm(n *syntax.Node, name string, operand *syntax.Node) bool {
	switch {
	case operand.Kind == syntax.Mapping && !IsNestedCall(operand):
		// Tools reject or misread a tag on a mapping of data, as in "!Base64 {B: b}".
		return false
	case operand.ContainsAnchor, operand.ContainsAlias:
		// The CDK rejects anchors and aliases under a tag.
		return false
	case operand.Form == syntax.BlockScalar && t.Header(operand).IndentIndicator() > 0:
		// If a block scalar has both a tag and an indentation indicator, as in "!Sub |2", the CDK adds extra spaces to
		// its text.
		return false
	case name == GetAtt && !t.mayShortenGetAtt(n, operand):
		return false
	}
	return t.AllowsTag(n, name) && t.MayUseLongForm(n, name, operand)
}

// mayShortenGetAtt reports whether the GetAtt call n keeps its meaning when its operand is written after the short-form
// tag !GetAtt.
func (t Template) mayShortenGetAtt(n, operand *syntax.Node) bool {
	if operand.Kind == syntax.Scalar {
		// In a template with a transform, the short form could rename resources. SAM generates some logical ids from a
		// hash of the values that it loads. The hash would change, because "Fn::GetAtt: A.B" loads as a string, but
		// "!GetAtt A.B" loads as a list.
		_, _, splits := SplitAttribute(operand)
		return splits && !t.Role(n).HasTransform
	}
	// The list must not contain a function, because cfn-flip reads !GetAtt [A, !Ref B] as [A, B].
	return !slices.ContainsFunc(operand.Content, func(item *syntax.Node) bool {
		return item.Tagged || item.IsCollection()
	})
}

// AllowsTag reports whether a function's short-form tag, such as !Sub, is allowed at the position of n. name is the
// function's name, such as "Sub".
func (t Template) AllowsTag(n *syntax.Node, name string) bool {
	role := t.Role(n)
	// A document with no Resources section (a fragment) might be a snippet for AWS::Include, which does not accept
	// tags. In Parameters, Mappings and Metadata, {Ref: x} is ordinary data, so it must not become !Ref x.
	return !role.InFragment && role.Zone != InParameters && role.Zone != InData && !functions[name].longFormOnly
}

// isMerged reports whether a << merge key merges n, as in "<<: n" or "<<: [n, other]". YAML can merge only mappings, so
// n must not be rewritten as a short-form function, which is a tagged scalar or list.
func (t Template) isMerged(n *syntax.Node) bool {
	return t.KeyOf(n) == "<<" || n.IsItem() && t.KeyOf(n.Parent) == "<<"
}

// SplitAttribute returns the resource name and the attribute name in a GetAtt operand. The operand can be the string
// A.B or the list [A, B]. Like the AWS CLI, SplitAttribute splits the string A.B.C at its first dot.
//
// ok is true only if the operand can be written both as a string and as a list. It is false for text that contains ${,
// because the dot might be inside a variable such as ${self:custom.network}.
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

// HasShortDottedGetAtt reports whether any function is written as !GetAtt A.B.
func (t Template) HasShortDottedGetAtt() bool {
	for i := range t.Nodes {
		if n := &t.Nodes[i]; n.Kind == syntax.Scalar && n.Tag == "!"+GetAtt {
			return true
		}
	}
	return false
}

// untaggedBlockHeader matches a function's name that is followed by the header of a block scalar, with no ! before it.
var untaggedBlockHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^((?:Fn::)?(Sub|Base64)) +[|>][-+]?[ \t]*(?:[\r\n]|$)`)
})

// UntaggedBlockCall reports whether n is an unquoted string that was meant as a function of a block scalar, but lacks
// the ! of the function's tag. YAML then reads the name, the header and the lines below as one string:
//
//	Fn::Base64: Sub |
//	  echo ${Name}
//
// It returns the span of the function's name, and the tag that belongs there.
func UntaggedBlockCall(f *syntax.File, n *syntax.Node) (name text.Span, tag string, ok bool) {
	// Test the first letters first, because this function is called for every unquoted string of a template.
	mayMatch := strings.HasPrefix(n.Value, "Sub ") || strings.HasPrefix(n.Value, "Base64 ") || strings.HasPrefix(n.Value, "Fn::")
	if !mayMatch || n.Form != syntax.Plain || n.InFlow || n.IsKey {
		return text.Span{}, "", false
	}
	match := untaggedBlockHeader().FindStringSubmatch(f.Slice(n.Span))
	if match == nil {
		return text.Span{}, "", false
	}
	return text.Span{Start: n.Start, End: n.Start + len(match[1])}, "!" + match[2], true
}
