// Package detect recognizes CloudFormation templates among other YAML and JSON files.
//
// [IsYAMLTemplate] and [IsJSONTemplate] scan the text without parsing it, so they also recognize a template that has a
// syntax error. [DeclaresResources] works on a parsed file, and finds resources that are hidden behind aliases.
package detect

import (
	"bytes"

	"github.com/cfnfmt/cfnfmt/format/internal/yaml/preprocessor"
)

// indentation lists the characters that can indent a line. It includes the no-break space and the ideographic space,
// which are common in text pasted from a web page.
const indentation = " \t\u00a0\u3000"

// IsYAMLTemplate reports whether the file looks like a CloudFormation template in YAML. It scans the lines without
// parsing them, so that a template with a syntax error is recognized, and its error is reported.
//
// The file is a template if it has any of these top-level keys:
//
//   - AWSTemplateFormatVersion, with any value.
//   - Transform, with a value that contains AWS::.
//   - Resources, with a resource below it, such as a line "Type: AWS::S3::Bucket".
//
// Text such as "Type: AWS::S3::Bucket" does not count in a comment, or under another key such as Description. A
// Resources section does not count if it is a list, because a template's Resources is always a mapping.
func IsYAMLTemplate(file []byte) bool {
	var section section
	var preprocessed preprocessorState
	atFileStart := true
	for rest := file; len(rest) > 0; {
		fromLine := rest
		var line []byte
		line, rest = cutLine(rest)
		if after, ok := bytes.CutPrefix(line, []byte("---")); ok {
			section.reset()
			atFileStart = false
			line = after
			fromLine = fromLine[len("---"):]
		}
		text := bytes.TrimLeft(line, indentation)
		indent := len(line) - len(text)
		switch {
		case preprocessed.continues(text), len(text) == 0, text[0] == '#':
			continue
		case section.isTopLevel(indent) && preprocessed.opens(text):
			continue
		case !section.begun && (text[0] == '{' || text[0] == '['):
			// The document is in flow style. At the start of the file it might be JSON, which must not count as YAML.
			// After a --- marker it cannot be JSON.
			if atFileStart {
				return !isJSON(fromLine) && isFlowTemplate(fromLine)
			}
			if isFlowTemplate(fromLine) {
				return true
			}
		}
		atFileStart = false
		section.advance(indent, text)
		if section.provesTemplate(text) {
			return true
		}
	}
	return false
}

// IsJSONTemplate reports whether the file looks like a CloudFormation template in JSON. The JSON is allowed to have
// comments, trailing commas or syntax errors.
func IsJSONTemplate(file []byte) bool {
	text := bytes.TrimSpace(file)
	return isFlowTemplate(text) && isJSON(text)
}

// WithoutPadding removes the NUL bytes that pad each ASCII character in UTF-16 and UTF-32, so that the text can be
// scanned as ASCII. Text with no NUL near its start is returned unchanged.
//
// cfnfmt cannot format a file in UTF-32, or in UTF-16 without a BOM. It still needs to recognize such a file as a
// template, so that it can tell the user which encoding to save the file in.
func WithoutPadding(text []byte) []byte {
	if bytes.IndexByte(text[:min(len(text), 64)], 0) < 0 {
		return text
	}
	return bytes.ReplaceAll(bytes.ToValidUTF8(text, nil), []byte{0}, nil)
}

// cutLine splits text at its first CR or LF. A CRLF therefore gives an extra empty line, which callers skip.
func cutLine(text []byte) (line, rest []byte) {
	end := bytes.IndexAny(text, "\r\n")
	if end < 0 {
		return text, nil
	}
	return text[:end], text[end+1:]
}

// A preprocessorState tracks whether the scan is inside a preprocessor's statement or comment, such as Jinja's
// {% if x %}. A statement can span several lines. The scan skips those lines, so that an unindented one is not mistaken
// for a top-level key.
type preprocessorState struct {
	closer []byte // the delimiter that will close the open statement or comment, or nil if none is open
}

// opens reports whether a line starts with a preprocessor's opening delimiter, such as {%. If the closing delimiter is
// not on the same line, the method records that delimiter, to look for it on later lines.
func (s *preprocessorState) opens(text []byte) bool {
	for _, pairs := range [][]preprocessor.Delimiters{preprocessor.Code, preprocessor.Names} {
		for _, p := range pairs {
			rest, ok := bytes.CutPrefix(text, []byte(p.Open))
			if !ok || !p.ContinuesSection {
				continue
			}
			if !bytes.Contains(rest, []byte(p.Close)) {
				s.closer = []byte(p.Close)
			}
			return true
		}
	}
	return false
}

// continues reports whether a line is part of a statement or comment that an earlier line opened.
func (s *preprocessorState) continues(text []byte) bool {
	if s.closer == nil {
		return false
	}
	if bytes.Contains(text, s.closer) {
		s.closer = nil
	}
	return true
}
