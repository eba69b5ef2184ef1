package warnings

import (
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// checkTrailingNewline warns about a block scalar that is one ARN followed by a line break. The warning covers only the
// block's header, and suggests the header that strips the line break:
//
//	SourceArn: !Sub |             →   SourceArn: !Sub |-
//	  arn:aws:s3:::${Bucket}            arn:aws:s3:::${Bucket}
func (f *finder) checkTrailingNewline(n *syntax.Node, role *cfn.Role) {
	line := strings.TrimRight(n.Value, "\n")
	// Skip text that has no final line break, or that contains a space or several lines and so is not one ARN. This
	// cheap test rules out nearly every block scalar, since most are scripts or documents.
	if line == n.Value || strings.ContainsAny(line, " \n") {
		return
	}
	isWhole, isSub := f.isWholeValue(n)
	isARN := wholeARN().MatchString(line) || isSub && attributeARN().MatchString(line)
	if !isARN || !isWhole || role.Use == cfn.Name || role.IsPlaceholder(line) || f.isFreeForm(n) || f.isFileContent(n) {
		return
	}
	header := string(f.Header(n))
	suggestion := strings.Replace(header, "+", "", 1) + "-"
	message := "the ARN ends in a line break, so it matches nothing; write " + suggestion + " in place of " + header
	f.warn(text.Span{Start: n.Start, End: n.Start + len(header)}, style.TrailingNewline, message, suggestion)
}

// wholeARN matches arn:partition:service:region:account:resource. A field can contain a Sub variable such as
// ${AWS::Region}, whose colons do not end the field.
//
// Text with a comma does not match, and so gets no warning. It might be a list of ARNs, and whatever splits that list
// after deployment might also trim the line break.
var wholeARN = sync.OnceValue(func() *regexp.Regexp {
	const character = `(\$\{[^{}]+\}|[\w*?.-])`
	return regexp.MustCompile(`^arn:(` + character + `+:){2}(` + character + `*:){2}[^\s,]+$`)
})

// attributeARN matches the text of a Sub that starts with the Arn attribute of a resource, such as ${Bucket.Arn}/*.
var attributeARN = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\$\{\w+\.Arn\}([/:][^\s,]*)?$`)
})

// isWholeValue reports whether the scalar n is deployed as a complete value. It is false if a function such as Base64
// or Join encodes n or makes n part of a longer text, because a line break might be intended there. The second result,
// isSub, is true if n is the string of a Sub.
func (f *finder) isWholeValue(n *syntax.Node) (isWhole, isSub bool) {
	for name, operand := range f.callsAround(n) {
		switch {
		case name == cfn.Sub && isFirstArgument(n, operand):
			isSub = true
		case name != "If" && !strings.HasPrefix(name, "ForEach::"):
			return false, false
		}
	}
	return true, isSub
}

// isFileContent reports whether n is probably the text of a file or a message, which normally ends in a line break. It
// judges by the name of the property that contains n, such as Content or Body.
func (f *finder) isFileContent(n *syntax.Node) bool {
	for at := n; at != nil; at = at.Parent {
		if key := f.KeyOf(at); key != "" && !strings.HasPrefix(key, "Fn::") {
			return endsInAny(key, "body", "content", "data", "message", "text")
		}
	}
	return false
}
