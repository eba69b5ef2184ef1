package warnings

import (
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/cfn/schema"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/text/lex"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/scalar"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkCollection warns about text that was probably meant as a string, but that YAML reads as a list or a mapping:
//
//	text                        | read as   | where it gets a warning
//	FilterPattern: [ip, user]   | a list    | in a property that takes a string
//	- arn:aws:s3:::             | a mapping | among the arguments of an intrinsic function
//	- -                         | a list    | among the arguments of an intrinsic function
//	- sqs: SendMessage          | a mapping | among the actions of a policy statement
func (f *finder) checkCollection(n *syntax.Node, role *cfn.Role) {
	switch {
	case n.Tagged, n.IsKey, n.InKey:
	case f.isSplitAction(n):
		f.warnSplitAction(n)
	case n.Form == syntax.Flow && n.HasCollectionKey():
		// YAML reads unquoted double braces, as in {{ name }}, as nested mappings. They are usually another tool's
		// placeholder, so warn only about a mistyped dynamic reference such as {{ resolve:ssm:name }}.
		f.checkSpacedReference(n)
	case n.Form == syntax.Flow:
		if f.isStringProperty(n, role) && !cfn.MayBeFunction(n) {
			reading := map[syntax.Kind]string{syntax.Mapping: "a mapping", syntax.Sequence: "a list"}[n.Kind]
			f.warnNotAString(n.Span, reading)
		}
	case isArgumentItem(n, role) && isLoneKey(n) && !cfn.MayBeFunction(n):
		f.warnNotAString(text.Span{Start: n.Content[0].Start, End: n.End}, "a mapping")
	case isArgumentItem(n, role) && isLoneDash(n):
		f.warnNotAString(text.Span{Start: n.Start, End: n.Start + len("-")}, "a list with one empty item")
	}
}

// isLoneDash reports whether n is a block list that consists of nothing but one dash.
func isLoneDash(n *syntax.Node) bool {
	return n.Kind == syntax.Sequence && n.Head == n.Start && len(n.Content) == 1 && n.Content[0].Head == n.Content[0].End
}

// isArgumentItem reports whether n is a list item among the arguments of an intrinsic function.
func isArgumentItem(n *syntax.Node, role *cfn.Role) bool {
	return n.IsItem() && (role.Use == cfn.Argument || role.Use == cfn.Name)
}

// isLoneKey reports whether n is a mapping with a single unquoted key and nothing after the colon. That is how YAML
// reads unquoted text that ends in a colon.
func isLoneKey(n *syntax.Node) bool {
	if n.Kind != syntax.Mapping || len(n.Content) != 2 {
		return false
	}
	key, value := n.Content[0], n.Content[1]
	return key.Form == syntax.Plain && key.Indicator == syntax.NoIndicator && value.Head == value.End
}

// isStringProperty reports whether n is a resource property that CloudFormation declares as a string. A property does
// not count if a macro, SAM or a custom resource might read it, because they might accept another type.
// [cfn.Role.IsConverted] is false for such a property.
//
// IsConverted is read from the parent of n, because it is also false for any node that has an anchor. If it were read
// from n itself, "DisplayName: &more" would get no warning that YAML takes &more for an anchor.
func (f *finder) isStringProperty(n *syntax.Node, role *cfn.Role) bool {
	return role.Type == schema.String && role.Zone.IsProperties() && f.Role(n.Parent).IsConverted
}

// checkEmpty warns about a string property that is empty because YAML reads its text as an anchor or a comment:
//
//	DisplayName: &more
//	DisplayName: #alerts
func (f *finder) checkEmpty(n *syntax.Node, role *cfn.Role) {
	if n.Tagged || !f.isStringProperty(n, role) {
		return
	}
	if n.Anchor != "" {
		f.warnNotAString(text.Span{Start: n.Head, End: n.End}, "an anchor, and leaves the value empty")
		return
	}
	start := lex.SkipBlanks(f.Body, n.End)
	// Warn only about text such as #alerts. A # followed by a space is probably a real comment.
	if !strings.HasPrefix(f.Body[start:], "#") || lex.EndsToken(f.Body, start+1) {
		return
	}
	meant, _, _ := strings.Cut(f.Body[start:lex.LineEnd(f.Body, start)], " #")
	meant = strings.TrimRight(meant, lex.Blanks)
	f.warnNotAString(text.Span{Start: start, End: start + len(meant)}, "a comment, and leaves the value empty")
}

// checkTagColon warns about a tag that ends in a colon, as in "!Ref: Topic". That is valid YAML, but the tag is named
// "Ref:" and calls no intrinsic function.
func (f *finder) checkTagColon(n *syntax.Node) {
	for span := range f.Properties(n) {
		tag, isTag := strings.CutSuffix(f.Slice(span), ":")
		if !isTag {
			continue
		}
		message := "the colon is part of the tag " + text.Excerpt(tag) + ":, which calls no function; "
		if cfn.FunctionOfTag(tag) == "" {
			f.warn(span, style.TagColon, message+"delete either the ! or the colon", "")
		} else {
			f.warn(span, style.TagColon, message+"write "+tag, tag)
		}
	}
}

// warnNotAString warns that YAML does not read the text in the given span as a string, and suggests quoting the text.
// The readAs argument says what YAML reads instead, such as "a list".
func (f *finder) warnNotAString(span text.Span, readAs string) {
	written := f.Slice(span)
	spelling := scalar.AddQuotes(written, f.style)
	suggestion := spelling
	if lex.SpansLines(written) {
		// Suggest no fix for text on several lines. The lines might contain comments, or be indented too little for a
		// quoted scalar.
		suggestion = ""
	}
	f.warn(span, style.NotAString, readAsMessage(written, readAs, spelling), suggestion)
}
