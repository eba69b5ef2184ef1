// Package format formats, checks, compares and converts CloudFormation templates.
//
// # Formatting
//
// [Source] returns a template in a style. The zero style changes quotes and nothing else.
//
//	out, err := format.Source(src, style.Preset2027())
//
// The output is parsed again and compared with the input before it is returned.
// Input is UTF-8, or UTF-16 with a byte order mark, and keeps its encoding.
// JSON is returned as it is. Bad input gives a [*SyntaxError], with its place and cause.
//
// # Checking, and applying some findings
//
// [Check] returns the changes that formatting would make, and any warnings. Each [Finding] has its own edit, and it is
// safe to apply any subset of the findings. A [Template] is parsed once, and applies the findings that you choose:
//
//	t, err := format.Parse(src)
//	findings, err := t.Check(style.Style{})
//	out, err := t.Apply(findings[:1])
//
// [Template.CheckLines] checks only some lines, such as the [ChangedLines] of a file.
//
// # Comparing
//
// [Compare] returns where two templates, in YAML or JSON, differ in meaning:
//
//	differences, err := format.Compare(src, out)
//
// Between a template and its formatted version, the only possible differences are [Respelled] ones. [Diff] also
// returns the whole change as a diff, and [TemplateBody] reads a deployed template from the output of the AWS CLI.
//
// # Converting
//
// [FromJSON] writes a JSON template as YAML in a style, and [ToJSON] does the reverse.
// Both verify their output too.
//
// Everything here is safe for concurrent use.
package format

import (
	"bytes"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// Input past these limits is refused with a [*LimitError].
const (
	MaxSize       = syntax.MaxSize           // the size of a file in bytes
	MaxDepth      = syntax.MaxDepth          // the levels of nested mappings and lists
	MaxDirectives = syntax.MaxYAMLDirectives // the number of %YAML and %TAG lines
)

// Source returns src formatted in style s. It can return any error of [Parse], [Template.Check] and [Template.Apply].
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

// Check returns the findings for src in style s, in file order. It can return any error of [Parse] and
// [Template.Check].
func Check(src []byte, s style.Style) ([]Finding, error) {
	t, err := Parse(src)
	if err != nil {
		return nil, err
	}
	return t.Check(s)
}

// Decode returns the text of src in UTF-8, without a byte order mark. It is meant for displaying a file, so it also
// accepts a damaged encoding, which [Parse] would reject. The result may share memory with src.
func Decode(src []byte) []byte {
	if utf8.Valid(src) {
		return bytes.TrimPrefix(src, []byte(text.BOM))
	}
	decoded, _ := text.Decode(string(src))
	return []byte(decoded.Body)
}
