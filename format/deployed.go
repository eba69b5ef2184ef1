package format

import (
	"bytes"
	"strings"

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

func blank(r rune) rune {
	if r == '\n' || r == '\r' {
		return r
	}
	return ' '
}
