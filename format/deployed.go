package format

import (
	"bytes"
	"strings"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
)

// TemplateBody returns the template inside src, if src is the output of "aws cloudformation get-template". That output
// is an object whose TemplateBody is either a string or the template's own JSON object. With "--query TemplateBody" it
// is only the string or the object. For any other src, TemplateBody returns src itself.
//
// wasString reports that the template was a string, so that its line numbers are not the line numbers of src.
func TemplateBody(src []byte) (template []byte, wasString bool) {
	decoded := bytes.TrimSpace(Decode(src))
	parse := syntax.ParseJSONOrYAML
	switch {
	case bytes.HasPrefix(decoded, []byte(`"`)):
		parse = syntax.ParseJSON
	case !bytes.Contains(decoded, []byte(templateBodyKey)):
		return src, false // this saves parsing an ordinary template twice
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
		// Blanks replace the text before the object, so that each value keeps its line and its column.
		return []byte(strings.Map(blank, f.Body[:body.Head]) + f.Body[body.Head:body.End]), false
	}
	return src, false
}

const templateBodyKey = "TemplateBody"

// isGetTemplateOutput reports whether a mapping has no keys but the keys of a response to GetTemplate. Taking the body
// out of any other mapping would hide changes to the rest of that mapping.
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
