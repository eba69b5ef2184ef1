// Package detect tells a CloudFormation template from other text. Only [DeclaresResources] needs the text parsed.
package detect

import (
	"bytes"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

// indentation includes the wide spaces that come with text pasted from a web page.
const indentation = " \t\u00a0\u3000"

// IsYAMLTemplate reports whether file looks like a CloudFormation template in YAML. It
// reads lines and does not parse, so that a broken template is not skipped.
//
// Each line belongs to a section, which is the last top-level key, and only some
// sections can prove anything:
//
//	line                          section      verdict
//	# Type: AWS::S3::Bucket                    none: a comment
//	Description: uses AWS::S3     Description  none: the wrong section
//	Resources:                    Resources
//	{% if logs %}                 Resources
//	  Logs:                       Resources
//	    Type: AWS::S3::Bucket     Resources    a template
//
// Had "- Logs:" followed "Resources:", the section would be a list, and prove nothing.
func IsYAMLTemplate(file []byte) bool {
	var section section
	var code code
	isFirst := true
	for rest := file; len(rest) > 0; {
		from := rest
		var line []byte
		line, rest = cutLine(rest)
		if after, ok := bytes.CutPrefix(line, []byte("---")); ok {
			section.reset()
			isFirst = false
			line = after
			from = from[len("---"):]
		}
		text := bytes.TrimLeft(line, indentation)
		indent := len(line) - len(text)
		switch {
		case code.continues(text), len(text) == 0, text[0] == '#':
			continue
		case section.isTopLevel(indent) && code.opens(text):
			continue
		case !section.begun && (text[0] == '{' || text[0] == '['):
			// JSON has no ---, so only the first document can be that.
			if isFirst {
				return !isJSON(from) && isFlowTemplate(from)
			}
			if isFlowTemplate(from) {
				return true
			}
		}
		isFirst = false
		section.advance(indent, text)
		if section.provesTemplate(text) {
			return true
		}
	}
	return false
}

// IsJSONTemplate is [IsYAMLTemplate] for JSON, even if loose or broken.
func IsJSONTemplate(file []byte) bool {
	text := bytes.TrimSpace(file)
	return isFlowTemplate(text) && isJSON(text)
}

// WithoutPadding drops the NULs of UTF-32, and of UTF-16 without a BOM. That is enough
// to know a template by, so that it gets the error that says how to save it.
func WithoutPadding(text []byte) []byte {
	if bytes.IndexByte(text[:min(len(text), 64)], 0) < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ToValidUTF8(text, nil), []byte{0}, nil)
}

// cutLine takes CRLF for two line ends, with an empty line between.
func cutLine(text []byte) (line, rest []byte) {
	end := bytes.IndexAny(text, "\r\n")
	if end < 0 {
		return text, nil
	}
	return text[:end], text[end+1:]
}

// A code follows a preprocessor's statements and comments, which end no section
// however they are indented, and may span lines.
type code struct {
	closer []byte // of the one that is open
}

// opens reports whether a line starts with a preprocessor's syntax.
func (c *code) opens(text []byte) bool {
	for _, pairs := range [][]preprocessor.Delimiters{preprocessor.Code, preprocessor.Names} {
		for _, p := range pairs {
			rest, ok := bytes.CutPrefix(text, []byte(p.Open))
			if !ok || !p.EndsNoSection {
				continue
			}
			if !bytes.Contains(rest, []byte(p.Close)) {
				c.closer = []byte(p.Close)
			}
			return true
		}
	}
	return false
}

// continues reports whether a line starts inside a preprocessor's syntax.
func (c *code) continues(text []byte) bool {
	if c.closer == nil {
		return false
	}
	if bytes.Contains(text, c.closer) {
		c.closer = nil
	}
	return true
}
