package warnings

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkQuotedFunction warns about a string that contains a whole intrinsic function, which is then never called. Either
// the function is inside quotes, as in "!Ref Subnet", or its name lacks the colon and the space that would make it a
// key, as in Fn::GetAtt Queue.Arn.
func (f *finder) checkQuotedFunction(n *syntax.Node, role *cfn.Role) {
	call, ok := parseCall(n.Value)
	// Text such as "!Condition failed" might be prose. Warn about it only inside And, Or and Not, where Condition is a
	// function.
	if !ok || call.Tag == "!Condition" && !role.IsCondition {
		return
	}
	if role.Use == cfn.Name || role.IsPlaceholder(n.Value) || f.isFreeForm(n) || f.isPartOfDocument(n) {
		return
	}
	message := text.Excerpt(f.Slice(n.Span)) + " is deployed as text, because "
	switch {
	case !n.IsQuoted():
		message += "no colon and space follow the function's name"
	case strings.HasPrefix(n.Value, "!"):
		message += "its tag is inside the quotes"
	default:
		message += "the function's name is inside the quotes"
	}
	suggestion := ""
	switch {
	case !f.acceptsFunction(n, role):
		message += ", and CloudFormation calls no function in this place"
	case n.Head != n.Start:
		// The string already has a tag or an anchor, so do not suggest the short form. A node cannot have two tags, and
		// the CDK misreads a node that has both an anchor and a tag.
		message += "; to call the function, write it in the long form"
	case len(scalar.ReadText(f.Slice(n.Span), n.Value).Escapes) > 0:
		// Suggest no replacement text, because it would turn an escape such as \u00e9 into the character é. The AWS CLI
		// reads files in the locale's encoding, so it might misread that character.
		message += "; to call the function, put its tag before the quotes"
	default:
		suggestion = call.spelling(f.style)
		message += "; to call the function, write " + text.Excerpt(suggestion)
	}
	f.warn(n.Span, style.QuotedFunction, message, suggestion)
}

// checkUntaggedBlockCall warns about a function of a block scalar that lacks its !, as in "Fn::Base64: Sub |". It
// reports whether it gave a warning.
func (f *finder) checkUntaggedBlockCall(n *syntax.Node) bool {
	name, tag, ok := cfn.UntaggedBlockCall(f.File, n)
	if !ok || f.isFreeForm(n) {
		return false
	}
	message := tag + " lacks its !, so this name and the lines below are deployed as one line of text; "
	if n.Head != n.Start {
		f.warn(name, style.QuotedFunction, message+"a value can have only one tag, so write the outer function in the long form", "")
	} else {
		f.warn(name, style.QuotedFunction, message+"write "+tag, tag)
	}
	return true
}

// acceptsFunction reports whether CloudFormation would evaluate an intrinsic function at the position of n.
// CloudFormation evaluates no functions in Parameters or Mappings. Nor does it evaluate them in the Type, Condition or
// DependsOn of a resource or output, which must be literal names.
func (f *finder) acceptsFunction(n *syntax.Node, role *cfn.Role) bool {
	if role.Zone == cfn.InParameters || role.Zone == cfn.InData {
		return false
	}
	isLiteralName := slices.Contains([]string{"Type", "Condition", "DependsOn"}, f.KeyOf(f.fieldOf(n)))
	return role.Zone != cfn.Elsewhere || !isLiteralName
}

// isPartOfDocument reports whether the functions around the string n might build a script, a sentence or an embedded
// template from it. In such a document, text that looks like a function is intentional:
//
//	!Join ["", ["Value: ", "!Ref Name"]]
func (f *finder) isPartOfDocument(n *syntax.Node) bool {
	var outermost *syntax.Node // the operand of the outermost Join or Sub
	for name, operand := range f.callsAround(n) {
		switch name {
		case "Base64", "ToJsonString", "Transform":
			return true
		case cfn.Join, cfn.Sub:
			if isFirstArgument(n, operand) {
				return true
			}
			outermost = operand
		}
	}
	return outermost != nil && f.mayBuildDocument(outermost)
}

// mayBuildDocument reports whether a Join or Sub with the given operand might build a document, such as a script,
// rather than a name or an ARN. It looks for white space in the operand's strings, because every document has some and
// a name has none. The space in a string such as "!Ref Name" does not count.
func (f *finder) mayBuildDocument(operand *syntax.Node) bool {
	result, isKnown := f.buildsDocument[operand]
	if !isKnown {
		result = operand.ContainsAlias || slices.ContainsFunc(f.Subtree(operand), func(part syntax.Node) bool {
			return strings.ContainsFunc(part.Value, unicode.IsSpace) && !LooksLikeFunction(part.Value)
		})
		f.buildsDocument[operand] = result
	}
	return result
}

// LooksLikeFunction reports whether a string, such as "!Ref Name", looks like an intrinsic function and so could get a
// quoted-function warning. Formatting passes use it to avoid building a new string that would get this warning.
func LooksLikeFunction(value string) bool {
	_, ok := parseCall(value)
	return ok
}

// A quotedCall is an intrinsic function that was found inside a string, rewritten in short form.
type quotedCall struct {
	*syntax.Node
	operand string // the operand as it is written in the string
}

// inShortForm returns the value of a string, with a function's long-form name at its start replaced by the function's
// tag. It reports false if the value does not start with a tag or with such a name.
func inShortForm(value string) (string, bool) {
	if rest, isLong := strings.CutPrefix(value, "Fn::"); isLong {
		end := strings.IndexAny(rest, " :")
		if end < 0 || cfn.LongFormKey(rest[:end]) != value[:len("Fn::")+end] {
			return "", false
		}
		return "!" + rest[:end] + " " + strings.TrimLeft(strings.TrimPrefix(rest[end:], ":"), " "), true
	}
	// Ref is also an ordinary word, so require its colon, and a name that starts like a logical id and not like a
	// number.
	if name, isRef := strings.CutPrefix(value, "Ref:"); isRef {
		name = strings.TrimLeft(name, " ")
		return "!Ref " + name, strings.IndexFunc(name, unicode.IsLetter) == 0
	}
	return value, strings.HasPrefix(value, "!")
}

// parseCall parses the value of a string as YAML. It reports true if the whole value is one intrinsic function, on one
// line.
func parseCall(value string) (quotedCall, bool) {
	value, ok := inShortForm(value)
	if !ok {
		return quotedCall{}, false
	}
	tag, _, _ := strings.Cut(value, " ")
	if cfn.FunctionOfTag(tag) == "" || strings.ContainsFunc(value, func(r rune) bool { return !unicode.IsGraphic(r) }) {
		return quotedCall{}, false
	}
	value = strings.TrimRight(value, " ")
	file, err := syntax.ParseYAML(text.FromUTF8(value))
	if err != nil || len(file.Repairs) > 0 {
		return quotedCall{}, false
	}
	n := file.Roots[0]
	isWholeValue := n.Tag == tag && n.End == len(value) && !n.ContainsAnchor && !n.ContainsAlias
	return quotedCall{Node: n, operand: file.Slice(n.Span)}, isWholeValue && hasLikelyOperand(n)
}

// scalarOperands maps the tag of each function that takes a string to a pattern for a plausible operand. The patterns
// are strict so that they reject prose such as "!Ref returns the name", which is also valid YAML.
var scalarOperands = sync.OnceValue(func() map[string]*regexp.Regexp {
	return map[string]*regexp.Regexp{
		"!Condition":   regexp.MustCompile(`^\w+$`),
		"!GetAZs":      regexp.MustCompile(`^[a-z]{2}(-[a-z]+)+-\d$`),
		"!GetAtt":      regexp.MustCompile(`^\w+(\.\w+)+$`),
		"!ImportValue": regexp.MustCompile(`^\w+([:-]+\w+)*$`),
		"!Ref":         regexp.MustCompile(`^(AWS::)?\w+$`),
		"!Sub":         regexp.MustCompile(`^\S*\$\{\S+\}\S*$`),
	}
})

// fewestArguments maps the tag of each function that takes a list to the minimum number of items in that list.
var fewestArguments = map[string]int{
	"!And": 2, "!Cidr": 2, "!Equals": 2, "!FindInMap": 3, "!GetAtt": 2, "!If": 3,
	"!Join": 2, "!Not": 1, "!Or": 2, "!Select": 2, "!Split": 2, "!Sub": 2,
}

// hasLikelyOperand reports whether the tagged node n has the kind of operand that its function takes.
func hasLikelyOperand(n *syntax.Node) bool {
	pattern, takesString := scalarOperands()[n.Tag]
	switch fewest, takesList := fewestArguments[n.Tag]; {
	case n.Kind == syntax.Sequence:
		// To rule out prose such as "!Not [yet]", the argument of Not must look like another function.
		return takesList && len(n.Content) >= fewest &&
			(n.Tag != "!Not" || n.Content[0].Tagged || n.Content[0].IsCollection())
	case n.IsQuoted():
		return takesString || n.Tag == "!Base64"
	}
	return n.Form == syntax.Plain && takesString && pattern.MatchString(n.Value)
}

// spelling returns the YAML text that really calls the function, such as !Ref "Subnet". The operand is always in quotes
// or brackets, so the text is valid in both block style and flow style.
func (c quotedCall) spelling(st *style.Style) string {
	if c.Kind == syntax.Sequence {
		return c.Tag + " " + c.operand
	}
	return c.Tag + " " + scalar.ReadText(c.operand, c.Value).Quoted(st)
}
