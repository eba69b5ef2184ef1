package walk

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/cfnfmt/cfnfmt/cmd/cfnfmt/internal/display"
)

var declaresResource = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s{,])["']?(?:Type["']?\s*:[\s\pZ]*(?:&\S+\s+)?["']?\w+::\w|Fn::ForEach::)`)
})

// IsTemplate reports whether src looks like a CloudFormation template in YAML.
// It reads text and does not parse, so that a broken template is not skipped.
func IsTemplate(src []byte) bool {
	section, top, linesInSection := "", len(src), -1
	for line := range bytes.FieldsFuncSeq(display.Decode(src), func(r rune) bool { return r == '\n' || r == '\r' }) {
		text := bytes.TrimLeft(line, " \t\u00a0\u3000")
		if len(text) == 0 || text[0] == '#' {
			continue
		}
		if linesInSection < 0 && opensJSON(text) {
			return false
		}
		linesInSection++
		switch indent := len(line) - len(text); {
		case bytes.HasPrefix(line, []byte("---")), line[0] == '%':
			section, top = "", len(src)
		case indent <= top && text[0] != '-':
			key, _, _ := bytes.Cut(text, []byte(":"))
			section, top, linesInSection = strings.Trim(string(key), `"' `), indent, 0
			if section == "AWSTemplateFormatVersion" && len(key) < len(text) {
				return true
			}
		case section == "Resources" && linesInSection == 1 && text[0] == '-':
			section = "" // a list, as in a CodeDeploy AppSpec file
		}
		text, _, _ = bytes.Cut(text, []byte(" #"))
		if section == "Transform" && bytes.Contains(text, []byte("AWS::")) ||
			section == "Resources" && bytes.Contains(text, []byte("::")) && declaresResource().Match(text) {
			return true
		}
	}
	return false
}

// opensJSON tells JSON's first line from a {{ or {% of a templating tool.
func opensJSON(text []byte) bool {
	return text[0] == '[' || text[0] == '{' && (len(text) == 1 || text[1] != '{' && text[1] != '%')
}
