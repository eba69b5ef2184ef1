package job

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/format"
)

// indentation includes the wide spaces that come with text pasted from a web page.
const indentation = " \t\u00a0\u3000"

// declaresResource matches Type: X::Y and Fn::ForEach::, in block or flow style.
// It is compiled on demand, because a filter's start-up would pay for it.
var declaresResource = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s{,])["']?(?:Type["']?\s*:[\s\pZ]*(?:&\S+\s+)?["']?\w+::\w|Fn::ForEach::)`)
})

// isTemplate reports whether src looks like a CloudFormation template in YAML. It
// reads lines and does not parse, so that a broken template is not skipped.
//
// Each line belongs to a section, which is the last top-level key, and only some
// sections can prove anything:
//
//	line                          section      verdict
//	# Type: AWS::S3::Bucket                    none: a comment
//	Description: uses AWS::S3     Description  none: the wrong section
//	Resources:                    Resources
//	  Logs:                       Resources
//	    Type: AWS::S3::Bucket     Resources    a template
//
// Had "- Logs:" followed "Resources:", the section would be a list, and prove nothing.
func isTemplate(src []byte) bool {
	var section section
	isFirst := true
	for line := range bytes.FieldsFuncSeq(format.Decode(src), isLineEnd) {
		text := bytes.TrimLeft(line, indentation)
		if len(text) == 0 || text[0] == '#' {
			continue
		}
		if isFirst && opensJSON(text) {
			return false
		}
		isFirst = false
		section.advance(line, text)
		if section.provesTemplate(text) {
			return true
		}
	}
	return false
}

func isLineEnd(r rune) bool { return r == '\n' || r == '\r' }

// opensJSON tells JSON's first line from a {{ or {% of a templating tool.
func opensJSON(text []byte) bool {
	isMarkup := bytes.HasPrefix(text, []byte("{{")) || bytes.HasPrefix(text, []byte("{%"))
	return text[0] == '[' || text[0] == '{' && !isMarkup
}

// A section is a top-level key and the lines below it. The zero value stands
// before a document's first key.
type section struct {
	begun  bool
	key    string
	indent int // of the key, since a whole document may be indented
	below  int // how many lines the last one read is below the key
}

// advance moves on to a line. text is the line without its indentation, and not empty.
func (s *section) advance(line, text []byte) {
	indent := len(line) - len(text)
	isItem := text[0] == '-'
	s.below++
	switch {
	case bytes.HasPrefix(line, []byte("---")), line[0] == '%':
		*s = section{}
	case !isItem && (!s.begun || indent <= s.indent):
		key, _, _ := bytes.Cut(text, []byte(":"))
		*s = section{begun: true, key: strings.Trim(string(key), `"' `), indent: indent}
	case isItem && s.key == "Resources" && s.below == 1:
		s.key = "" // a list, as in a CodeDeploy AppSpec file
	}
}

// provesTemplate judges the text of the line that s last advanced to.
func (s *section) provesTemplate(text []byte) bool {
	code, _, _ := bytes.Cut(text, []byte(" #"))
	switch s.key {
	case "AWSTemplateFormatVersion":
		return s.below == 0 && bytes.Contains(text, []byte(":"))
	case "Transform":
		return bytes.Contains(code, []byte("AWS::"))
	case "Resources":
		return bytes.Contains(code, []byte("::")) && declaresResource().Match(code)
	}
	return false
}
