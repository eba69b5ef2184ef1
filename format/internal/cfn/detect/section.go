package detect

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
)

const (
	keyStart = `(?:^|[\s{,])["']?`
	typeKey  = keyStart + `Type["']?\s*:[\s\pZ]*(?:&\S+\s*)?`
	// typeValue is X::Y, or a tag or an alias, which may stand for that.
	typeValue = `(?:["']?\w+::\w|![!\w]|\*\w)`
)

// The patterns fit block and flow style.
var (
	declaresResource = pattern(typeKey + typeValue + `|` + keyStart + `Fn::(?:ForEach::|Transform\b)`)
	awaitsType       = pattern(typeKey + `(?:[|>][-+\d]*\s*)?$`)
	startsWithType   = pattern(`^(?:&\S+\s+)?` + typeValue)
)

// pattern compiles on demand, because a filter's start-up would pay for it.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A section is a top-level key and the lines below it. The zero value stands
// before a document's first key.
type section struct {
	begun      bool
	key        string
	indent     int  // of the key, since a whole document may be indented
	below      int  // how many lines the last one read is below the key
	awaitsType bool // the last line read ended before the value of a Type
}

// sectionAt returns the section of the key that starts text.
func sectionAt(indent int, text []byte) section {
	key, _, _ := bytes.Cut(text, []byte(":"))
	return section{begun: true, key: strings.Trim(string(key), `"' `), indent: indent}
}

func (s *section) reset() { *s = section{} }

func (s *section) isTopLevel(indent int) bool { return !s.begun || indent <= s.indent }

// advance moves on to a line. text is the line without its indentation, and not empty.
func (s *section) advance(indent int, text []byte) {
	isItem := text[0] == '-'
	s.below++
	switch {
	case indent == 0 && text[0] == '%':
		s.reset()
	case !isItem && s.isTopLevel(indent):
		*s = sectionAt(indent, text)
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
		return s.provesResource(code)
	}
	return false
}

func (s *section) provesResource(code []byte) bool {
	if s.awaitsType && startsWithType().Match(code) {
		return true
	}
	// Most lines are spared the patterns.
	mayMatch := bytes.Contains(code, []byte("Type")) || bytes.Contains(code, []byte("Fn::"))
	if mayMatch && declaresResource().Match(code) {
		return true
	}
	s.awaitsType = mayMatch && awaitsType().Match(code)
	return false
}
