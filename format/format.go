// Package format applies a style to CloudFormation templates in YAML.
//
// [Source] returns a template formatted, and [Check] lists what would change.
// A [Template] does both from one parse, and can apply some findings only.
//
// The default style changes quotes and nothing else; others also change the
// layout and the form of functions. The output is parsed again and compared with
// the input before it is returned. Input is UTF-8, or UTF-16 with a byte order
// mark, and keeps its encoding. JSON is returned as it is, except by [FromJSON].
//
// Everything here is safe for concurrent use.
package format

import (
	"bytes"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/syntax"
	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/style"
)

// Input past these limits is refused with a [*LimitError].
const (
	MaxSize       = syntax.MaxSize         // bytes
	MaxDepth      = syntax.MaxDepth        // levels of nested mappings and lists
	MaxDirectives = syntax.MaxPercentLines // %YAML and %TAG lines
)

// Source returns src formatted in style s. Its errors are those of [Parse],
// [Template.Check] and [Template.Apply].
func Source(src []byte, s style.Style) ([]byte, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	findings, err := t.Check(s)
	if err != nil {
		return nil, err
	}
	return t.Apply(findings)
}

// Check returns the findings for src in style s, in file order. Its errors are
// those of [Parse] and [Template.Check].
func Check(src []byte, s style.Style) ([]Finding, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	return t.Check(s)
}

// Decode returns the characters of src in UTF-8, without a byte order mark. It
// is for showing a file: what [Parse] would refuse as damaged is no error here.
// The result may be part of src.
func Decode(src []byte) []byte {
	if utf8.Valid(src) {
		return bytes.TrimPrefix(src, []byte(text.BOM))
	}
	decoded, _ := text.Decode(string(src))
	return []byte(decoded.Body)
}
