package format

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format/internal/cfn/meaning"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// TemplateBody extracts the template from src, if src is the output of "aws cloudformation get-template". That output
// is an object with a TemplateBody field, which contains the template either as a string or as a JSON object. With the
// option "--query TemplateBody", the output is that field's value alone. Any other src is returned unchanged.
//
// wasString is true if src contains the template as a string. The template's line numbers then differ from src's.
func TemplateBody(src []byte) (template []byte, wasString bool) {
	decoded := bytes.TrimSpace(Decode(src))
	parse := syntax.ParseJSONOrYAML
	switch {
	case bytes.HasPrefix(decoded, []byte(`"`)):
		parse = syntax.ParseJSON
	case !bytes.Contains(decoded, []byte(templateBodyKey)):
		return src, false // src is an ordinary template, which the caller will parse anyway
	}
	f, err := parse(string(src))
	if err != nil || len(f.Roots) != 1 {
		return src, false // the caller reports the error when it reads src as a template
	}
	body := f.Roots[0]
	if value, count := body.Lookup(templateBodyKey); count == 1 && isGetTemplateOutput(body) {
		body = value
	}
	switch {
	case body.IsQuoted(), body.Form == syntax.BlockScalar && body.Parent != nil:
		return []byte(body.Value), true
	case body.Kind == syntax.Mapping && body.Parent != nil:
		// Replace the text before the template's object with spaces, so that each value keeps its line and column.
		return []byte(strings.Map(blank, f.Body[:body.Head]) + f.Body[body.Head:body.End]), false
	}
	return src, false
}

const templateBodyKey = "TemplateBody"

// isGetTemplateOutput reports whether the mapping looks like the output of "aws cloudformation get-template". Every key
// of the mapping must be one that the command prints. If a file has other keys beside TemplateBody, extracting only the
// TemplateBody would hide any change to those keys from a comparison.
func isGetTemplateOutput(mapping *syntax.Node) bool {
	for key := range mapping.Pairs() {
		if key.Text() != templateBodyKey && key.Text() != "StagesAvailable" && key.Text() != "ResponseMetadata" {
			return false
		}
	}
	return true
}

// errOtherGetTemplateOutput is the error for an output of "aws cloudformation get-template" that [TemplateBody] cannot
// read. Comparing such an output as if it were a template would report differences that do not exist.
var errOtherGetTemplateOutput = &SyntaxError{
	Position: Position{Line: 1, Column: 1},
	Message:  "this looks like a form of get-template's output that cannot be compared; run that command with --output json",
}

// textOutputLine matches a line that get-template prints with "--output text" or "--output table".
var textOutputLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^(?:[A-Z0-9:]*[A-Z0-9]\t[^\s:#]|\| *GetTemplate *\|)`)
})

// isOtherGetTemplateOutput reports whether src is an output of get-template that is neither JSON nor ordinary YAML. r
// is the parsed src, or nil if src does not parse.
func isOtherGetTemplateOutput(src []byte, r *meaning.Reader) bool {
	switch {
	case r == nil || len(r.Roots) == 1 && r.Roots[0].Form == syntax.Plain:
		return textOutputLine().Match(Decode(src))
	case len(r.Roots) != 1:
		return false
	}
	// "--output yaml-stream" puts the whole output in a list.
	root, isInStream := r.Roots[0], false
	if root.Kind == syntax.Sequence && !root.Tagged && len(root.Content) == 1 {
		root, isInStream = root.Content[0], true
	}
	body, count := root.Lookup(templateBodyKey)
	if count != 1 || !isGetTemplateOutput(root) {
		body = root
	}
	// Both YAML formats print a JSON template with the tag !!omap, and a YAML template as a string.
	return body.Tag == "!!omap" || isInStream && body.IsQuoted() && strings.Contains(body.Value, "Resources:")
}

func blank(r rune) rune {
	if r == '\n' || r == '\r' {
		return r
	}
	return ' '
}
