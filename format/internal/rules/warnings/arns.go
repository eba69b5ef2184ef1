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
	// Nearly every block scalar is a script or a document, and this test rejects those at their first space.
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

// wholeARN matches arn:partition:service:region:account:resource. A field may contain a variable of Sub, whose colons
// do not end the field. A comma is rejected, because a comma-separated list may be trimmed by whatever splits it.
var wholeARN = sync.OnceValue(func() *regexp.Regexp {
	const character = `(\$\{[^{}]+\}|[\w*?.-])`
	return regexp.MustCompile(`^arn:(` + character + `+:){2}(` + character + `*:){2}[^\s,]+$`)
})

// attributeARN matches the text of a Sub that starts with the Arn attribute of a resource, such as ${Bucket.Arn}/*.
var attributeARN = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\$\{\w+\.Arn\}([/:][^\s,]*)?$`)
})

// isWholeValue reports whether the scalar n is deployed as a value of its own, rather than encoded or made part of a
// longer text, where a line break may be intended. isSub says that n is the text of a Sub.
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

// isFileContent reports whether the name of the property that n belongs to, such as Content or Body, suggests a file or
// a message. Such text normally ends in a line break.
func (f *finder) isFileContent(n *syntax.Node) bool {
	for at := n; at != nil; at = at.Parent {
		if key := f.KeyOf(at); key != "" && !strings.HasPrefix(key, "Fn::") {
			return endsInAny(key, "body", "content", "data", "message", "text")
		}
	}
	return false
}
