// Package format formats, checks, compares and converts CloudFormation templates.
//
// # Formatting
//
// [Source] formats a template in a given style. The default style, which is the zero value, changes only quotes.
//
//	out, err := format.Source(src, style.Preset2027())
//
// Before Source returns its output, it parses the output and compares it with the input. The input must be UTF-8, or
// UTF-16 with a byte order mark, and the output has the same encoding. A JSON template is returned unchanged. Bad input
// gives a [*SyntaxError], which has the position and the cause.
//
// # Checking, and applying some findings
//
// [Check] returns the changes that formatting would make, and any warnings. Each [Finding] has its own edit. A
// [Template] can safely apply any subset of the findings:
//
//	t, err := format.Parse(src)
//	findings, err := t.Check(style.Style{})
//	out, err := t.Apply(findings[:1])
//
// [Template.CheckLines] checks only some lines, such as the [ChangedLines] of a file.
//
// # Comparing
//
// [Compare] returns the places where two templates, in YAML or JSON, differ in meaning:
//
//	differences, err := format.Compare(src, out)
//
// Formatting never changes what is deployed, so comparing a template with its formatted version gives only [Respelled]
// differences, if any. [Diff] also returns the whole change as a diff. [TemplateBody] extracts a deployed template from
// the output of the AWS CLI.
//
// A [Comparison] gives those results from a single comparison, and also a [Forecast] of what the change will do to each
// resource.
//
// # Converting
//
// [FromJSON] converts a JSON template to YAML in a given style, and [ToJSON] converts YAML to JSON. Like Source, both
// functions compare their output with their input before they return it. [Convert] also returns warnings.
//
// Everything here is safe for concurrent use, except that one Comparison must not be shared between goroutines.
package format

import (
	"bytes"
	"unicode/utf8"

	"github.com/cfnfmt/cfnfmt/format/internal/text"
	"github.com/cfnfmt/cfnfmt/format/internal/yaml/syntax"
	"github.com/cfnfmt/cfnfmt/style"
)

// MaxSize is the size in bytes of the largest file that is accepted. A larger file gives a [*LimitError].
const MaxSize = syntax.MaxSize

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

// Decode returns the text of src in UTF-8, without a byte order mark. Decode is meant for displaying a file, so unlike
// [Parse] it accepts bytes that are invalid in the file's encoding. The result might share memory with src.
func Decode(src []byte) []byte {
	if utf8.Valid(src) {
		return bytes.TrimPrefix(src, []byte(text.BOM))
	}
	decoded, _ := text.Decode(string(src))
	return []byte(decoded.Body)
}
