package detect

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

const (
	// keyStart matches what comes before the name of a key, including an opening quote.
	keyStart = `(?:^|[\s{,])["']?`
	// typeKey matches a Type key up to its value, including an anchor on the value.
	typeKey = keyStart + `Type["']?\s*:[\s\pZ]*(?:&\S+\s*)?`
	// typeValue matches the start of a resource type such as AWS::S3::Bucket. It also matches a tag or an alias,
	// because either might supply the type.
	typeValue = `(?:["']?\w+::\w|![!\w]|\*\w)`
)

// These patterns match a line of the Resources section, in block style or in flow style.
var (
	// declaresResource matches a Type key followed by a resource type. It also matches Fn::ForEach and Fn::Transform,
	// which generate resources.
	declaresResource = lazyPattern(typeKey + typeValue + `|` + keyStart + `Fn::(?:ForEach::|Transform\b)`)
	// endsBeforeType matches a Type key whose value is on the next line, and startsWithType matches that next line.
	endsBeforeType = lazyPattern(typeKey + `(?:[|>][-+\d]*\s*)?$`)
	startsWithType = lazyPattern(`^(?:&\S+\s+)?` + typeValue)
)

// lazyPattern returns a function that compiles a regular expression on first use. Compiling at start-up would slow down
// every run, including a run that only formats standard input.
func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A section is a top-level key and the lines below it. The zero value represents the lines before the first key of a
// document.
type section struct {
	begun      bool // a top-level key has been read
	key        string
	indent     int  // the key's indentation, which is 0 unless the whole document is indented
	linesBelow int  // the number of lines read since the key's line
	awaitsType bool // the previous line has a Type key whose value is on the next line
}

// sectionAt returns the section that begins with the key at the start of text.
func sectionAt(indent int, text []byte) section {
	key, _, _ := bytes.Cut(text, []byte(":"))
	return section{begun: true, key: strings.Trim(string(key), `"' `), indent: indent}
}

func (s *section) reset() { *s = section{} }

func (s *section) isTopLevel(indent int) bool { return !s.begun || indent <= s.indent }

// advance updates s for the next line of the file, and starts a new section if that line has a top-level key. The text
// argument is the line without its indentation, and must not be empty.
func (s *section) advance(indent int, text []byte) {
	isItem := text[0] == '-'
	s.linesBelow++
	switch {
	case indent == 0 && text[0] == '%':
		// A line such as %YAML 1.1 comes before a new document.
		s.reset()
	case !isItem && s.isTopLevel(indent):
		*s = sectionAt(indent, text)
	case isItem && s.key == "Resources" && s.linesBelow == 1:
		// This Resources is a list, as in a CodeDeploy AppSpec file. A template's Resources is always a mapping, so
		// ignore this section.
		s.key = ""
	}
}

// provesTemplate reports whether a line proves that the file is a template. The caller must first pass the same line to
// s.advance.
func (s *section) provesTemplate(text []byte) bool {
	code, _, _ := bytes.Cut(text, []byte(" #"))
	switch s.key {
	case "AWSTemplateFormatVersion":
		return s.linesBelow == 0 && bytes.Contains(text, []byte(":"))
	case "Transform":
		return bytes.Contains(code, []byte("AWS::"))
	case "Resources":
		return s.provesResource(code)
	}
	return false
}

// provesResource reports whether a line of the Resources section, without its comment, declares a resource.
func (s *section) provesResource(code []byte) bool {
	if s.awaitsType && startsWithType().Match(code) {
		return true
	}
	// Most lines contain neither "Type" nor "Fn::". Checking for these words first is much cheaper than running the
	// regular expressions.
	mayMatch := bytes.Contains(code, []byte("Type")) || bytes.Contains(code, []byte("Fn::"))
	if mayMatch && declaresResource().Match(code) {
		return true
	}
	s.awaitsType = mayMatch && endsBeforeType().Match(code)
	return false
}
